import type { SourceEntry } from "../../catalog/source-entry";
import { isTreasure } from "../../rules/gear/kinds";
import { type PackSystem, pounds } from "../shared/pack-items";
import { priceOf } from "./inventory";

type Armour = readonly [ac: number, checks: number, feet: number, fumbleDie: string];

const LEATHER: Armour = [2, 1, 0, "1d8"];
const SCALE: Armour = [4, 4, 5, "1d12"];
const CHAIN: Armour = [5, 5, 5, "1d12"];
const PLATE: Armour = [8, 8, 10, "1d16"];

/** DCC's own figures. A suit that it does not have takes those of the nearest. */
const ARMOUR: Readonly<Record<string, Armour>> = {
  "padded-armour": [1, 0, 0, "1d8"],
  "leather-armour": LEATHER,
  "studded-leather-armour": [3, 2, 0, "1d8"],
  "hide-armour": [3, 3, 0, "1d12"],
  "ring-mail": SCALE,
  "scale-mail": SCALE,
  "chain-shirt": SCALE,
  "chain-mail": CHAIN,
  breastplate: CHAIN,
  "banded-mail": [6, 6, 5, "1d16"],
  "half-plate": [7, 7, 10, "1d16"],
  "plate-mail": PLATE,
  "suit-armour": PLATE,
  shield: [1, 1, 0, "1d8"],
};

function typeOf(entry: SourceEntry): string {
  if (entry.container) return "container";
  if (entry.kind === "missile") return "ammunition";
  return isTreasure(entry) ? "treasure" : "equipment";
}

export const dcc: PackSystem = {
  id: "dcc",
  version: "0.70.46",
  item(entry, description) {
    const { weapon, armour } = entry;
    const common = {
      description: { value: description },
      quantity: entry.quantity,
      weight: pounds(entry),
      value: priceOf(entry.gp),
    };
    if (weapon) {
      const attack = {
        damageWeapon: weapon.damage,
        melee: weapon.use !== "missile",
        thrown: weapon.use === "both",
        twoHanded: weapon.twoHanded,
        range: weapon.range?.join("/") ?? "",
      };
      return { type: "weapon", system: { ...common, ...attack } };
    }
    if (armour) {
      const [ac, checks, feet, fumbleDie] = ARMOUR[entry.id] ?? LEATHER;
      const worn = { acBonus: `+${ac}`, checkPenalty: `-${checks}`, speed: `-${feet}`, fumbleDie };
      return { type: "armor", system: { ...common, ...worn } };
    }
    return { type: typeOf(entry), system: common };
  },
};
