import type { SourceEntry, Weapon } from "../../catalog/source-entry";
import { isTreasure } from "../../rules/gear/kinds";
import type { PackSystem } from "../shared/pack-items";

const tag = (value: string): object => ({ title: value, value, label: value });

function weaponData({ kind }: SourceEntry, { damage, use, twoHanded, range = [0, 0, 0] }: Weapon): object {
  const [short, medium, long] = range;
  return {
    damage,
    melee: use !== "missile",
    missile: use !== "melee",
    slow: twoHanded && kind !== "bow",
    range: { short, medium, long },
    tags: twoHanded ? [tag("Two-handed")] : [],
    bonus: 0,
    save: "",
    pattern: "white",
  };
}

function armourData({ kind }: SourceEntry, ac: number): object {
  if (kind === "shield") return { type: "shield", ac: { value: ac }, aac: { value: ac } };
  return { type: kind === "light-armour" ? "light" : "heavy", ac: { value: 19 - ac }, aac: { value: ac } };
}

export const ose: PackSystem = {
  id: "ose",
  version: "2.2.2",
  item(entry, description) {
    const { kind, quantity, weapon, armour } = entry;
    const common = {
      description,
      cost: entry.gp,
      weight: entry.cn.valueOf(),
      // A maximum gives a bundle its row of marks to tick off.
      quantity: { value: quantity, max: quantity > 1 ? quantity : 0 },
      equipped: false,
      containerId: "",
      tags: kind === "coin" || kind === "gem" ? [tag(kind)] : [],
    };
    if (weapon) return { type: "weapon", system: { ...common, ...weaponData(entry, weapon) } };
    if (armour) return { type: "armor", system: { ...common, ...armourData(entry, armour.ac) } };
    if (entry.container) return { type: "container", system: { ...common, itemIds: [] } };
    return { type: "item", system: { ...common, treasure: isTreasure(entry) } };
  },
};
