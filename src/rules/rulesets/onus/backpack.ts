/** Finds which backpack to wear: the one that gives the lowest load. */

import { exact, type Fraction, least, runningSum, sum, ZERO } from "../../exact";
import type { Place } from "../../gear/nesting";
import { counted } from "../pools";
import { type Carried, freedAmmunition } from "./allowances";
import type { Options } from "./options";
import { BULK } from "./prices";

/** The carried stacks, sorted by the part they play. */
interface Sorted {
  readonly all: Carried[];
  readonly wearable: Carried[];
  readonly staggered: Carried[];
  readonly bows: Carried[];
  readonly ammunition: Carried[];
  /** Each backpack that could be the one worn, with what is in it. */
  readonly backpacks: Map<Place, { pack: Carried; contents: Carried[] }>;
}

/** Burthen that is counted exactly, and bulk, whose sum is rounded down to a quarter. */
interface Heap {
  readonly fixed: Fraction;
  readonly bulk: Fraction;
}

/** The load with one particular backpack worn, or with none. */
interface Outcome {
  readonly load: Fraction;
  readonly pack: Carried | null;
  readonly freed: ReadonlyMap<Carried, Fraction>;
  readonly looseBulk: Fraction;
  readonly packed: Heap;
}

const EMPTY: Heap = { fixed: ZERO, bulk: ZERO };

export const quarters = (bulk: Fraction): Fraction => counted(BULK, bulk);

export const total = ({ fixed, bulk }: Heap): Fraction => fixed.add(quarters(bulk));

/** All that is carried is the one long sum. */
const RUNNING = { fixed: runningSum(), bulk: runningSum() };

function heapOf(stacks: readonly Carried[], add = { fixed: sum, bulk: sum }): Heap {
  const fixed: Fraction[] = [];
  const bulk: Fraction[] = [];
  for (const { price, line } of stacks) (price.pool ? bulk : fixed).push(line.load);
  return { fixed: add.fixed(fixed), bulk: add.bulk(bulk) };
}

export function byPart(all: Carried[]): Sorted {
  const sorted: Sorted = { all, wearable: [], staggered: [], bows: [], ammunition: [], backpacks: new Map() };
  for (const carried of all) {
    const { place, price } = carried;
    const { part } = price;
    if (part === null) continue;
    if (part === "wearable") sorted.wearable.push(carried);
    else if (part === "bow") sorted.bows.push(carried);
    else if (part === "staggered") sorted.staggered.push(carried);
    else if (part === "ammunition") sorted.ammunition.push(carried);
    else if (!place.parent) {
      sorted.backpacks.set(place, { pack: carried, contents: [] });
    }
  }
  if (sorted.backpacks.size) {
    for (const carried of all) if (carried.place.root) sorted.backpacks.get(carried.place.root)?.contents.push(carried);
  }
  sorted.ammunition.sort((a, b) => b.price.roughly - a.price.roughly);
  return sorted;
}

export const wornCost = ({ place }: Carried, options: Options): Fraction =>
  place.thing.typedBurthen ?? exact(options.backpackCosts);

/** More than two pools can lose to rounding. With it, a sum in plain numbers rules out most backpacks. */
const ROUNDED_AWAY = 0.51;
const FLOAT_ERROR = 1e-9;

export function lightestOutcome({ all, bows, ammunition, backpacks }: Sorted, options: Options): Outcome {
  const everything = heapOf(all, RUNNING);
  const holds = exact(options.backpackHolds);
  const freedWithNoPack = freedAmmunition(bows, ammunition);
  const savedWithNoPack = sum([...freedWithNoPack.values()]);

  function wearing(pack: Carried, packed: Heap, freed: Outcome["freed"], saved: Fraction): Outcome {
    const filled = total(packed);
    const { pool, each } = pack.price;
    const own = pool ? { fixed: ZERO, bulk: each } : { fixed: each, bulk: ZERO };
    const looseBulk = everything.bulk.sub(sum([packed.bulk, own.bulk, saved]));
    const gains = sum([everything.fixed, quarters(looseBulk), wornCost(pack, options), filled]);
    return { load: gains.sub(sum([packed.fixed, own.fixed, least(filled, holds)])), pack, freed, looseBulk, packed };
  }

  const roughly = total(everything).sub(savedWithNoPack).valueOf();
  const candidates = [...backpacks.values()]
    .map(({ pack, contents }) => {
      const packed = contents.reduce((all, { line }) => all + line.load.valueOf(), 0);
      const saves = Math.min(packed, options.backpackHolds) + pack.price.roughly - wornCost(pack, options).valueOf();
      return { pack, contents, atLeast: roughly * (1 - FLOAT_ERROR) - saves - ROUNDED_AWAY };
    })
    .sort((a, b) => a.atLeast - b.atLeast);
  let best: Outcome | undefined;
  for (const { pack, contents, atLeast } of candidates) {
    if (best && best.load.valueOf() < atLeast) break;
    const hope = wearing(pack, heapOf(contents), freedWithNoPack, savedWithNoPack);
    if (best?.load.lte(hope.load)) continue;
    // Bows and missiles in the pack free nothing. That can only add to a load, so it is worked out last.
    const outside = ({ place }: Carried) => place.root !== pack.place;
    const hidesArchery = contents.some((carried) => carried.price.part === "bow" || freedWithNoPack.has(carried));
    const freed = hidesArchery && freedAmmunition(bows.filter(outside), ammunition.filter(outside));
    const outcome = freed ? wearing(pack, hope.packed, freed, sum([...freed.values()])) : hope;
    if (!best || outcome.load.lt(best.load)) best = outcome;
  }
  if (best) return best;
  const looseBulk = everything.bulk.sub(savedWithNoPack);
  const load = total({ ...everything, bulk: looseBulk });
  return { load, pack: null, freed: freedWithNoPack, looseBulk, packed: EMPTY };
}
