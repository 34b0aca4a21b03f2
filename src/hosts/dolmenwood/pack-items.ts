import type { SourceEntry, Weapon } from "../../catalog/source-entry";
import { isTreasure } from "../../rules/gear/kinds";
import { type PackSystem, price, weaponSize } from "../shared/pack-items";

const SIZES = { S: "small", M: "medium", L: "large" };

/** A class may use only some of these. Anybody may use a weapon that has none. */
const WEAPON_TYPES: Readonly<Record<string, string>> = {
  "battle-axe": "battleAxe",
  club: "club",
  "light-crossbow": "crossbow",
  "heavy-crossbow": "crossbow",
  dagger: "dagger",
  "silver-dagger": "dagger",
  flail: "flail",
  "hand-axe": "handAxe",
  javelin: "javelin",
  lance: "lance",
  "long-bow": "longbow",
  sword: "longsword",
  mace: "mace",
  polearm: "polearm",
  "short-bow": "shortbow",
  "short-sword": "shortsword",
  sling: "sling",
  spear: "spear",
  staff: "staff",
  "two-handed-sword": "twoHandedSword",
  "war-hammer": "warHammer",
};

function weaponData(
  entry: SourceEntry,
  { damage, use, twoHanded, range: [rangeShort, rangeMedium, rangeLong] = [0, 0, 0] }: Weapon,
): object {
  return {
    damage,
    weaponType: WEAPON_TYPES[entry.id] ?? "",
    size: SIZES[weaponSize(entry)],
    qualities: [...(use === "both" ? ["melee", "missile"] : [use]), ...(twoHanded ? ["two-handed"] : [])],
    rangeShort,
    rangeMedium,
    rangeLong,
  };
}

export const dolmenwood: PackSystem = {
  id: "dolmenwood",
  version: "1.7.3",
  item(entry, description) {
    const { weapon, armour, kind, holds } = entry;
    const { value: cost, denomination: costDenomination } = price(entry);
    const gear = {
      notes: description,
      quantity: entry.quantity,
      weightCoins: entry.cn.valueOf(),
      cost,
      costDenomination,
    };
    if (weapon) return { type: "Weapon", system: { ...gear, ...weaponData(entry, weapon) } };
    if (armour) {
      const [armorType, bulk] = kind === "shield" ? [kind, "none"] : ["armor", kind.replace("-armour", "")];
      return { type: "Armor", system: { ...gear, ac: armour.ac, armorType, bulk } };
    }
    if (entry.container) return { type: "Container", system: { ...gear, capacityCoins: holds ?? 0 } };
    return { type: isTreasure(entry) ? "Treasure" : "Item", system: gear };
  },
};
