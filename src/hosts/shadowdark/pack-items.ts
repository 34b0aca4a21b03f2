import type { SourceEntry, Weapon } from "../../catalog/source-entry";
import { isTreasure, KINDS, type Kind } from "../../rules/gear/kinds";
import { splitIntoCoins } from "../shared/inventory";
import { ammoName, type PackSystem } from "../shared/pack-items";
import { slotsFor } from "./inventory";

/** In the system's own compendium. It assumes that every property of an item is there. */
const property = (id: string): string => `Compendium.shadowdark.properties.Item.${id}`;
const FINESSE = property("rqQwpoeWEqi0ZcYK");
const SHIELD = property("61gM0DuJQwLbIBwu");
const THROWN = property("c35ROL1nXwC840kC");
const TWO_HANDED = property("b6Gm2ULKj2qyy2xJ");

/** The system has one suit of each weight. */
const ARMOUR: Readonly<Partial<Record<Kind, object>>> = {
  "light-armour": { ac: { base: 11, attribute: "dex" }, baseArmor: "leather-armor" },
  "medium-armour": { ac: { base: 13, attribute: "dex" }, baseArmor: "chainmail" },
  "heavy-armour": { ac: { base: 15, attribute: "" }, baseArmor: "plate-mail" },
  shield: { ac: { modifier: 2, attribute: "" }, properties: [SHIELD] },
};

const AMMUNITION = { arrow: "arrows", quarrel: "crossbow-bolts" };
const PER_SLOT: Readonly<Partial<Record<Kind, number>>> = { coin: 100, gem: 10, missile: 20, food: 3 };
const SLOTS: Readonly<Partial<Record<Kind, number>>> = {
  backpack: 0,
  "light-armour": 1,
  "medium-armour": 2,
  "heavy-armour": 3,
};

/** The system's own figures where it has a similar item, otherwise by weight. Bundled goods go ten to a slot. */
function slotsOf({ kind, cn, quantity }: SourceEntry): { per_slot: number; slots_used: number } {
  return {
    per_slot: PER_SLOT[kind] ?? (quantity >= 10 ? 10 : 1),
    slots_used: KINDS[kind].burden ? 0 : (SLOTS[kind] ?? Math.max(1, slotsFor(cn.valueOf()).slots_used)),
  };
}

function weaponData(entry: SourceEntry, { damage, use, twoHanded }: Weapon): object {
  const die = damage.replace(/^1d/, "d");
  return {
    type: use === "missile" ? "ranged" : "melee",
    range: { melee: "close", both: "near", missile: "far" }[use],
    damage: twoHanded ? { oneHanded: "", twoHanded: die } : { oneHanded: die, twoHanded: "" },
    ammoClass: ammoName(entry, AMMUNITION),
    properties: [entry.kind === "dagger" && FINESSE, use === "both" && THROWN, twoHanded && TWO_HANDED].filter(Boolean),
  };
}

export const shadowdark: PackSystem = {
  id: "shadowdark",
  version: "4.0.4",
  item(entry, description) {
    const { kind, weapon, armour, quantity } = entry;
    const [slots, treasure] = [slotsOf(entry), isTreasure(entry) && kind !== "coin"];
    const gear = { description, quantity, slots, cost: splitIntoCoins(entry.gp * (treasure ? 1 : slots.per_slot)) };
    if (weapon) return { type: "Weapon", system: { ...gear, ...weaponData(entry, weapon) } };
    if (armour) return { type: "Armor", system: { ...gear, ...ARMOUR[kind] } };
    if (kind === "gem") return { type: "Gem", system: gear };
    if (kind === "potion") return { type: "Potion", system: gear };
    return { type: "Basic", system: { ...gear, treasure, isAmmunition: kind === "missile" } };
  },
};
