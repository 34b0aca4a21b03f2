import { differences } from "../memoize";
import { type Phrase, phrase } from "../phrase";
import { KINDS } from "./kinds";
import { isMovable, type Thing } from "./things";

/** Where a thing really is, once missing containers and loops are dealt with. */
export interface PlacedThing {
  readonly thing: Thing;
  /** Its index among the things. */
  readonly index: number;
  readonly parent: PlacedThing | null;
  /** The outermost container; null for a thing in none. */
  readonly root: PlacedThing | null;
  readonly depth: number;
  /** Why it counts nothing, if so. */
  readonly exemptReason: "dropped" | "droppedWith" | "weightless" | null;
}

interface Nesting {
  /** In the order of the things. */
  readonly places: readonly PlacedThing[];
  readonly deepest: number;
  readonly warnings: readonly Phrase[];
}

function placeIn(parent: PlacedThing | null, thing: Thing, at: number): PlacedThing {
  let spared: PlacedThing["exemptReason"] = null;
  if (thing.dropped && !KINDS[thing.kind].burden) spared = "dropped";
  else if (parent?.exemptReason) spared = parent.exemptReason === "dropped" ? "droppedWith" : parent.exemptReason;
  else if (parent?.thing.weightless) spared = "weightless";
  return {
    thing,
    index: at,
    parent,
    root: parent && (parent.root ?? parent),
    depth: parent ? parent.depth + 1 : 0,
    exemptReason: spared,
  };
}

/** An unchanged thing in an unchanged container keeps its place, so what was worked out from that can be kept too. */
const lastPlace = new WeakMap<Thing, PlacedThing>();
let lastPlaces: readonly PlacedThing[] = [];

function keptPlace(parent: PlacedThing | null, thing: Thing, at: number): PlacedThing {
  const likely = lastPlaces[at];
  const known = likely?.thing === thing ? likely : lastPlace.get(thing);
  if (known?.parent === parent && known.index === at) return known;
  const place = placeIn(parent, thing, at);
  lastPlace.set(thing, place);
  return place;
}

export function nest(things: readonly Thing[]): Nesting {
  const { order, deepest, faults } = stowageOf(things);
  const places = new Array<PlacedThing>(things.length);
  for (const { at, outer } of order) {
    const thing = things[at];
    if (thing) places[at] = keptPlace(outer === null ? null : (places[outer] ?? null), thing, at);
  }
  lastPlaces = places;
  const warnings = faults.map(({ at, key }) => phrase(key, { name: things[at]?.name ?? "" }));
  return { places, deepest, warnings };
}

/** Whether `place` is inside `container`, at any depth. */
export function isInside(place: PlacedThing, container: PlacedThing): boolean {
  for (let outer = place.parent; outer; outer = outer.parent) if (outer === container) return true;
  return false;
}

/** Whether it was set down, itself or with its container. */
export const isSetDown = ({ exemptReason: spared }: PlacedThing): boolean =>
  spared === "dropped" || spared === "droppedWith";

interface Fault {
  readonly at: number;
  readonly key: "warning.containerMissing" | "warning.containerLoop";
}

interface Stowed {
  readonly at: number;
  /** Null for a thing in no container. */
  readonly outer: number | null;
  readonly depth: number;
}

interface Stowage {
  /** Each container before what is in it. */
  readonly order: readonly Stowed[];
  readonly deepest: number;
  /** These count as loose. */
  readonly faults: readonly Fault[];
}

/** Linear in the number of things, and without recursion, whatever the ids say. */
function workOut(things: readonly Thing[]): Stowage {
  const indexes = new Map(things.map(({ id }, at) => [id, at]));
  const order: Stowed[] = [];
  const faults: Fault[] = [];
  const outers = things.map(({ containerId, kind }, at) => {
    const outer = !containerId || KINDS[kind].burden ? null : indexes.get(containerId);
    if (outer === undefined) faults.push({ at, key: "warning.containerMissing" });
    return outer ?? null;
  });
  const stowed = new Array<Stowed | undefined>(things.length);
  let deepest = 0;

  function stow(at: number, outer: number | null): void {
    const depth = outer === null ? 0 : (stowed[outer]?.depth ?? 0) + 1;
    stowed[at] = { at, outer, depth };
    order.push(stowed[at]);
    deepest = Math.max(deepest, depth);
  }

  function stowContainer(innermost: number): void {
    const chain = new Set<number>();
    let outer: number | null = innermost;
    for (; outer !== null && !stowed[outer] && !chain.has(outer); outer = outers[outer] ?? null) chain.add(outer);
    let inLoop = outer !== null && chain.has(outer);
    for (const at of [...chain].reverse()) {
      if (inLoop) faults.push({ at, key: "warning.containerLoop" });
      stow(at, inLoop ? null : (outers[at] ?? null));
      if (at === outer) inLoop = false;
    }
  }

  for (const [at, outer] of outers.entries()) {
    if (outer !== null && !stowed[outer]) stowContainer(outer);
    if (!stowed[at]) stow(at, outer);
  }
  return { order, deepest, faults };
}

const stowedAlike = (a: Thing | undefined, b: Thing | undefined): boolean =>
  a?.id === b?.id && a?.containerId === b?.containerId && a?.kind === b?.kind;

let last = { things: [] as readonly Thing[], stowage: workOut([]) };

/** Looking up ids is most of the work of nesting, and few changes move anything. */
function stowageOf(things: readonly Thing[]): Stowage {
  const unmoved = differences(things, last.things).every((at) => stowedAlike(things[at], last.things[at]));
  last = { things, stowage: unmoved ? last.stowage : workOut(things) };
  return last.stowage;
}

/** A place stands for the inside of that container. `worn` equips a thing, and `unworn` unequips it where it is. */
export type MoveTarget = "person" | "ground" | "worn" | "unworn" | PlacedThing;

/** Whether moving it there is possible, and would change anything. */
export function isValidTarget(place: PlacedThing, spot: MoveTarget): boolean {
  if (!isMovable(place.thing) || place.thing.units === 0) return false;
  if (spot === "ground") return !isSetDown(place);
  if (spot === "worn") return !place.thing.equipped || isSetDown(place);
  if (spot === "unworn") return place.thing.equipped && !isSetDown(place);
  if (spot === "person") return isSetDown(place) || place.parent !== null;
  return spot !== place && !isInside(spot, place) && (spot !== place.parent || isSetDown(place));
}
