import { exact, type Fraction, minOf, sum, ZERO } from "../../exact";
import type { Kind } from "../../gear/kinds";
import type { PlacedThing } from "../../gear/nesting";
import type { Thing } from "../../gear/things";
import { type LoadLine, thingLine } from "../../load/lines";
import { memoize } from "../../memoize";
import { phrase } from "../../phrase";
import { type OnusCost, weightOf } from "./costs";

export const MISSILES_PER_BOW = 30;

/** A stack, with what it costs before any allowance. */
export interface CostedStack {
  readonly place: PlacedThing;
  readonly cost: OnusCost;
  readonly line: LoadLine;
  /** Null where it counts nothing. */
  readonly role: OnusCost["role"];
}

/** A stack's line, where an allowance changes it. */
export type LineOverride = readonly [stack: CostedStack, line: LoadLine];

const WORN = phrase("reason.worn");

/** Outside any container, the heaviest piece of each kind that is worn costs nothing. */
export function freeWhatIsWorn(wearable: readonly CostedStack[]): LineOverride[] {
  const heaviest = new Map<Kind, CostedStack>();
  for (const stack of wearable) {
    const { thing, parent } = stack.place;
    if (parent || !stack.cost.oneFree) continue;
    const best = heaviest.get(thing.kind);
    const order = best ? weightOf(thing).compare(weightOf(best.place.thing)) : 1;
    if (order > 0 || (order === 0 && best?.cost.each.lt(stack.cost.each))) heaviest.set(thing.kind, stack);
  }
  return [...heaviest.values()].map((stack) => {
    const { place, cost, line } = stack;
    const reason = place.thing.count.equals(1) ? WORN : phrase("reason.oneWorn", { why: line.reason });
    return [stack, thingLine(place.thing, line.load.sub(cost.each), reason)];
  });
}

/** However many items say so, a character is Staggered once. */
export const staggerOnce = (staggered: readonly CostedStack[]): LineOverride[] =>
  staggered
    .filter(({ place }) => place.thing.count.gte(1))
    .map((stack, at) => [
      stack,
      thingLine(stack.place.thing, at > 0 ? ZERO : stack.cost.each, phrase("reason.staggered")),
    ]);

export const isArchery = ({ role }: CostedStack): boolean => role === "bow" || role === "ammunition";

/** Bows and ammunition, with the lines of the stacks that are freed and the Burthen that this saves. */
export interface Archery {
  readonly stacks: readonly CostedStack[];
  readonly freed: readonly LineOverride[];
  readonly saved: Fraction;
}

const wholeStackFreed = memoize((thing: Thing) => thingLine(thing, ZERO, phrase("reason.freed")));

function freedLine({ place, line }: CostedStack, saving: Fraction): LoadLine {
  if (saving.equals(line.load)) return wholeStackFreed(place.thing);
  const partly = phrase("reason.partlyFreed", { why: line.reason, freed: saving });
  return thingLine(place.thing, line.load.sub(saving), partly);
}

const isQuiver = ({ place }: CostedStack): boolean => place.thing.kind === "quiver";
const isMissile = (stack: CostedStack): boolean => !isQuiver(stack);
const countOf = (stacks: readonly CostedStack[]): Fraction => sum(stacks.map(({ place }) => place.thing.count));

/** Each bow frees a quiver and its missiles, the heaviest first, and at most 1 Burthen of them. */
export function archeryAllowance(stacks: readonly CostedStack[]): Archery {
  const bows = countOf(stacks.filter(({ role }) => role === "bow"));
  const ammunition = stacks.filter(({ role }) => role === "ammunition");
  const pieces = { quiver: bows, missile: bows.mul(exact(MISSILES_PER_BOW)) };
  // Most archers are within their allowance, and adding up is far quicker than allotting it stack by stack.
  const all = sum(ammunition.map(({ line }) => line.load));
  if (
    bows.n > 0n &&
    all.lte(bows) &&
    countOf(ammunition.filter(isQuiver)).lte(pieces.quiver) &&
    countOf(ammunition.filter(isMissile)).lte(pieces.missile)
  ) {
    return { stacks, freed: ammunition.map((stack) => [stack, wholeStackFreed(stack.place.thing)]), saved: all };
  }
  const freed: LineOverride[] = [];
  let burthen = bows;
  for (const stack of ammunition.sort((a, b) => b.cost.eachAsNumber - a.cost.eachAsNumber)) {
    if (burthen.n === 0n) break;
    const kind = isQuiver(stack) ? "quiver" : "missile";
    if (pieces[kind].n === 0n) continue;
    const taken = minOf(pieces[kind], stack.place.thing.count);
    const saving = minOf(burthen, taken.mul(stack.cost.each));
    pieces[kind] = pieces[kind].sub(taken);
    burthen = burthen.sub(saving);
    freed.push([stack, freedLine(stack, saving)]);
  }
  return { stacks, freed, saved: bows.sub(burthen) };
}
