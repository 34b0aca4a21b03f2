/** How full containers are. That is a matter of weight, so it is in cn and the same under every ruleset. */
import { type Fraction, greatest, sum, ZERO } from "../exact";
import { remembered } from "../remembered";
import { isSetDown, type Place } from "./nesting";
import type { Capacity, Thing } from "./things";

export interface Fullness {
  readonly place: Place;
  /** What is directly inside it, and would be picked up with it. */
  readonly contents: readonly Place[];
  /** In cn, at any depth. */
  readonly filled: Fraction;
  /** What is beyond its capacity. 0 if it has none. */
  readonly over: Fraction;
}

const stackCn = remembered(({ typedCn, cn, count }: Thing) => (typedCn ?? cn).mul(count));

/** The room that a stack takes up in a container, without what is inside the stack itself. */
export const cnInside = (thing: Thing, capacity: Capacity | null): Fraction =>
  capacity && thing.kind === "coin" && !thing.typedCn ? capacity.coin.mul(thing.count) : stackCn(thing);

/** What of its contents a container passes on to whatever holds it. */
function passedOn({ place: { thing }, filled, over }: Fullness): Fraction {
  if (!thing.weightless) return filled;
  return thing.capacity?.spills ? over : ZERO;
}

/** For each thing that has something in it, by its id, innermost first. */
export const fullnessOf = remembered((places: readonly Place[]): ReadonlyMap<string, Fullness> => {
  const inside = new Map<Place, Place[]>();
  for (const place of places) {
    if (place.parent && place.spared !== "dropped" && !inside.get(place.parent)?.push(place)) {
      inside.set(place.parent, [place]);
    }
  }
  const all = new Map<string, Fullness>();
  for (const [place, contents] of [...inside].sort(([a], [b]) => b.depth - a.depth)) {
    const { id, capacity } = place.thing;
    const weights = contents.map(({ thing }) => cnInside(thing, capacity));
    for (const { thing } of all.size > 0 ? contents : []) {
      const nested = all.get(thing.id);
      if (nested) weights.push(passedOn(nested));
    }
    const filled = sum(weights);
    all.set(id, { place, contents, filled, over: capacity ? greatest(ZERO, filled.sub(capacity.cn)) : ZERO });
  }
  return all;
});

/** The cn for which a container still has room. Null if nothing says what it holds. */
export function roomIn({ id, capacity }: Thing, places: readonly Place[]): Fraction | null {
  return capacity && greatest(ZERO, capacity.cn.sub(fullnessOf(places).get(id)?.filled ?? 0));
}

/** The containers that are carried with too much in them. */
export const overfull = (places: readonly Place[]): Fullness[] =>
  [...fullnessOf(places).values()].filter(({ place, over }) => over.n > 0n && !isSetDown(place));
