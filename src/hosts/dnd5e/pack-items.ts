import type { SourceEntry, Weapon } from "../../catalog/source-entry";
import type { Kind } from "../../rules/gear/kinds";
import { type Missile, missile, type PackSystem, pounds, price, type SystemItem } from "../pack-items";
import { BASE_ARMOUR, BASE_WEAPONS, type BaseWeapon } from "./base-items";

const AMMUNITION: Record<Missile, string> = {
  arrow: "arrow",
  quarrel: "crossbowBolt",
  pellet: "slingBullet",
  needle: "blowgunNeedle",
};

const DEX_CAP = { light: null, medium: 2, heavy: 0, shield: null };

const TOOLS: Record<string, { type: object; ability: string }> = {
  "thieves-tools": { type: { value: "", baseItem: "thief" }, ability: "dex" },
  "disguise-kit": { type: { value: "", baseItem: "disg" }, ability: "cha" },
  "herbalism-kit": { type: { value: "", baseItem: "herb" }, ability: "int" },
  "artisans-tools": { type: { value: "art", baseItem: "" }, ability: "dex" },
};

/** An item type, its sub-type, and the kinds that are stored so. Every other kind is loot. */
const TYPES: readonly [string, string, readonly Kind[]][] = [
  ["equipment", "clothing", ["hat", "clothes", "cold-clothes", "boots", "belt", "gloves", "cloak", "helmet"]],
  ["equipment", "ring", ["ring"]],
  ["equipment", "wand", ["wand"]],
  ["equipment", "trinket", ["amulet", "focus", "lantern"]],
  ["equipment", "wondrous", ["magic-1", "magic-2", "magic-3"]],
  ["consumable", "potion", ["potion"]],
  ["consumable", "scroll", ["scroll"]],
  ["consumable", "food", ["food", "water"]],
  ["consumable", "trinket", ["torch", "oil", "dose"]],
  ["loot", "treasure", ["coin"]],
  ["loot", "gem", ["gem"]],
  ["loot", "art", ["jewellery"]],
];

const MAGIC: readonly Kind[] = ["dose", "magic-1", "magic-2", "magic-3"];

function baseItem<Row>(table: Readonly<Record<string, Row>>, entry: SourceEntry): Row {
  const row = table[entry.dnd5e?.baseItem ?? ""];
  if (!row) throw new Error(`"${entry.id}" needs a dnd5e.baseItem that base-items.ts lists.`);
  return row;
}

function ammunition(entry: SourceEntry): string {
  const shot = missile(entry);
  return shot ? AMMUNITION[shot] : "";
}

/** For a weapon that the fifth edition does not list. */
function unlisted({ kind }: SourceEntry, { damage, use, twoHanded, range }: Weapon): BaseWeapon {
  if (kind === "natural") return ["natural", "1 + @mod", "", ""];
  const type = (twoHanded ? "martial" : "simple") + (use === "missile" ? "R" : "M");
  return [type, damage, "", `${twoHanded ? "two" : ""} ${range ? "thr" : ""}`, range?.[0], range?.[2]];
}

function damageData(formula: string, type: string): object {
  // The item sheet offers no die smaller than a d4.
  const dice = /^(\d+)d(4|6|8|10|12)$/.exec(formula);
  if (!dice) return { custom: { enabled: true, formula }, types: [type] };
  return { number: Number(dice[1]), denomination: Number(dice[2]), types: [type] };
}

/** Worlds and macros keep links to an activity by its id. */
const ATTACK_ID = "2a429aa50befae2d";

function weaponData(entry: SourceEntry, weapon: Weapon): object {
  const [type, damage, mastery, properties, range = null, long = null] = entry.dnd5e
    ? baseItem(BASE_WEAPONS, entry)
    : unlisted(entry, weapon);
  const unarmed = type === "natural";
  const attack = {
    _id: ATTACK_ID,
    type: "attack",
    activation: { type: "action", value: 1 },
    attack: {
      ability: unarmed ? "str" : "",
      type: { value: type.endsWith("R") ? "ranged" : "melee", classification: unarmed ? "unarmed" : "weapon" },
    },
    damage: { includeBase: true, parts: [] },
  };
  return {
    type: { value: type, baseItem: entry.dnd5e?.baseItem ?? "" },
    damage: { base: damageData(damage, weapon.damageType) },
    properties: [...properties.split(" ").filter(Boolean), ...silvered(entry)],
    mastery,
    range: { value: range, long, units: "ft" },
    ammunition: { type: ammunition(entry) },
    activities: { [attack._id]: attack },
  };
}

const silvered = ({ id }: SourceEntry): string[] => (id.startsWith("silver-") ? ["sil"] : []);

function armourData(entry: SourceEntry): object {
  const { type, ac, strength = null, noisy } = baseItem(BASE_ARMOUR, entry);
  return {
    type: { value: type, baseItem: entry.dnd5e?.baseItem },
    armor: { value: ac, dex: DEX_CAP[type] },
    strength,
    properties: noisy ? ["stealthDisadvantage"] : [],
  };
}

function particulars(entry: SourceEntry): SystemItem {
  const tool = TOOLS[entry.id];
  if (tool) return { type: "tool", system: tool };
  if (entry.weapon) return { type: "weapon", system: weaponData(entry, entry.weapon) };
  if (entry.armour) return { type: "equipment", system: armourData(entry) };
  const properties = MAGIC.includes(entry.kind) ? ["mgc"] : [];
  if (entry.container) return { type: "container", system: { properties } };
  if (entry.kind === "missile") {
    const type = { value: "ammo", subtype: ammunition(entry) };
    return { type: "consumable", system: { type, properties: silvered(entry) } };
  }
  const [type, value] = TYPES.find(([, , kinds]) => kinds.includes(entry.kind)) ?? ["loot", "gear"];
  return { type, system: { type: { value }, properties } };
}

export const dnd5e: PackSystem = {
  id: "dnd5e",
  version: "5.3.3",
  item(entry, description) {
    const { type, system } = particulars(entry);
    const common = {
      description: { value: description, chat: "" },
      quantity: entry.quantity,
      weight: { value: pounds(entry), units: "lb" },
      price: price(entry),
      container: null,
      identified: true,
    };
    return { type, system: { ...common, ...system } };
  },
};
