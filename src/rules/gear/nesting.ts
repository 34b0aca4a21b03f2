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

function placeIn(parent: Place | null, thing: Thing): Place {
  let spared: Place["spared"] = null;
  if (thing.dropped && !KINDS[thing.kind].burden) spared = "dropped";
  else if (parent?.spared) spared = parent.spared === "dropped" ? "droppedWith" : parent.spared;
  else if (parent?.thing.weightless) spared = "weightless";
  return { thing, parent, root: parent && (parent.root ?? parent), depth: parent ? parent.depth + 1 : 0, spared };
}

/** Linear in the number of things, and without recursion, whatever the ids say. */
export function nest(things: readonly Thing[]): Nesting {
  const warnings: Phrase[] = [];
  const containers = new Map<string, Thing | undefined>();
  for (const { containerId } of things) if (containerId) containers.set(containerId, undefined);
  if (containers.size) for (const thing of things) if (containers.has(thing.id)) containers.set(thing.id, thing);
  const placed = new Map<Thing, Place>();

  function containerOf(thing: Thing): Thing | undefined {
    if (!thing.containerId || KINDS[thing.kind].burden) return undefined;
    const container = containers.get(thing.containerId);
    if (!container) warnings.push(phrase("warning.containerMissing", { name: thing.name }));
    return container;
  }

  function placeContainer(innermost: Thing): void {
    const chain = new Set<Thing>();
    let outer: Thing | undefined = innermost;
    for (; outer && !placed.has(outer) && !chain.has(outer); outer = containerOf(outer)) chain.add(outer);
    let place = (outer && placed.get(outer)) ?? null;
    let inLoop = outer !== undefined && chain.has(outer);
    for (const thing of [...chain].reverse()) {
      if (inLoop) warnings.push(phrase("warning.containerLoop", { name: thing.name }));
      place = placeIn(inLoop ? null : place, thing);
      placed.set(thing, place);
      if (thing === outer) inLoop = false;
    }
  }

  for (const container of containers.values()) if (container && !placed.has(container)) placeContainer(container);
  let deepest = 0;
  const places = things.map((thing) => {
    let place = placed.get(thing);
    if (!place) {
      const container = containerOf(thing);
      place = placeIn((container && placed.get(container)) ?? null, thing);
    }
    deepest = Math.max(deepest, place.depth);
    return place;
  });
  return { places, deepest, warnings };
}

/** Whether `place` is inside `container`, at any depth. */
export function isInside(place: Place, container: Place): boolean {
  for (let outer = place.parent; outer; outer = outer.parent) if (outer === container) return true;
  return false;
}

/** Whether it was set down, itself or with its container. */
export const isSetDown = ({ spared }: Place): boolean => spared === "dropped" || spared === "droppedWith";
