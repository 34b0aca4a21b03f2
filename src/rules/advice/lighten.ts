import { loadWith, type Rating } from "../assess";
import { least } from "../exact";
import { fewest } from "../fewest";
import type { Place } from "../gear/nesting";
import { isInUse, isMovable, type Portion, withUnits, worthOf } from "../gear/stacks";
import type { Thing } from "../gear/things";
import { type Band, bandFor, fits } from "../rulesets/ruleset";

export interface Lightening {
  readonly setDown: readonly Portion[];
  /** Where that gets the bearer: the next lighter band, or a lighter one still. */
  readonly band: Band;
}

/** A whole stack that could be set down. The totals include what is in it. */
interface Offer extends Portion {
  readonly place: Place;
  /** The load of one unit, without any contents. */
  readonly each: number;
  holds: boolean;
  inUse: boolean;
  worth: number;
  relief: number;
}

function loadWithout(rating: Rating, portions: readonly Portion[]) {
  const taken = new Map(portions.map(({ thing, units }) => [thing, units]));
  const left = rating.bearer.things.map((thing) => {
    const units = taken.get(thing);
    if (!units) return thing;
    return units === thing.units ? { ...thing, dropped: true } : withUnits(thing, thing.units - units);
  });
  return loadWith(rating, left);
}

/** Each stack's part of the load. Those that cost one flat amount together have equal parts of it. */
function loadsOf({ lines, places, rules, bearer }: Rating): Map<Thing | null, number> {
  const loads = new Map(lines.map(({ thing, load }) => [thing, load.valueOf()]));
  for (const pool of rules.pools) {
    if (!("flat" in pool)) continue;
    const pooled = places.filter(({ thing, spared }) => !spared && rules.price(thing, !!bearer.carrier).pool === pool);
    for (const { thing } of pooled) loads.set(thing, pool.flat.valueOf() / pooled.length);
  }
  return loads;
}

/** Whole stacks, and whole containers, in the order in which their owner would part with them. */
function cheapestFirst(rating: Rating): Offer[] {
  const { places, bearer, backpack } = rating;
  const loads = loadsOf(rating);
  const offers = new Map<Place, Offer>();
  for (const place of places) {
    const { thing, spared } = place;
    if (spared || !isMovable(thing) || thing.units === 0) continue;
    const each = (loads.get(thing) ?? 0) / thing.units;
    const relief = thing === backpack?.thing ? -least(backpack.filled, backpack.holds).valueOf() : 0;
    offers.set(place, { thing, units: thing.units, place, each, holds: false, inUse: false, worth: 0, relief });
  }
  for (const place of places) {
    const { thing } = place;
    for (let outer: Place | null = place; outer; outer = outer.parent) {
      const offer = offers.get(outer);
      if (!offer) continue;
      offer.holds ||= outer !== place;
      offer.inUse ||= isInUse(thing, bearer);
      offer.worth += worthOf(thing) * thing.units;
      offer.relief += loads.get(thing) ?? 0;
    }
  }
  return [...offers.values()]
    .filter(({ relief }) => relief > 0)
    .sort(
      (a, b) => Number(a.inUse) - Number(b.inUse) || a.worth / a.relief - b.worth / b.relief || b.relief - a.relief,
    );
}

/** Stacks that count in the same way, so that where one cannot be kept no heavier one can. Null if others sway it. */
function sortOf({ thing, place: { root } }: Offer, { rules, bearer }: Rating): string | null {
  const { swayed, pool } = rules.price(thing, !!bearer.carrier);
  return swayed ? null : [pool && rules.pools.indexOf(pool), root?.thing.kind === "backpack" && root.thing.id].join();
}

/** Keeps all that it can of the offers, dearest first. Each `reaches` weighs everything, so it asks seldom. */
function leastOf(
  rating: Rating,
  offers: readonly Offer[],
  reaches: (portions: readonly Portion[]) => boolean,
): Portion[] {
  const going = new Map(offers.map((offer) => [offer.place, offer.units]));
  const goesWithContainer = ({ parent }: Place): boolean =>
    parent !== null && (going.get(parent) === parent.thing.units || goesWithContainer(parent));
  const lightestRefused = new Map<string | null, number>();
  const chosen: Portion[] = [];
  const enough = (count: number, ...more: Portion[]) => reaches([...offers.slice(0, count), ...more, ...chosen]);

  let needed = offers.length;
  for (const [index, offer] of [...offers.entries()].reverse()) {
    const { thing, place, each } = offer;
    const sort = sortOf(offer, rating);
    let units = index >= needed || goesWithContainer(place) ? 0 : offer.units;
    if (units && each < (lightestRefused.get(sort) ?? Infinity)) {
      if (enough(index, { thing, units: units - 1 }))
        units = fewest(units - 1, (some) => enough(index, { thing, units: some }));
      if (!units) needed = fewest(index, enough);
      else if (sort !== null && !offer.holds) lightestRefused.set(sort, each);
    }
    going.set(place, units);
    if (units) chosen.push({ thing, units });
  }
  return chosen.reverse();
}

/** The least to set down to reach the next lighter tier. Null in the lightest, or if nothing would get there. */
export function lighten(rating: Rating): Lightening | null {
  const goal = rating.bands[rating.bands.indexOf(rating.band) - 1];
  if (!goal) return null;
  const reaches = (portions: readonly Portion[]) => fits(loadWithout(rating, portions), goal);
  const offers = cheapestFirst(rating);
  if (!reaches(offers)) return null;

  const needed = fewest(offers.length, (count) => reaches(offers.slice(0, count)));
  // The last stack may have overshot.
  const setDown = leastOf(rating, offers.slice(0, needed), reaches);
  return { setDown, band: bandFor(loadWithout(rating, setDown), rating.bands) };
}
