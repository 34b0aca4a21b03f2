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

/** A carried stack while its cost is worked out. */
export interface Carried {
  readonly place: Place;
  readonly price: OnusPrice;
  line: Line;
}

const WORN = phrase("reason.worn");

/** Outside any container, the heaviest piece of each kind that is worn costs nothing. */
export function freeWhatIsWorn(wearable: readonly Carried[]): void {
  const heaviest = new Map<Kind, Carried>();
  for (const carried of wearable) {
    const { thing, parent } = carried.place;
    if (parent || !carried.price.oneFree) continue;
    const rival = heaviest.get(thing.kind);
    const order = rival ? weightOf(thing).compare(weightOf(rival.place.thing)) : 1;
    if (order > 0 || (order === 0 && rival?.price.each.lt(carried.price.each))) heaviest.set(thing.kind, carried);
  }
  for (const carried of heaviest.values()) {
    const { thing } = carried.place;
    const reason = thing.count.equals(1) ? WORN : phrase("reason.oneWorn", { why: carried.line.reason });
    carried.line = lineFor(thing, carried.line.load.sub(carried.price.each), reason);
  }
}

/** However many items say so, a character is Staggered once. Tells whether any item did. */
export function staggerOnce(staggered: readonly Carried[]): boolean {
  let counted = false;
  for (const carried of staggered) {
    const { thing } = carried.place;
    if (thing.count.lt(1)) continue;
    carried.line = lineFor(thing, counted ? ZERO : carried.price.each, phrase("reason.staggered"));
    counted = true;
  }
  return counted;
}

/** The Burthen that these bows free from each stack of ammunition, which must be given heaviest first. */
export function freedAmmunition(bows: readonly Carried[], ammunition: readonly Carried[]): Map<Carried, Fraction> {
  const freed = new Map<Carried, Fraction>();
  const count = sum(bows.map(({ place }) => place.thing.count));
  const pieces = { quiver: count, missile: count.mul(exact(MISSILES_PER_BOW)) };
  // Most archers are within their allowance, and adding up is far quicker than dealing it out.
  const within = (kind: keyof typeof pieces) =>
    sum(ammunition.map(({ place: { thing } }) => (thing.kind === kind ? thing.count : ZERO))).lte(pieces[kind]);
  if (
    count.n > 0n &&
    sum(ammunition.map(({ price }) => price.line.load)).lte(count) &&
    within("quiver") &&
    within("missile")
  ) {
    for (const carried of ammunition) freed.set(carried, carried.price.line.load);
    return freed;
  }
  let burthen = count;
  for (const carried of ammunition) {
    if (burthen.n === 0n) break;
    const kind = carried.place.thing.kind === "quiver" ? "quiver" : "missile";
    if (pieces[kind].n === 0n) continue;
    const taken = least(pieces[kind], carried.place.thing.count);
    const saving = least(burthen, taken.mul(carried.price.each));
    pieces[kind] = pieces[kind].sub(taken);
    burthen = burthen.sub(saving);
    freed.set(carried, saving);
  }
  return freed;
}

const wholeStackFreed = remembered((thing: Thing) => lineFor(thing, ZERO, phrase("reason.freed")));

export function freedLine({ place, line }: Carried, saving: Fraction): Line {
  if (saving === line.load || saving.equals(line.load)) return wholeStackFreed(place.thing);
  const partly = phrase("reason.partlyFreed", { why: line.reason, freed: saving });
  return lineFor(place.thing, line.load.sub(saving), partly);
}
