/** Finds which backpack to wear: the one that gives the lowest load. Bows and missiles in it free nothing. */

import { exact, type Fraction, least, sum, ZERO } from "../../exact";
import type { Place } from "../../gear/nesting";
import { sameList } from "../../remembered";
import { type Archery, archeryOf, type Carried, isArchery } from "./allowances";
import { type Heap, heapOf, less, together, total } from "./heaps";
import type { Options } from "./options";

/** One particular backpack worn, or none. */
interface Choice {
  readonly worn: Candidate | null;
  readonly freed: Archery["freed"];
  /** The load, less what weighs without being an item. */
  readonly loose: Heap;
}

/** A backpack that could be the one worn. */
export interface Candidate {
  readonly pack: Carried;
  readonly contents: readonly Carried[];
  readonly packed: Heap;
  /** What wearing it adds to the sum of all the stacks, which is mostly less than nothing. */
  readonly change: Heap;
  /** About how much lighter it makes the load. */
  readonly saves: number;
}

export const isOrIsInBackpack = ({ place }: Carried): boolean =>
  !place.spared && (place.root ?? place).thing.kind === "backpack";

export const wornCost = ({ place }: Carried, options: Options): Fraction =>
  place.thing.typedBurthen ?? exact(options.backpackCosts);

function wearing(pack: Carried, contents: readonly Carried[], options: Options): Candidate {
  const [packed, worn] = [heapOf(contents), wornCost(pack, options)];
  const filled = total(packed);
  const { pool, each, roughly } = pack.price;
  const own = pool ? { fixed: ZERO, bulk: each } : { fixed: each, bulk: ZERO };
  const taken = sum([packed.fixed, own.fixed, least(filled, exact(options.backpackHolds))]);
  const change = { fixed: worn.add(filled).sub(taken), bulk: packed.bulk.add(own.bulk).neg() };
  const saves = Math.min(packed.fixed.add(packed.bulk).valueOf(), options.backpackHolds) + roughly - worn.valueOf();
  return { pack, contents, packed, change, saves };
}

/** Most changes leave most backpacks as they were. */
const lastWorn = new WeakMap<Carried, Candidate>();

/** The most promising first. */
export function candidatesAmong(stacks: readonly Carried[], options: Options): Candidate[] {
  const packs = stacks.filter(({ place, part }) => part === "backpack" && !place.parent);
  const inside = new Map<Place | null, Carried[]>(packs.map(({ place }) => [place, []]));
  for (const stack of stacks) inside.get(stack.place.root)?.push(stack);
  const candidates = packs.map((pack) => {
    const [contents, last] = [inside.get(pack.place) ?? [], lastWorn.get(pack)];
    const candidate = last && sameList(last.contents, contents) ? last : wearing(pack, contents, options);
    lastWorn.set(pack, candidate);
    return candidate;
  });
  return candidates.sort((a, b) => b.saves - a.saves);
}

/** More than two pools can lose to rounding. With it, a sum in plain numbers rules out most backpacks. */
const ROUNDED_AWAY = 0.51;
const FLOAT_ERROR = 1e-9;

/** `everything` is the sum of all the stacks. */
export function lightestChoice(everything: Heap, candidates: readonly Candidate[], archery: Archery): Choice {
  const unpacked = less(everything, archery.saved);
  const roughly = total(unpacked).valueOf() * (1 - FLOAT_ERROR);
  let best: { choice: Choice; load: Fraction } | undefined;
  for (const candidate of candidates) {
    const { pack, contents, change, saves } = candidate;
    if (best && best.load.valueOf() < roughly - saves - ROUNDED_AWAY) break;
    const hope = together(unpacked, change);
    if (best?.load.lte(total(hope))) continue;
    // What the pack hides can only add to a load, so it is worked out last.
    const hides = contents.some(isArchery);
    const { freed, saved } = hides
      ? archeryOf(archery.stacks.filter(({ place }) => place.root !== pack.place))
      : archery;
    const loose = hides ? less(together(everything, change), saved) : hope;
    const load = total(loose);
    if (!best || load.lt(best.load)) best = { choice: { worn: candidate, freed, loose }, load };
  }
  return best?.choice ?? { worn: null, freed: archery.freed, loose: unpacked };
}
