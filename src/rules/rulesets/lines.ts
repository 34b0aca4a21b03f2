import { type Fraction, ZERO } from "../exact";
import type { Place } from "../gear/nesting";
import type { Thing } from "../gear/things";
import { type Phrase, phrase, type Text } from "../phrase";
import type { Line } from "./ruleset";

export const lineFor = (thing: Thing, load: Fraction, reason: Phrase): Line => ({
  id: thing.id,
  thing,
  name: thing.name,
  load,
  reason,
});

/** A line that belongs to no item: Fatigue, an allowance, rounding. */
export const otherLine = (name: Text, load: Fraction, reason: Phrase): Line => ({
  id: null,
  thing: null,
  name,
  load,
  reason,
});

const SPARED = {
  dropped: phrase("reason.dropped"),
  droppedWith: phrase("reason.droppedWith"),
  weightless: phrase("reason.weightless"),
};

export const sparedLine = (thing: Thing, why: NonNullable<Place["spared"]>): Line => lineFor(thing, ZERO, SPARED[why]);

/** The line for the stack's pieces at `each`, which shows the multiplication where there is one. */
export function countedLine(thing: Thing, each: Fraction, why: Phrase): Line {
  const { count } = thing;
  const reason = count.equals(1) ? why : phrase("reason.times", { why, count, each });
  return lineFor(thing, each.mul(count), reason);
}

export const kindName = ({ kind }: Pick<Thing, "kind">): Phrase => phrase(`kind.${kind}`);
