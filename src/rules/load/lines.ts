/** The rows of a load, and the pools in which some of them are added up together. */
import { exact, type Fraction, maxOf, ONE, roundToStep, ZERO } from "../exact";
import type { PlacedThing } from "../gear/nesting";
import type { Thing } from "../gear/things";
import { type Phrase, phrase, type Text } from "../phrase";

/** One row of the sum. The rows add up to the load, so allowances and rounding are rows with a negative load. */
export interface LoadLine {
  /** The thing's or spell's id. */
  readonly id: string | null;
  readonly thing: Thing | null;
  readonly name: Text;
  readonly load: Fraction;
  readonly reason: Phrase;
}

/** One bearer's share of somebody who rides or is carried. */
export interface PassengerLine extends LoadLine {
  /** The passenger's UUID. */
  readonly passenger: string;
}

export const thingLine = (thing: Thing, load: Fraction, reason: Phrase): LoadLine => ({
  id: thing.id,
  thing,
  name: thing.name,
  load,
  reason,
});

/** A line that belongs to no item: Fatigue, an allowance, rounding. */
export const extraLine = (name: Text, load: Fraction, reason: Phrase): LoadLine => ({
  id: null,
  thing: null,
  name,
  load,
  reason,
});

const EXEMPT_REASONS = {
  dropped: phrase("reason.dropped"),
  droppedWith: phrase("reason.droppedWith"),
  weightless: phrase("reason.weightless"),
};

export const exemptLine = (thing: Thing, exemptReason: NonNullable<PlacedThing["exemptReason"]>): LoadLine =>
  thingLine(thing, ZERO, EXEMPT_REASONS[exemptReason]);

/** The line for the stack's pieces at `each`, with the multiplication in its reason if there are several. */
export function countedLine(thing: Thing, each: Fraction, why: Phrase): LoadLine {
  const { count } = thing;
  const reason = count.equals(1) ? why : phrase("reason.times", { why, count, each });
  return thingLine(thing, each.mul(count), reason);
}

export const kindName = ({ kind }: Pick<Thing, "kind">): Phrase => phrase(`kind.${kind}`);

/** Things that are counted together: their sum is rounded to a step, or any number of them cost one flat amount. */
export type Pool = { readonly name: Text } & (
  | {
      readonly round: "down" | "up";
      readonly step: Fraction /** So much of the sum costs nothing. */;
      readonly free?: Fraction;
    }
  | { readonly flat: Fraction }
);

/** The operations that add up a load. Ratings use exact fractions, and the hoard planner uses floats for speed. */
export interface Arithmetic<N> {
  from(value: Fraction): N;
  add(a: N, b: N): N;
  maxOf(a: N, b: N): N;
  isZero(value: N): boolean;
  roundToStep(step: N, value: N, round: "down" | "up"): N;
}

export const EXACT: Arithmetic<Fraction> = {
  from: (value) => value,
  add: (a, b) => a.add(b),
  maxOf,
  isZero: ({ n }) => n === 0n,
  roundToStep,
};

/** The load, from what is in no pool and each pool's sum in the ruleset's order. It must not fall as one of those rises. */
export type LoadFormula = <N>(math: Arithmetic<N>) => (unpooled: N, pooled: readonly N[]) => N;

/** What a stack adds to the sum of its pool. A flat pool counts units, since they have no cost of their own. */
export const amountInPool = (pool: Pool | null, load: Fraction, units: number): Fraction =>
  pool && "flat" in pool ? exact(units) : load;

function poolRule<N>(pool: Pool, math: Arithmetic<N>): (sum: N) => N {
  const [zero, size] = [math.from(ZERO), math.from("flat" in pool ? pool.flat : pool.step)];
  if ("flat" in pool) return (sum) => (math.isZero(sum) ? zero : size);
  if (!pool.free) return (sum) => math.roundToStep(size, sum, pool.round);
  const allowance = math.from(pool.free.neg());
  return (sum) => math.roundToStep(size, math.maxOf(zero, math.add(sum, allowance)), pool.round);
}

/** What a pool adds to a load. */
export const poolCost = (pool: Pool, sum: Fraction): Fraction => poolRule(pool, EXACT)(sum);

/** The usual formula: everything is added together, and may then be rounded up to a whole number. */
export const sumFormula =
  (pools: readonly Pool[], roundsUp = false): LoadFormula =>
  (math) => {
    const rules = pools.map((pool) => poolRule(pool, math));
    const [zero, one] = [math.from(ZERO), math.from(ONE)];
    return (unpooled, pooled) => {
      const load = rules.reduce((total, rule, index) => math.add(total, rule(pooled[index] ?? zero)), unpooled);
      return roundsUp ? math.roundToStep(one, load, "up") : load;
    };
  };
