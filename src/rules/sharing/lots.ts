import { RULESETS, type Rulebook } from "../assess";
import { KIND_IDS, KINDS } from "../gear/kinds";
import { type Portion, worthOf } from "../gear/stacks";
import type { Thing } from "../gear/things";
import { weighInCn } from "../rulesets/bez";
import { pricesUnder } from "../rulesets/onus/prices";
import { movableInHoard, movableOn } from "./movable";
import { HOARD, type Member, type Terms } from "./terms";

/** A portion that may move, with what one unit of it costs as a plain number. */
export interface Lot extends Portion {
  readonly from: number;
  readonly each: number;
  /** Goes into the sum that Onus rounds down to a quarter. */
  readonly bulk: boolean;
  /** Where it is now. Whatever moves arrives loose. */
  readonly kept: "loose" | "packed" | "free";
  /** The bit of its kind, if somebody who has none would wear one for nothing. */
  readonly slot: number;
}

export interface Handover {
  readonly lot: Lot;
  readonly to: number;
  readonly units: number;
}

const WEARABLE = KIND_IDS.filter((kind) => KINDS[kind].oneWorn);

export function slotOf({ kind, typedBurthen, count }: Thing): number {
  return KINDS[kind].oneWorn && !typedBurthen && count.gte(1) ? 1 << WEARABLE.indexOf(kind) : 0;
}

export const weightOf = ({ each, units }: Lot): number => each * units;

export const heaviestFirst = (a: Lot, b: Lot): number => weightOf(b) - weightOf(a);

/** By what the load is worth for its weight. */
export const dearestFirst = (a: Lot, b: Lot): number => worthOf(b.thing) * a.each - worthOf(a.thing) * b.each;

function lotOf(thing: Thing, from: number, { ruleset, rules }: Rulebook): Lot {
  const { units } = thing;
  const price = RULESETS[ruleset].unit === "burthen" ? pricesUnder(rules)(thing) : null;
  const each = (price?.line ?? weighInCn(thing)).load.valueOf() / units;
  const slot = price && thing.count.equals(units) ? slotOf(thing) : 0;
  return { thing, units, from, each, bulk: price?.bulk ?? false, kept: "loose", slot };
}

function ownLots({ rating }: Member, from: number, gear: boolean): Lot[] {
  const { bearer, places, lines, backpack, rules } = rating;
  const inPack = backpack?.filled.gt(rules.backpackHolds) ? "packed" : "free";
  const costs = new Map(lines.map(({ thing, load }) => [thing, load.valueOf()]));
  return movableOn(bearer, places, gear).flatMap(({ thing, spared, root }): Lot | [] => {
    const lot = lotOf(thing, from, rating);
    if (spared) return { ...lot, kept: "free" };
    if (backpack && root?.thing === backpack.thing) return { ...lot, kept: inPack };
    const oneIsWorn = slotOf(thing) !== 0 && (costs.get(thing) ?? 0) < weightOf(lot) - lot.each / lot.units / 2;
    if (!oneIsWorn) return lot;
    return lot.slot && lot.units > 1 ? { ...lot, units: lot.units - 1 } : [];
  });
}

export const lotsOf = ({ members, hoard, gear, rulebook }: Terms): Lot[] => [
  ...members.flatMap((member, index) => (member.gives ? ownLots(member, index, gear) : [])),
  ...movableInHoard(hoard, gear).map(({ thing }) => lotOf(thing, HOARD, rulebook)),
];
