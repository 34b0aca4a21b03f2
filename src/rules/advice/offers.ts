/** What Lighten may set down, in the order in which its owner would part with it. */
import type { Rating } from "../assess";
import { isSetDown, type Place } from "../gear/nesting";
import { isInUse, isMovable, type Portion, worthOf } from "../gear/stacks";
import type { Thing } from "../gear/things";

/** What the player would sooner be without. */
export const FIRSTS = ["treasure", "gear"] as const;

export type First = (typeof FIRSTS)[number];

/** A whole stack that could be set down. */
export interface Offer extends Portion {
  readonly place: Place;
  /** The load of one unit, without any contents. Allowances and rounding may make the real relief less. */
  readonly each: number;
}

/** An offer while its contents are added up. */
interface Weighed extends Offer {
  /** The latest turn of anything in it. */
  turn: number;
  /** How many levels of contents it has. */
  levels: number;
  kept: boolean;
  relief: number;
}

function turnOf(thing: Thing, first: First, { bearer }: Rating): number {
  const inUse = isInUse(thing, bearer);
  if (first === "gear") return thing.treasure ? 2 : Number(inUse);
  return inUse ? 2 : Number(!thing.treasure);
}

/** A weightless bag may count for what is in it all the same, if it is too full or grows heavier as it fills. */
const isInSpillingBag = ({ spared, parent }: Place): boolean =>
  spared === "weightless" && parent !== null && (parent.thing.capacity?.spills === true || isInSpillingBag(parent));

/** Each stack's part of the load. Those that cost one flat amount together have equal parts of it. */
function loadsOf({ lines, places, rules, bearer }: Rating): Map<Thing | null, number> {
  const loads = new Map(lines.map(({ thing, load }) => [thing, load.valueOf()]));
  for (const { thing } of places.filter(isInSpillingBag)) loads.set(thing, rules.price(thing).line.load.valueOf());
  for (const pool of rules.pools) {
    if (!("flat" in pool)) continue;
    const pooled = places.filter(({ thing, spared }) => !spared && rules.price(thing, !!bearer.carrier).pool === pool);
    for (const { thing } of pooled) loads.set(thing, pool.flat.valueOf() / pooled.length);
  }
  return loads;
}

const isKept = (place: Place | null): boolean => place !== null && (place.thing.keep || isKept(place.parent));

/** The cheapest for its load comes first, and a container only after all that is in it. */
export function offersOf(rating: Rating, first: First): Offer[] {
  const loads = loadsOf(rating);
  const offers = new Map<Place, Weighed>();
  for (const place of rating.places) {
    const { thing, spared } = place;
    if ((spared && !isInSpillingBag(place)) || !isMovable(thing) || thing.units === 0) continue;
    const each = (loads.get(thing) ?? 0) / thing.units;
    offers.set(place, { thing, units: thing.units, place, each, turn: 0, levels: 0, kept: false, relief: 0 });
  }
  for (const place of rating.places) {
    const [turn, kept] = [
      turnOf(place.thing, first, rating),
      !isSetDown(place) && (isKept(place) || rating.bearer.aids.includes(place.thing.id)),
    ];
    for (let outer: Place | null = place; outer; outer = outer.parent) {
      const offer = offers.get(outer);
      if (!offer) continue;
      offer.turn = Math.max(offer.turn, turn);
      offer.levels = Math.max(offer.levels, place.depth - outer.depth);
      offer.kept ||= kept;
      offer.relief += loads.get(place.thing) ?? 0;
    }
  }
  return [...offers.values()]
    .filter(({ relief, kept }) => relief > 0 && !kept)
    .map((offer) => ({ ...offer, price: (worthOf(offer.thing) * offer.units) / offer.relief }))
    .sort((a, b) => a.turn - b.turn || a.levels - b.levels || a.price - b.price || b.relief - a.relief);
}
