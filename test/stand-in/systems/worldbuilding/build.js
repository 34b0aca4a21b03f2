import { actorSource, builders, itemSource, mapKeys } from "../sources.js";

const DTYPES = { number: "Number", boolean: "Boolean", string: "Formula" };

const attributes = (values, group = "") =>
  mapKeys(Object.keys(values), (label) => ({
    value: values[label],
    label,
    dtype: DTYPES[typeof values[label]],
    group,
  }));

const ROLLS = { attack: "1d20 + @toHit", save: "1d20 + @saveBonus", check: "1d20 + @checkBonus" };

const gear = (given, own = {}) =>
  itemSource(given, "item", { quantity: given.quantity, weight: given.cn / 10, attributes: attributes(own) });

/** The attribute names are those of the fixture, which is one GM's invention. Weights are in pounds. */
export const build = builders({
  character: ({ str = 10, dex = 10, con = 10, wis = 10, level, speed, coins, ...given }) =>
    actorSource(
      given,
      "character",
      {
        attributes: {
          abilities: attributes({ str, dex, con, wil: wis }, "abilities"),
          coins: attributes({ gp: coins, sp: 0, cp: 0 }, "coins"),
          ...attributes({ level, speed, ac: 13, init: 0, toHit: 1, saveBonus: 0, checkBonus: 0, ...ROLLS }),
        },
        groups: mapKeys(["abilities", "coins"], (key) => ({ key, label: key, dtype: "Number" })),
      },
      given.items,
    ),
  npc: (given) =>
    actorSource(given, "character", { attributes: attributes({ speed: given.speed, ac: 12 }) }, given.items, {
      linked: false,
    }),
  // No price is mapped, so it is where the module keeps one.
  item: (given) => gear(given.worth ? { ...given, flags: { burthen: { price: given.worth } } } : given),
  container: (given) => gear(given),
  armour: (given) => gear(given, { worn: given.equipped }),
  weapon: (given) => gear(given, { worn: given.equipped }),
  spell: (given) => gear({ ...given, cn: 0, quantity: 1 }, { spellLevel: given.level, prepared: given.held }),
});
