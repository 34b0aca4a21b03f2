import { type Phrase, phrase } from "../phrase";
import { KINDS } from "./kinds";
import { stowageOf } from "./stowage";
import type { Thing } from "./things";

/** Where a thing really is, once missing containers and loops are dealt with. */
export interface Place {
  readonly thing: Thing;
  /** Its index among the things. */
  readonly at: number;
  readonly parent: Place | null;
  /** The outermost container; null for a thing in none. */
  readonly root: Place | null;
  readonly depth: number;
  /** Why it counts nothing, if so. */
  readonly spared: "dropped" | "droppedWith" | "weightless" | null;
}

export interface Nesting {
  /** In the order of the things. */
  readonly places: readonly Place[];
  readonly deepest: number;
  readonly warnings: readonly Phrase[];
}

function placeIn(parent: Place | null, thing: Thing, at: number): Place {
  let spared: Place["spared"] = null;
  if (thing.dropped && !KINDS[thing.kind].burden) spared = "dropped";
  else if (parent?.spared) spared = parent.spared === "dropped" ? "droppedWith" : parent.spared;
  else if (parent?.thing.weightless) spared = "weightless";
  return { thing, at, parent, root: parent && (parent.root ?? parent), depth: parent ? parent.depth + 1 : 0, spared };
}

/** An unchanged thing in an unchanged container keeps its place, so what was worked out from that can be kept too. */
const lastPlace = new WeakMap<Thing, Place>();
let lastPlaces: readonly Place[] = [];

function keptPlace(parent: Place | null, thing: Thing, at: number): Place {
  const likely = lastPlaces[at];
  const known = likely?.thing === thing ? likely : lastPlace.get(thing);
  if (known?.parent === parent && known.at === at) return known;
  const place = placeIn(parent, thing, at);
  lastPlace.set(thing, place);
  return place;
}

export function nest(things: readonly Thing[]): Nesting {
  const { order, deepest, faults } = stowageOf(things);
  const places = new Array<Place>(things.length);
  for (const { at, outer } of order) {
    const thing = things[at];
    if (thing) places[at] = keptPlace(outer === null ? null : (places[outer] ?? null), thing, at);
  }
  lastPlaces = places;
  const warnings = faults.map(({ at, key }) => phrase(key, { name: things[at]?.name ?? "" }));
  return { places, deepest, warnings };
}

/** Whether `place` is inside `container`, at any depth. */
export function isInside(place: Place, container: Place): boolean {
  for (let outer = place.parent; outer; outer = outer.parent) if (outer === container) return true;
  return false;
}

/** Whether it was set down, itself or with its container. */
export const isSetDown = ({ spared }: Place): boolean => spared === "dropped" || spared === "droppedWith";
