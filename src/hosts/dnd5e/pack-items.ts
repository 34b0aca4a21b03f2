import type { SourceEntry, Weapon } from "../../catalog/source-entry";
import type { Kind } from "../../rules/gear/kinds";
import { ammoName, type Missile, type PackSystem, pounds, price, type SystemItem } from "../shared/pack-items";

// The fifth edition has its own numbers for weapons and armour: these are those of the SRD 5.2, by dnd5e base item.

type BaseWeapon = readonly [
  type: string,
  damage: string,
  mastery: string,
  properties: string,
  range?: number,
  long?: number,
];

const BASE_WEAPONS: Readonly<Record<string, BaseWeapon>> = {
  battleaxe: ["martialM", "1d8", "topple", "ver"],
  blowgun: ["martialR", "1", "vex", "amm lod", 25, 100],
  club: ["simpleM", "1d4", "slow", "lgt"],
  dagger: ["simpleM", "1d4", "nick", "fin lgt thr", 20, 60],
  dart: ["simpleR", "1d4", "vex", "fin thr", 20, 60],
  flail: ["martialM", "1d8", "sap", ""],
  glaive: ["martialM", "1d10", "graze", "hvy rch two"],
  greataxe: ["martialM", "1d12", "cleave", "hvy two"],
  greatclub: ["simpleM", "1d8", "push", "two"],
  greatsword: ["martialM", "2d6", "graze", "hvy two"],
  halberd: ["martialM", "1d10", "cleave", "hvy rch two"],
  handaxe: ["simpleM", "1d6", "vex", "lgt thr", 20, 60],
  handcrossbow: ["martialR", "1d6", "vex", "amm lgt lod", 30, 120],
  heavycrossbow: ["martialR", "1d10", "push", "amm hvy lod two", 100, 400],
  javelin: ["simpleM", "1d6", "slow", "thr", 30, 120],
  lance: ["martialM", "1d10", "topple", "hvy rch two"],
  lightcrossbow: ["simpleR", "1d8", "slow", "amm lod two", 80, 320],
  lighthammer: ["simpleM", "1d4", "nick", "lgt thr", 20, 60],
  longbow: ["martialR", "1d8", "slow", "amm hvy two", 150, 600],
  longsword: ["martialM", "1d8", "sap", "ver"],
  mace: ["simpleM", "1d6", "sap", ""],
  maul: ["martialM", "2d6", "topple", "hvy two"],
  morningstar: ["martialM", "1d8", "sap", ""],
  pike: ["martialM", "1d10", "push", "hvy rch two"],
  quarterstaff: ["simpleM", "1d6", "topple", "ver"],
  rapier: ["martialM", "1d8", "vex", "fin"],
  scimitar: ["martialM", "1d6", "nick", "fin lgt"],
  shortbow: ["simpleR", "1d6", "vex", "amm two", 80, 320],
  shortsword: ["martialM", "1d6", "vex", "fin lgt"],
  sickle: ["simpleM", "1d4", "nick", "lgt"],
  sling: ["simpleR", "1d4", "slow", "amm", 30, 120],
  spear: ["simpleM", "1d6", "sap", "thr ver", 20, 60],
  trident: ["martialM", "1d8", "topple", "thr ver", 20, 60],
  warhammer: ["martialM", "1d8", "push", "ver"],
  warpick: ["martialM", "1d8", "sap", "ver"],
  whip: ["martialM", "1d4", "slow", "fin rch"],
};

interface BaseArmour {
  readonly type: "light" | "medium" | "heavy" | "shield";
  readonly ac: number;
  readonly strength?: number;
  /** Gives disadvantage on Stealth. */
  readonly noisy?: true;
}

const BASE_ARMOUR: Readonly<Record<string, BaseArmour>> = {
  breastplate: { type: "medium", ac: 14 },
  chainmail: { type: "heavy", ac: 16, strength: 13, noisy: true },
  chainshirt: { type: "medium", ac: 13 },
  halfplate: { type: "medium", ac: 15, noisy: true },
  hide: { type: "medium", ac: 12 },
  leather: { type: "light", ac: 11 },
  padded: { type: "light", ac: 11, noisy: true },
  plate: { type: "heavy", ac: 18, strength: 15, noisy: true },
  ringmail: { type: "heavy", ac: 14, noisy: true },
  scalemail: { type: "medium", ac: 14, noisy: true },
  shield: { type: "shield", ac: 2 },
  splint: { type: "heavy", ac: 17, strength: 15, noisy: true },
  studded: { type: "light", ac: 12 },
};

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

/** For a weapon that the fifth edition does not list. */
function unlistedWeapon({ kind }: SourceEntry, { damage, use, twoHanded, range }: Weapon): BaseWeapon {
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
    : unlistedWeapon(entry, weapon);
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
    ammunition: { type: ammoName(entry, AMMUNITION) },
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

function typeAndData(entry: SourceEntry): SystemItem {
  const tool = TOOLS[entry.id];
  if (tool) return { type: "tool", system: tool };
  if (entry.weapon) return { type: "weapon", system: weaponData(entry, entry.weapon) };
  if (entry.armour) return { type: "equipment", system: armourData(entry) };
  const properties = MAGIC.includes(entry.kind) ? ["mgc"] : [];
  if (entry.container) return { type: "container", system: { properties } };
  if (entry.kind === "missile") {
    const type = { value: "ammo", subtype: ammoName(entry, AMMUNITION) };
    return { type: "consumable", system: { type, properties: silvered(entry) } };
  }
  const [type, value] = TYPES.find(([, , kinds]) => kinds.includes(entry.kind)) ?? ["loot", "gear"];
  return { type, system: { type: { value }, properties } };
}

export const dnd5e: PackSystem = {
  id: "dnd5e",
  version: "5.3.3",
  item(entry, description) {
    const { type, system } = typeAndData(entry);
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
