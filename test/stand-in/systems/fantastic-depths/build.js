import { abilityScores, actorSource, builders, fullId, itemSource } from "../sources.js";

const gear = (given, type, system) =>
  itemSource(given, type, {
    weight: given.cn,
    weightEquipped: given.cn,
    quantity: given.quantity,
    containerId: fullId(given.containerId) ?? "",
    equipped: given.equipped,
    ...system,
  });

const gold = (quantity) =>
  gear({ name: "Gold Piece", cn: 1, quantity, equipped: false }, "treasure", { tags: ["currency"], cost: 1 });

const deathSave = () =>
  itemSource({ name: "Death Ray or Poison" }, "specialAbility", {
    category: "save",
    customSaveCode: "death",
    rollFormula: "1d20",
    operator: "gte",
    target: "12",
  });

const movement = ({ speed }) => ({ turn: speed * 3, max: speed * 3 });

export const build = builders({
  character: (given) =>
    actorSource(
      given,
      "character",
      {
        abilities: abilityScores(given, (value) => ({ value })),
        details: { level: String(given.level) },
        movement: movement(given),
      },
      [...given.items, ...(given.coins ? [gold(given.coins)] : []), deathSave()],
    ),
  npc: (given) =>
    actorSource(given, "monster", { movement: movement(given) }, [...given.items, deathSave()], { linked: false }),
  vehicle: (given) => actorSource(given, "vehicle", { movement: movement(given) }, given.items),
  item: (given) => (given.worth ? gear(given, "treasure", { cost: given.worth }) : gear(given, given.type ?? "item")),
  container: (given) => gear(given, "item", { container: true }),
  armour({ weightClass, bonus, ...given }) {
    const isShield = weightClass === "shield";
    const armorWeight = isShield || weightClass === "light" ? "light" : "heavy";
    return gear(given, "armor", { ac: isShield ? bonus : 9 - bonus, isShield, armorWeight });
  },
  weapon: ({ use, slow = false, ...given }) =>
    gear(given, "weapon", {
      damageRoll: "1d6",
      canMelee: use !== "missile",
      canRanged: ["missile", "thrown"].includes(use),
      tags: use === "thrown" ? ["thrown"] : [],
      isSlow: slow,
    }),
  spell: (given) => itemSource(given, "spell", { spellLevel: given.level, memorized: given.held, cast: 0 }),
});
