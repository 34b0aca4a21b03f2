import { type Fraction, roundToStep, ZERO } from "../exact";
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

/** This bearer's part of somebody who rides or is carried. */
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

export const exemptLine = (thing: Thing, spared: NonNullable<PlacedThing["exemptReason"]>): LoadLine =>
  thingLine(thing, ZERO, EXEMPT_REASONS[spared]);

/** The line for the stack's pieces at `each`, which shows the multiplication where there is one. */
export function countedLine(thing: Thing, each: Fraction, why: Phrase): LoadLine {
  const { count } = thing;
  const reason = count.equals(1) ? why : phrase("reason.times", { why, count, each });
  return thingLine(thing, each.mul(count), reason);
}

export const kindName = ({ kind }: Pick<Thing, "kind">): Phrase => phrase(`kind.${kind}`);

/** Things that are counted together: their sum is rounded to a step, or any number of them cost one flat amount. */
export type Pool = { readonly name: Text } & (
  | { readonly round: "down" | "up"; readonly step: Fraction }
  | { readonly flat: Fraction }
);

/** What a pool adds to a load. The sum of a flat one is the units of its stacks. */
export function poolCost(pool: Pool, sum: Fraction): Fraction {
  if (sum.n === 0n) return ZERO;
  if ("flat" in pool) return pool.flat;
  if (sum.d === 1n && pool.step.n === 1n) return sum;
  return roundToStep(pool.step, sum, pool.round);
}
