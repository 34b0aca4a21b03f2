import { loadWith, type Rating } from "./assess";
import { ZERO } from "./exact";
import { fewest } from "./fewest";
import { isInside, type Place } from "./nesting";
import { type Band, bandFor, fits } from "./ruleset";
import { isInUse, isMovable, type Portion, withUnits, worthOf } from "./stacks";

export interface Lightening {
  readonly setDown: readonly Portion[];
  /** Where that gets the bearer: the next lighter band, or a lighter one still. */
  readonly band: Band;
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

/** Whole stacks, and whole containers, in the order in which their owner would part with them. */
function cheapestFirst(rating: Rating): Portion[] {
  const carried = rating.places.filter(({ thing, spared }) => !spared && isMovable(thing) && thing.units > 0);
  const containers = new Set(rating.places.map(({ parent }) => parent));
  const loads = new Map(rating.lines.map(({ thing, load }) => [thing, load]));

  function offer(place: Place) {
    const portion = { thing: place.thing, units: place.thing.units };
    const holds = containers.has(place);
    const goes = [place, ...(holds ? rating.places.filter((other) => isInside(other, place)) : [])];
    const alone = holds ? rating.load.sub(loadWithout(rating, [portion])) : ZERO;
    // A container that saves nothing by itself may still have to go, as when a spare backpack would be worn instead.
    const relief = alone.gt(0) ? alone : loads.get(place.thing);
    const worth = goes.reduce((gold, { thing }) => gold + worthOf(thing) * thing.units, 0);
    const inUse = goes.some(({ thing }) => isInUse(thing, rating.bearer));
    return { portion, inUse, worth, relief: Number(relief ?? 0) };
  }

  return carried
    .map(offer)
    .filter(({ relief }) => relief > 0)
    .sort((a, b) => Number(a.inUse) - Number(b.inUse) || a.worth / a.relief - b.worth / b.relief || b.relief - a.relief)
    .map(({ portion }) => portion);
}

/** The least to set down to reach the next lighter tier. Null in the lightest, or if nothing would get there. */
export function lighten(rating: Rating): Lightening | null {
  const goal = rating.bands[rating.bands.findIndex(({ tier }) => tier === rating.tier) - 1];
  if (!goal) return null;
  const reaches = (portions: readonly Portion[]) => fits(loadWithout(rating, portions), goal);
  const offers = cheapestFirst(rating);
  if (!reaches(offers)) return null;

  const needed = fewest(offers.length, (count) => reaches(offers.slice(0, count)));
  let chosen = offers.slice(0, needed);
  // The last stack may have overshot, so take back all that can be spared, dearest first.
  for (const offer of chosen.toReversed()) {
    const others = chosen.filter((portion) => portion !== offer);
    const units = fewest(offer.units, (count) => reaches([...others, { ...offer, units: count }]));
    chosen = units ? chosen.map((portion) => (portion === offer ? { ...offer, units } : portion)) : others;
  }
  return { setDown: chosen, band: bandFor(loadWithout(rating, chosen), rating.bands) };
}
