import { type Phrase, phrase } from "../phrase";
import { KINDS } from "./kinds";
import type { Thing } from "./things";

/** Where a thing really is, once missing containers and loops are dealt with. */
export interface Place {
  readonly thing: Thing;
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

/** An unchanged thing in an unchanged container keeps its place, so what was worked out from that can be kept too. */
let lastPlaces: readonly Place[] = [];

function placeIn(parent: Place | null, thing: Thing, at: number): Place {
  const known = lastPlaces[at];
  if (known?.thing === thing && known.parent === parent) return known;
  let spared: Place["spared"] = null;
  if (thing.dropped && !KINDS[thing.kind].burden) spared = "dropped";
  else if (parent?.spared) spared = parent.spared === "dropped" ? "droppedWith" : parent.spared;
  else if (parent?.thing.weightless) spared = "weightless";
  return { thing, parent, root: parent && (parent.root ?? parent), depth: parent ? parent.depth + 1 : 0, spared };
}

/** In place of a container's index. */
const [LOOSE, MISSING] = [-1, -2];

let last: { things: readonly Thing[]; outers: readonly number[] } = { things: [], outers: [] };

const stowedAlike = (a: Thing, b: Thing | undefined): boolean =>
  a === b || (a.id === b?.id && a.containerId === b.containerId && a.kind === b.kind);

/** The index of each thing's container. Looking up ids is most of the work of nesting, and few changes move anything. */
function outersOf(things: readonly Thing[]): readonly number[] {
  if (things.length !== last.things.length || !things.every((thing, at) => stowedAlike(thing, last.things[at]))) {
    const indexes = new Map(things.map(({ id }, at) => [id, at]));
    const outers = things.map(({ containerId, kind }) =>
      !containerId || KINDS[kind].burden ? LOOSE : (indexes.get(containerId) ?? MISSING),
    );
    last = { things, outers };
  }
  return last.outers;
}

/** Linear in the number of things, and without recursion, whatever the ids say. */
export function nest(things: readonly Thing[]): Nesting {
  const outers = outersOf(things);
  const warnings: Phrase[] = [];
  for (const [at, { name }] of outers.includes(MISSING) ? things.entries() : []) {
    if (outers[at] === MISSING) warnings.push(phrase("warning.containerMissing", { name }));
  }
  const containers = new Array<Place | undefined>(things.length);

  function placeContainer(innermost: number): Place | undefined {
    const chain = new Set<number>();
    let outer = innermost;
    for (; outer >= 0 && !containers[outer] && !chain.has(outer); outer = outers[outer] ?? LOOSE) chain.add(outer);
    let place = containers[outer] ?? null;
    let inLoop = chain.has(outer);
    for (const at of [...chain].reverse()) {
      const thing = things[at];
      if (!thing) continue;
      if (inLoop) warnings.push(phrase("warning.containerLoop", { name: thing.name }));
      place = placeIn(inLoop ? null : place, thing, at);
      containers[at] = place;
      if (at === outer) inLoop = false;
    }
    return containers[innermost];
  }

  for (const outer of outers) {
    const thing = outer < 0 || containers[outer] ? undefined : things[outer];
    if (thing) containers[outer] = outers[outer] === LOOSE ? placeIn(null, thing, outer) : placeContainer(outer);
  }
  let deepest = 0;
  const places = things.map((thing, at) => {
    const outer = outers[at] ?? LOOSE;
    const place = containers[at] ?? placeIn(outer < 0 ? null : (containers[outer] ?? null), thing, at);
    deepest = Math.max(deepest, place.depth);
    return place;
  });
  lastPlaces = places;
  return { places, deepest, warnings };
}

/** Whether `place` is inside `container`, at any depth. */
export function isInside(place: Place, container: Place): boolean {
  for (let outer = place.parent; outer; outer = outer.parent) if (outer === container) return true;
  return false;
}

/** Whether it was set down, itself or with its container. */
export const isSetDown = ({ spared }: Place): boolean => spared === "dropped" || spared === "droppedWith";
