import { abilityScores, actorSource, builders, fullId, itemSource } from "../sources.js";

const gear = (given, type, system) =>
  itemSource(given, type, {
    quantity: given.quantity,
    weight: { value: given.cn / 10, units: "lb" },
    container: fullId(given.containerId) ?? null,
    ...(type !== "loot" && { equipped: given.equipped }),
    ...system,
  });

const ARMOUR = {
  light: { name: "Leather Armor", baseItem: "leather", value: 11, dex: null },
  medium: { name: "Scale Mail", baseItem: "scalemail", value: 14, dex: 2 },
  heavy: { name: "Plate Armor", baseItem: "plate", value: 18, dex: 0 },
  shield: { name: "Shield", baseItem: "shield", value: 2, dex: null },
};

const WEAPONS = {
  melee: { value: "martialM", baseItem: "longsword", properties: [] },
  missile: { value: "simpleR", baseItem: "shortbow", properties: ["amm", "two"] },
  thrown: { value: "simpleM", baseItem: "handaxe", properties: ["lgt", "thr"] },
  finesse: { value: "simpleM", baseItem: "dagger", properties: ["fin", "lgt", "thr"] },
};

/** Builders for one edition. A thing's base item is set only when it keeps its stock name. */
export function buildersFor(edition) {
  const movement = (feet) => {
    const stored = { ...structuredClone(edition.movement), units: "ft" };
    edition.speeds(stored).walk = String(feet);
    return stored;
  };
  const creature = (given) => ({
    abilities: abilityScores(given, (value) => ({ value })),
    attributes: { movement: movement(given.speed) },
    currency: { gp: given.coins ?? 0 },
  });
  const build = builders({
    character: (given) =>
      actorSource(given, "character", creature(given), [
        itemSource({ name: "Fighter" }, "class", { identifier: "fighter", levels: given.level }),
        ...given.items,
      ]),
    npc: (given) =>
      actorSource(given, "npc", { ...creature(given), details: { cr: 0.125 } }, given.items, { linked: false }),
    vehicle: (given) => actorSource(given, "vehicle", { attributes: creature(given).attributes }, given.items),
    item: (given) =>
      gear(given, given.type ?? "loot", given.worth && { price: { value: given.worth, denomination: "gp" } }),
    container: (given) => gear(given, "container", { currency: { gp: given.coins ?? 0 } }),
    armour({ weightClass, stock, ...given }) {
      const { name, baseItem, value, dex } = ARMOUR[weightClass];
      const type = { value: weightClass, baseItem: stock ? baseItem : "" };
      return gear(stock ? { ...given, name } : given, "equipment", { type, armor: { value, dex } });
    },
    weapon({ use, stock, ...given }) {
      const { value, baseItem, properties } = WEAPONS[use];
      return gear(given, "weapon", {
        type: { value, baseItem: stock ? baseItem : "" },
        properties: [...properties],
        proficient: 1,
        damage: { base: { number: 1, denomination: 6 } },
        activities: { dnd5eactivity000: { _id: "dnd5eactivity000", type: "attack", attack: { ...given.attack } } },
      });
    },
    spell: (given) => itemSource(given, "spell", { level: given.level, method: "spell", prepared: given.held ? 1 : 0 }),
  });
  return {
    ...build,
    armour: (given) => build.armour({ stock: !given?.name, ...given }),
    weapon: (given) => build.weapon({ stock: !given?.name, ...given }),
  };
}
