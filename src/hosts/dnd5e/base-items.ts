// The fifth edition has its own numbers for weapons and armour: these are those of the SRD 5.2, by dnd5e base item.

export type BaseWeapon = readonly [
  type: string,
  damage: string,
  mastery: string,
  properties: string,
  range?: number,
  long?: number,
];

export const BASE_WEAPONS: Readonly<Record<string, BaseWeapon>> = {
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

export interface BaseArmour {
  readonly type: "light" | "medium" | "heavy" | "shield";
  readonly ac: number;
  readonly strength?: number;
  /** Gives disadvantage on Stealth. */
  readonly noisy?: true;
}

export const BASE_ARMOUR: Readonly<Record<string, BaseArmour>> = {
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
