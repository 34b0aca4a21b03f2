const CORE = [
  { id: "dead", name: "Dead", img: "icons/svg/skull.svg" },
  { id: "sleep", name: "Asleep", img: "icons/svg/sleep.svg" },
  { id: "prone", name: "Prone", img: "icons/svg/falling.svg" },
];

/** Gives CONFIG its `statusEffects`: an array on 13, and on 14 an array that is also keyed by id. */
export function defineStatusEffects(CONFIG, generation) {
  const list = CORE.map((status) => ({ ...status }));
  if (generation < 14) {
    CONFIG.statusEffects = list;
    return;
  }
  const isId = (key) => typeof key === "string" && !(key in list) && !/^\d+$/.test(key);
  const indexOf = (id) => list.findIndex((status) => status.id === id);
  const keyed = new Proxy(list, {
    get: (_list, key) => (isId(key) ? list[indexOf(key)] : list[key]),
    has: (_list, key) => key in list || indexOf(key) >= 0,
    set(_list, key, status) {
      // No public source says that setting an id again replaces its entry.
      return Reflect.set(list, isId(key) ? list.length : key, status);
    },
    deleteProperty(_list, key) {
      if (!isId(key)) return Reflect.deleteProperty(list, key);
      if (indexOf(key) >= 0) list.splice(indexOf(key), 1);
      return true;
    },
  });
  Object.defineProperty(CONFIG, "statusEffects", {
    enumerable: true,
    get: () => keyed,
    // The list is emptied first, so assigning it to itself loses everything.
    set(statuses) {
      list.length = 0;
      list.push(...Object.values(statuses));
    },
  });
}
