import { abilityScores, actorSource, builders, fullId, itemSource } from "../sources.js";

const gear = (given, type, system) =>
  itemSource(given, type, {
    weight: given.cn,
    quantity: { value: given.quantity, max: 0 },
    containerId: fullId(given.containerId) ?? "",
    equipped: given.equipped,
    ...system,
  });

const gold = (quantity) => gear({ name: "GP", cn: 1, quantity, equipped: false }, "item", { treasure: true, cost: 1 });

const saves = {
  death: { value: 12 },
  wand: { value: 13 },
  paralysis: { value: 14 },
  breath: { value: 15 },
  spell: { value: 16 },
};

export const build = builders({
  character: (given) =>
    actorSource(
      given,
      "character",
      {
        scores: abilityScores(given, (value) => ({ value, bonus: 0 })),
        details: { level: given.level },
        movement: { base: given.speed * 3 },
        saves: structuredClone(saves),
      },
      given.coins ? [...given.items, gold(given.coins)] : given.items,
    ),
  npc: (given) =>
    actorSource(
      given,
      "monster",
      {
        movement: { base: given.speed * 3 },
        ac: { value: 7, mod: 0 },
        aac: { value: 12, mod: 0 },
        saves: structuredClone(saves),
        config: { enableInventory: true },
      },
      given.items,
      { linked: false },
    ),
  item: (given) => gear(given, given.type ?? "item", given.worth && { cost: given.worth, treasure: true }),
  container: (given) => gear(given, "container"),
  armour({ weightClass, bonus, ...given }) {
    const [ac, aac] = weightClass === "shield" ? [bonus, bonus] : [9 - bonus, 10 + bonus];
    const type = weightClass === "medium" ? "heavy" : weightClass;
    return gear(given, "armor", { type, ac: { value: ac }, aac: { value: aac } });
  },
  weapon: ({ use, slow = false, ...given }) =>
    gear(given, "weapon", {
      damage: "1d6",
      melee: use !== "missile",
      missile: ["missile", "thrown"].includes(use),
      slow,
    }),
  spell: (given) => itemSource(given, "spell", { lvl: given.level, memorized: given.held, cast: given.held }),
});
