export const ABILITIES = ["str", "int", "wis", "dex", "con", "cha"];

export const mapKeys = (keys, value) => Object.fromEntries(keys.map((key) => [key, value(key)]));

export const abilityScores = (given, shape) => mapKeys(ABILITIES, (key) => shape(given[key] ?? 10, key));

/** The old-school table of ability modifiers, from −3 at 3 to +3 at 18. */
export const classicModifier = (score) => [4, 6, 9, 13, 16, 18].filter((step) => score >= step).length - 3;

/** Lets a test write a short id, such as "pack", where Foundry wants 16 characters. */
export const fullId = (id) => id?.padEnd(16, "0");

export const itemSource = ({ id, name, flags = {} }, type, system) => ({
  ...(id && { _id: fullId(id) }),
  name,
  type,
  img: "icons/svg/item-bag.svg",
  system,
  flags,
});

export const actorSource = ({ id, name, flags = {} }, type, system, items, { linked = true } = {}) => ({
  ...(id && { _id: fullId(id) }),
  name,
  type,
  img: "icons/svg/mystery-man.svg",
  system,
  items,
  flags,
  prototypeToken: { name, actorLink: linked, disposition: linked ? 1 : -1 },
});

export const ARMOUR = {
  light: { name: "Leather Armour", cn: 200, bonus: 2 },
  medium: { name: "Chain Mail", cn: 400, bonus: 4 },
  heavy: { name: "Plate Mail", cn: 500, bonus: 6 },
  shield: { name: "Shield", cn: 100, bonus: 1 },
};

export const WEAPONS = {
  melee: { name: "Sword", cn: 60 },
  missile: { name: "Short Bow", cn: 20 },
  thrown: { name: "Hand Axe", cn: 30 },
  finesse: { name: "Dagger", cn: 10 },
};

/** Gives every host's builders the same defaults. */
export function builders({ character, npc, vehicle, item, container, armour, weapon, spell }) {
  return {
    character: (given = {}) => character({ name: "Tester", level: 1, speed: 40, items: [], coins: 0, ...given }),
    npc: (given = {}) => npc({ name: "Mule", speed: 40, items: [], ...given }),
    vehicle: vehicle && ((given = {}) => vehicle({ name: "Cart", speed: 20, items: [], ...given })),
    item: (given = {}) => item({ name: "Bundle", cn: 10, quantity: 1, equipped: false, ...given }),
    container: (given = {}) => container({ name: "Backpack", cn: 20, quantity: 1, equipped: false, ...given }),
    armour: ({ weightClass = "light", ...given } = {}) =>
      armour({ ...ARMOUR[weightClass], weightClass, quantity: 1, equipped: true, ...given }),
    weapon: ({ use = "melee", ...given } = {}) =>
      weapon({ ...WEAPONS[use], use, quantity: 1, equipped: true, ...given }),
    spell: (given = {}) => spell({ name: "Sleep", level: 1, held: 1, ...given }),
  };
}

export function registerSettings(game, defaults, needReload = []) {
  for (const [key, value] of Object.entries(defaults)) {
    game.settings.register(game.system.id, key, {
      name: key,
      scope: "world",
      config: true,
      type: value.constructor,
      default: value,
      requiresReload: needReload.includes(key),
    });
  }
}
