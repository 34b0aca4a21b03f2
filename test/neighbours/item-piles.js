// What Item Piles 3.3.4 writes, after fantasycalendar/FoundryVTT-ItemPiles@85ab9714: src/helpers/transaction.js,
// src/API/private-api.js, src/API/trade-api.js, systems/ose.js and systems/dnd5e-4.0.0.js.
const SYSTEMS = {
  ose: {
    quantity: "system.quantity.value",
    alike: ["name", "type", "system.treasure"],
    unstackable: ["weapon", "armor", "container"],
  },
  dnd5e: {
    quantity: "system.quantity",
    alike: ["name", "type"],
    unstackable: ["container"],
    container: "system.container",
  },
};

export const PILE = { "item-piles": { data: { enabled: true } } };

/** Item Piles on one client. Copies keep their ids and every other module's flags, and stacks merge by name. */
export function itemPiles({ game, foundry }) {
  const { getProperty: get, setProperty: set } = foundry.utils;
  const { quantity, alike, unstackable, container } = SYSTEMS[game.system.id];

  function counted(item, count) {
    const data = item.toObject();
    set(data, quantity, count);
    return data;
  }

  function stackFor(actor, data) {
    const similar = actor.items.find((item) => alike.every((path) => get(item._source, path) === get(data, path)));
    const stack = actor.items.get(data._id) ?? similar;
    return stack && (get(stack, quantity) > 1 || !unstackable.includes(stack.type)) ? stack : undefined;
  }

  /** On dnd5e it arrives unequipped, and loose unless its container comes too. */
  function arriving(data, all) {
    if (!container) return data;
    delete data.system.equipped;
    if (!all.some(({ _id }) => _id === get(data, container))) set(data, container, "");
    return data;
  }

  /** One actor's side: the purse, then new items, changed ones (sent whole), and emptied ones. */
  async function commit(actor, { gains = [], losses = [], coins = {} }) {
    const purse = Object.entries(coins).map(([path, change]) => [path, get(actor, path) + change]);
    const created = gains.filter((data) => !stackFor(actor, data));
    const changed = [
      ...gains.filter((data) => stackFor(actor, data)).map((data) => [stackFor(actor, data), get(data, quantity)]),
      ...losses.map((data) => [actor.items.get(data._id), -get(data, quantity)]),
    ].map(([item, change]) => counted(item, get(item, quantity) + change));
    const kept = changed.filter((data) => get(data, quantity) > 0);
    const emptied = changed.filter((data) => !kept.includes(data)).map(({ _id }) => _id);
    const copies = created.map((data) => arriving(structuredClone(data), created));
    if (purse.length) await actor.update(Object.fromEntries(purse));
    if (copies.length) await actor.createEmbeddedDocuments("Item", copies, { keepId: true, keepEmbeddedIds: true });
    if (kept.length) await actor.updateEmbeddedDocuments("Item", kept);
    if (emptied.length) await actor.deleteEmbeddedDocuments("Item", emptied);
  }

  const contentsOf = (item) => (container ? item.actor.items.filter((other) => get(other, container) === item.id) : []);

  /** A lot is an item, or `[item, count]`. */
  const dataOf = (lots) =>
    lots.map((lot) => [lot].flat()).map(([item, count]) => counted(item, count ?? get(item, quantity)));

  const withContents = (lots) => [...lots, ...lots.flatMap((lot) => contentsOf([lot].flat()[0]))];

  return {
    /** Looting, dropping and giving: the source loses first, and then the target gains. */
    async transferItems(source, target, lots) {
      const items = dataOf(withContents(lots));
      await commit(source, { losses: items });
      await commit(target, { gains: items });
    },

    async transferAttributes(source, target, path, count) {
      await commit(source, { coins: { [path]: -count } });
      await commit(target, { coins: { [path]: count } });
    },

    /** Each trader's own client runs this, for its own actor, at the same time as the other's. */
    trade: (actor, { gives, gets }) => commit(actor, { gains: dataOf(gets), losses: dataOf(gives) }),

    turnIntoPile: (token) => token.parent.updateEmbeddedDocuments("Token", [{ _id: token.id, flags: PILE }]),
  };
}
