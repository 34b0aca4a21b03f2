import { exact, type Fraction, least, sum, ZERO } from "../../exact";
import type { Kind } from "../../gear/kinds";
import type { Place } from "../../gear/nesting";
import type { Thing } from "../../gear/things";
import { phrase } from "../../phrase";
import { remembered } from "../../remembered";
import { lineFor } from "../lines";
import type { Line } from "../ruleset";
import { type OnusPrice, weightOf } from "./prices";

export const MISSILES_PER_BOW = 30;

/** A stack, with what it costs before any allowance. */
export interface Carried {
  readonly place: Place;
  readonly price: OnusPrice;
  readonly line: Line;
  /** Null where it counts nothing. */
  readonly part: OnusPrice["part"];
}

/** A stack's line, where an allowance changes it. */
export type Amended = readonly [stack: Carried, line: Line];

const WORN = phrase("reason.worn");

/** Outside any container, the heaviest piece of each kind that is worn costs nothing. */
export function freeWhatIsWorn(wearable: readonly Carried[]): Amended[] {
  const heaviest = new Map<Kind, Carried>();
  for (const carried of wearable) {
    const { thing, parent } = carried.place;
    if (parent || !carried.price.oneFree) continue;
    const rival = heaviest.get(thing.kind);
    const order = rival ? weightOf(thing).compare(weightOf(rival.place.thing)) : 1;
    if (order > 0 || (order === 0 && rival?.price.each.lt(carried.price.each))) heaviest.set(thing.kind, carried);
  }
  return [...heaviest.values()].map((carried) => {
    const { place, price, line } = carried;
    const reason = place.thing.count.equals(1) ? WORN : phrase("reason.oneWorn", { why: line.reason });
    return [carried, lineFor(place.thing, line.load.sub(price.each), reason)];
  });
}

/** However many items say so, a character is Staggered once. */
export const staggerOnce = (staggered: readonly Carried[]): Amended[] =>
  staggered
    .filter(({ place }) => place.thing.count.gte(1))
    .map((carried, at) => [
      carried,
      lineFor(carried.place.thing, at > 0 ? ZERO : carried.price.each, phrase("reason.staggered")),
    ]);

export const isArchery = ({ part }: Carried): boolean => part === "bow" || part === "ammunition";

/** Bows and ammunition, with the lines of the stacks that are freed and the Burthen that this saves. */
export interface Archery {
  readonly stacks: readonly Carried[];
  readonly freed: readonly Amended[];
  readonly saved: Fraction;
}

const wholeStackFreed = remembered((thing: Thing) => lineFor(thing, ZERO, phrase("reason.freed")));

function freedLine({ place, line }: Carried, saving: Fraction): Line {
  if (saving.equals(line.load)) return wholeStackFreed(place.thing);
  const partly = phrase("reason.partlyFreed", { why: line.reason, freed: saving });
  return lineFor(place.thing, line.load.sub(saving), partly);
}

const isQuiver = ({ place }: Carried): boolean => place.thing.kind === "quiver";
const isMissile = (stack: Carried): boolean => !isQuiver(stack);
const countOf = (stacks: readonly Carried[]): Fraction => sum(stacks.map(({ place }) => place.thing.count));

/** Each bow frees a quiver and its missiles, the heaviest first, and at most 1 Burthen of them. */
export function archeryOf(stacks: readonly Carried[]): Archery {
  const bows = countOf(stacks.filter(({ part }) => part === "bow"));
  const ammunition = stacks.filter(({ part }) => part === "ammunition");
  const pieces = { quiver: bows, missile: bows.mul(exact(MISSILES_PER_BOW)) };
  // Most archers are within their allowance, and adding up is far quicker than dealing it out.
  const all = sum(ammunition.map(({ line }) => line.load));
  if (
    bows.n > 0n &&
    all.lte(bows) &&
    countOf(ammunition.filter(isQuiver)).lte(pieces.quiver) &&
    countOf(ammunition.filter(isMissile)).lte(pieces.missile)
  ) {
    return { stacks, freed: ammunition.map((stack) => [stack, wholeStackFreed(stack.place.thing)]), saved: all };
  }
  const freed: Amended[] = [];
  let burthen = bows;
  for (const stack of ammunition.sort((a, b) => b.price.roughly - a.price.roughly)) {
    if (burthen.n === 0n) break;
    const kind = isQuiver(stack) ? "quiver" : "missile";
    if (pieces[kind].n === 0n) continue;
    const taken = least(pieces[kind], stack.place.thing.count);
    const saving = least(burthen, taken.mul(stack.price.each));
    pieces[kind] = pieces[kind].sub(taken);
    burthen = burthen.sub(saving);
    freed.push([stack, freedLine(stack, saving)]);
  }
  return { stacks, freed, saved: bows.sub(burthen) };
}
