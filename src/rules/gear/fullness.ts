/** How full containers are. That is a matter of weight, so it is in cn and the same under every ruleset. */
import { type Fraction, greatest, ONE, sum, ZERO } from "../exact";
import { remembered, sameList } from "../remembered";
import { isSetDown, type Place } from "./nesting";
import type { Capacity, Thing } from "./things";

export interface Fullness {
  readonly place: Place;
  /** What is directly inside it, and would be picked up with it. */
  readonly contents: readonly Place[];
  /** Of those contents that have something in them. */
  readonly nested: readonly Fullness[];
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

function fill(place: Place, contents: readonly Place[], nested: readonly Fullness[]): Fullness {
  const { capacity } = place.thing;
  const filled = sum([...contents.map(({ thing }) => cnInside(thing, capacity)), ...nested.map(passedOn)]);
  return { place, contents, nested, filled, over: capacity ? greatest(ZERO, filled.sub(capacity.cn)) : ZERO };
}

/** Most changes leave most containers as they were. */
const lastFilled = new WeakMap<Place, Fullness>();

/** Of each thing that has something in it, innermost first. */
export function fullnessAmong(places: readonly Place[]): Fullness[] {
  const holders: { place: Place; contents: Place[]; nested: Fullness[] }[] = [];
  const holderAt = new Array<(typeof holders)[number] | undefined>(places.length);
  for (const place of places) {
    const { parent, spared } = place;
    if (!parent || spared === "dropped" || holderAt[parent.at]?.contents.push(place)) continue;
    const holder = { place: parent, contents: [place], nested: [] };
    holderAt[parent.at] = holder;
    holders.push(holder);
  }
  holders.sort((a, b) => b.place.depth - a.place.depth);
  return holders.map(({ place, contents, nested }) => {
    let fullness = lastFilled.get(place);
    if (!fullness || !sameList(fullness.contents, contents) || !sameList(fullness.nested, nested)) {
      fullness = fill(place, contents, nested);
      lastFilled.set(place, fullness);
    }
    if (place.parent && place.spared !== "dropped") holderAt[place.parent.at]?.nested.push(fullness);
    return fullness;
  });
}

/** The same, by each thing's id. */
export const fullnessOf = remembered(
  (places: readonly Place[]): ReadonlyMap<string, Fullness> =>
    new Map(fullnessAmong(places).map((fullness) => [fullness.place.thing.id, fullness])),
);

/** The cn for which a container still has room. Null if nothing says what it holds. */
export function roomIn({ id, capacity }: Thing, places: readonly Place[]): Fraction | null {
  return capacity && greatest(ZERO, capacity.cn.sub(fullnessOf(places).get(id)?.filled ?? 0));
}

/** Rounded up, so that a container with too much in it is never 100% full. */
export const percentFull = (filled: Fraction, holds: Fraction): number =>
  filled.mul(100).div(greatest(ONE, holds)).ceil().valueOf();

/** The containers that are carried with too much in them. */
export const overfull = (places: readonly Place[]): Fullness[] =>
  fullnessAmong(places).filter(({ place, over }) => over.n > 0n && !isSetDown(place));
