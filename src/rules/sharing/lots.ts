import { KIND_IDS, KINDS } from "../gear/kinds";
import { type Portion, worthOf } from "../gear/stacks";
import type { Thing } from "../gear/things";
import type { Rules } from "../rulesets/ruleset";
import { movableInHoard, movableOn } from "./movable";
import { HOARD, type Member, type Terms } from "./terms";

/** What one unit costs, as a plain number. */
interface Cost {
  readonly each: number;
  /** Its place among the ruleset's pools, or `NO_POOL`. */
  readonly pool: number;
}

export const NO_POOL = -1;

/** A portion that may move, with its cost on a character. */
export interface Lot extends Portion, Cost {
  readonly from: number;
  /** Never less. */
  readonly onCarrier: Cost;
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

export const slotOf = (thing: Thing, rules: Rules): number =>
  rules.price(thing).oneFree ? 1 << WEARABLE.indexOf(thing.kind) : 0;

export const isPooled = ({ pool }: Lot): boolean => pool !== NO_POOL;

export const weightOf = ({ each, units }: Lot): number => each * units;

export const heaviestFirst = (a: Lot, b: Lot): number => weightOf(b) - weightOf(a);

/** By what the load is worth for its weight. */
export const dearestFirst = (a: Lot, b: Lot): number => worthOf(b.thing) * a.each - worthOf(a.thing) * b.each;

export function lotOf(thing: Thing, from: number, rules: Rules): Lot {
  const { units } = thing;
  function cost(onCarrier: boolean): Cost {
    const { line, pool } = rules.price(thing, onCarrier);
    return { each: line.load.valueOf() / units, pool: pool ? rules.pools.indexOf(pool) : NO_POOL };
  }
  const slot = thing.count.equals(units) ? slotOf(thing, rules) : 0;
  return { thing, units, from, ...cost(false), onCarrier: cost(true), kept: "loose", slot };
}

function ownLots({ rating }: Member, from: number, gear: boolean): Lot[] {
  const { bearer, places, lines, backpack, rules } = rating;
  const inPack = backpack?.filled.gt(backpack.holds) ? "packed" : "free";
  const costs = new Map(lines.map(({ thing, load }) => [thing, load.valueOf()]));
  return movableOn(bearer, places, gear).flatMap(({ thing, spared, root }): Lot | [] => {
    const lot = lotOf(thing, from, rules);
    if (spared) return { ...lot, kept: "free" };
    if (backpack && root?.thing === backpack.thing) return { ...lot, kept: inPack };
    const oneIsWorn = slotOf(thing, rules) !== 0 && (costs.get(thing) ?? 0) < weightOf(lot) - lot.each / lot.units / 2;
    if (!oneIsWorn) return lot;
    return lot.slot && lot.units > 1 ? { ...lot, units: lot.units - 1 } : [];
  });
}

export const lotsOf = ({ members, hoard, gear, rulebook }: Terms): Lot[] => [
  ...members.flatMap((member, index) => (member.gives ? ownLots(member, index, gear) : [])),
  ...movableInHoard(hoard, gear).map(({ thing }) => lotOf(thing, HOARD, rulebook.rules)),
];
