/** A rating's lines as a player reads them: rounding and allowances are folded into the lines that they belong to. */
import type { Rating } from "../assess";
import { type Fraction, greatest, multipleOf, sum, ZERO } from "../exact";
import type { Place } from "../gear/nesting";
import { phrase } from "../phrase";
import { remembered } from "../remembered";
import { otherLine } from "../rulesets/lines";
import { counted, type Pool } from "../rulesets/pools";
import type { Line } from "../rulesets/ruleset";

export interface Entry {
  readonly line: Line;
  /** Null for what is not a thing: a spell, Fatigue, a passenger, or small things together. */
  readonly place: Place | null;
  cost: Fraction;
  /** Its cost fills the worn backpack, and is no part of the load. */
  readonly packed: boolean;
  /** The step of its pool, if it is too small to have one to itself. */
  under?: Fraction;
}

type RoundedPool = Extract<Pool, { step: Fraction }>;

/**
 * Shares out a pool's rounded sum in whole steps, each stack's as near to its own cost as the sum allows. Gives what is
 * left over, which the small things fill together.
 */
function shareOut(pool: RoundedPool, members: readonly Entry[], all: Fraction): Fraction {
  const { step } = pool;
  let left = sum(members.map(({ cost }) => cost)).add(counted(pool, all).sub(all));
  const parts = members.map((entry) => {
    const whole = multipleOf(step, entry.cost, "down");
    const part = entry.cost.sub(whole).div(step).valueOf();
    entry.cost = whole;
    left = left.sub(whole);
    return { entry, part };
  });
  for (const { entry, part } of parts.sort((a, b) => b.part - a.part)) {
    if (left.gte(step) && (part >= 1 / 2 || members.length === 1)) {
      entry.cost = entry.cost.add(step);
      left = left.sub(step);
    } else if (part > 0 && entry.cost.n === 0n) entry.under = step;
  }
  return left;
}

function foldPools({ rules, bearer, pooled, backpack }: Rating, entries: readonly Entry[], packed: boolean): Entry[] {
  const sums = packed ? backpack?.pooled : pooled;
  return rules.pools.flatMap((pool) => {
    if ("flat" in pool) return [];
    const members = entries.filter(
      ({ place, cost, packed: isPacked }) =>
        place && isPacked === packed && cost.n > 0n && rules.price(place.thing, !!bearer.carrier).pool === pool,
    );
    const cost = shareOut(pool, members, sums?.get(pool) ?? ZERO);
    return cost.gt(0) ? { line: otherLine(pool.name, cost, phrase("reason.together")), place: null, cost, packed } : [];
  });
}

function isBookkeeping({ id, name, load }: Line, { rules }: Rating): boolean {
  if (id !== null) return false;
  const isRounding = typeof name === "object" && name.key === "line.roundedUp";
  return load.s < 0n || isRounding || rules.pools.some((pool) => "step" in pool && pool.name === name);
}

/** What the worn backpack holds beyond its room, which counts in full. */
export const overflowOf = ({ backpack }: Rating): Fraction =>
  backpack ? greatest(ZERO, backpack.filled.sub(backpack.holds)) : ZERO;

/** With the overflow and any rounding up of the whole, those that are not packed add up to the load. */
export const entriesOf = remembered((rating: Rating): readonly Readonly<Entry>[] => {
  const places = new Map(rating.places.map((place) => [place.thing, place]));
  const entries = rating.lines.flatMap((line): Entry | [] => {
    if (isBookkeeping(line, rating)) return [];
    const place = (line.thing && places.get(line.thing)) ?? null;
    return { line, place, cost: line.load, packed: !!place?.root && place.root.thing === rating.backpack?.thing };
  });
  return [...entries, ...foldPools(rating, entries, false), ...foldPools(rating, entries, true)];
});
