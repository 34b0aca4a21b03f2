/** Who eats and drinks what in a camp. */

import { exact, type Fraction, minOf, ONE, sum, ZERO } from "../exact";
import { isSetDown, nest, type PlacedThing } from "../gear/nesting";
import { type Thing, withUnits } from "../gear/things";
import type { Rating } from "../load/assess";

export type Provision = "food" | "water";

/** Somebody whose things the party can draw on. */
export interface ProvisionSource<Who> {
  readonly who: Who;
  readonly things: readonly Thing[];
  readonly rating: Rating | null;
}

/** What a camp takes from one stack. */
export interface StackUse<Who> {
  readonly from: Who;
  readonly place: PlacedThing;
  units: number;
  /** What is left of the last unit, such as a week's rations that were opened. */
  daysOver: Fraction;
}

export interface Meal<Who> {
  readonly eater: Who;
  readonly draws: readonly StackUse<Who>[];
  readonly short: boolean;
}

const daysOf = ({ count, size }: Thing): Fraction => count.mul(size);

export const daysInUnit = (thing: Thing): Fraction => daysOf(thing).div(thing.units);

const carriedStacks = ({ things }: ProvisionSource<unknown>, kind: Provision): PlacedThing[] =>
  nest(things).places.filter((place) => place.thing.kind === kind && daysOf(place.thing).gt(0) && !isSetDown(place));

/** For one person. */
export const daysCarried = (sources: readonly ProvisionSource<unknown>[], kind: Provision): Fraction =>
  sum(sources.flatMap((source) => carriedStacks(source, kind).map(({ thing }) => daysOf(thing))));

/** Supplies come from carriers first, then from whoever is most heavily loaded for their first tier's limit. */
function unloadPriority(rating: Rating | null, draws: readonly StackUse<unknown>[]): [number, number] {
  if (!rating) return [0, 0];
  const isCarrier = rating.input.carrier !== null;
  const relief = draws.map(({ place: { thing }, units }) =>
    rating.rules.cost(thing, isCarrier).line.load.mul(units).div(thing.units),
  );
  return [
    Number(isCarrier),
    rating.load.sub(sum(relief)).valueOf() / Math.max(1, rating.bands[0]?.limit?.valueOf() ?? 1),
  ];
}

/** A day's worth for each eater in turn, for as long as it lasts. */
export function planMeals<Who>(
  eaters: readonly Who[],
  sources: readonly ProvisionSource<Who>[],
  kind: Provision,
): Meal<Who>[] {
  const stores = sources.map((source) => ({
    rating: source.rating,
    // Single days first, so that a week's rations are opened last.
    draws: carriedStacks(source, kind)
      .toSorted((a, b) => daysInUnit(a.thing).compare(daysInUnit(b.thing)))
      .map((place): StackUse<Who> => ({ from: source.who, place, units: 0, daysOver: ZERO })),
  }));

  /** What is open is finished first. */
  function next(): StackUse<Who> | undefined {
    const ranked = stores
      .map(({ rating, draws }) => ({ draws, rank: unloadPriority(rating, draws) }))
      .sort((a, b) => b.rank[0] - a.rank[0] || b.rank[1] - a.rank[1])
      .flatMap(({ draws }) => draws);
    return (
      ranked.find(({ daysOver }) => daysOver.gt(0)) ?? ranked.find(({ units, place }) => units < place.thing.units)
    );
  }

  return eaters.map((eater) => {
    const draws: StackUse<Who>[] = [];
    let hunger = ONE;
    for (let draw = next(); draw && hunger.gt(0); draw = next()) {
      const each = daysInUnit(draw.place.thing);
      const wanted = Math.max(0, hunger.sub(draw.daysOver).div(each).ceil().valueOf());
      const units = Math.min(wanted, draw.place.thing.units - draw.units);
      const served = draw.daysOver.add(each.mul(exact(units)));
      const eaten = minOf(hunger, served);
      Object.assign(draw, { units: draw.units + units, daysOver: served.sub(eaten) });
      hunger = hunger.sub(eaten);
      draws.push(draw);
    }
    return { eater, draws, short: hunger.gt(0) };
  });
}

/** Ends the id of an opened bundle's remainder, which has no item until the journey is written. */
const OPENED = "/opened";

/** One holder's things as a camp leaves them, for planning the next camp. */
export function thingsAfterMeals(things: readonly Thing[], draws: readonly StackUse<unknown>[]): readonly Thing[] {
  if (draws.length === 0) return things;
  const kept = things.flatMap((thing) => {
    const left = thing.units - (draws.find(({ place }) => place.thing === thing)?.units ?? 0);
    return left === 0 && thing.units > 0 ? [] : withUnits(thing, left);
  });
  const opened = draws.flatMap(({ place: { thing }, daysOver }): Thing | [] => {
    const count = daysOver.floor();
    const cn = (thing.typedCn ?? thing.cn).div(thing.size);
    const typed = { typedCn: null, typedBurthen: null, typedSlots: null };
    return count.gt(0)
      ? { ...thing, ...typed, id: thing.id + OPENED, count, size: ONE, units: count.valueOf(), cn }
      : [];
  });
  return [...kept, ...opened];
}

/** Adds a camp's draws to those of the camps before, as one use of each stack that the first camp found. */
export function totalUse<Who>(before: readonly StackUse<Who>[], draws: readonly StackUse<Who>[]): StackUse<Who>[] {
  const totals = before.map((use) => ({ ...use }));
  for (const { from, place, units, daysOver } of draws) {
    const { id } = place.thing;
    const total = totals.find((use) => use.from === from && [id, id.replace(OPENED, "")].includes(use.place.thing.id));
    if (!total) totals.push({ from, place, units, daysOver: daysOver.floor() });
    else if (id.endsWith(OPENED)) total.daysOver = total.daysOver.sub(units);
    else Object.assign(total, { units: total.units + units, daysOver: total.daysOver.add(daysOver.floor()) });
  }
  return totals;
}
