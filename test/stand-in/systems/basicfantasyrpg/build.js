import { abilityScores, actorSource, builders, itemSource, mapKeys } from "../sources.js";

export const valued = (values) => mapKeys(Object.keys(values), (key) => ({ value: values[key] }));

// The host has no containers and no equipped state. Its sheets save speed and most weights as text.
const gear = (given, type, values) =>
  itemSource(
    given,
    type,
    valued({ weight: String(given.cn / 10), ...(given.worth && { price: `${given.worth} gp` }), ...values }),
  );

export const build = builders({
  character: (given) =>
    actorSource(
      given,
      "character",
      {
        ...valued({ level: given.level, move: String(given.speed), armorClass: given.ac ?? 13 }),
        abilities: abilityScores(given, (value) => ({ value })),
        money: valued({ gp: given.coins }),
      },
      given.items,
    ),
  npc: (given) =>
    actorSource(given, "monster", valued({ move: String(given.speed), armorClass: 13 }), given.items, {
      linked: false,
    }),
  vehicle: (given) => actorSource(given, "vehicle", valued({ move: given.speed }), given.items),
  item: (given) => gear(given, given.type ?? "item", (given.type ?? "item") === "item" && { quantity: given.quantity }),
  container: (given) => gear(given, "item", { quantity: 1 }),
  armour: (given) =>
    gear(given, "armor", {
      weight: given.cn / 10,
      armorClass: given.bonus + (given.weightClass === "shield" ? 0 : 11),
    }),
  weapon: (given) => gear(given, "weapon", { damage: "1d6", range: given.use === "missile" ? "50/100/150" : "Melee" }),
  spell: (given) => itemSource(given, "spell", valued({ spellLevel: given.level, prepared: given.held })),
});
