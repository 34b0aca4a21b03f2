/** Finds which backpack to wear: the one that gives the lowest load. */

import { exact, type Fraction, least, ONE, sum, ZERO } from "../../exact";
import { isAmmunition } from "../../gear/kinds";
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

function heapOf(stacks: readonly Carried[]): Heap {
  const fixed: Fraction[] = [];
  const bulk: Fraction[] = [];
  for (const { price, line } of stacks) (price.pool ? bulk : fixed).push(line.load);
  return { fixed: sum(fixed), bulk: sum(bulk) };
}

export function byPart(all: Carried[]): Sorted {
  const sorted: Sorted = { all, wearable: [], staggered: [], bows: [], ammunition: [], backpacks: new Map() };
  for (const carried of all) {
    const { place, price } = carried;
    const { kind, count } = place.thing;
    if (price.traits.oneWorn) sorted.wearable.push(carried);
    else if (price.traits.shoots) sorted.bows.push(carried);
    else if (kind === "staggered") sorted.staggered.push(carried);
    else if (isAmmunition(place.thing) && price.pool) sorted.ammunition.push(carried);
    else if (kind === "backpack" && !place.parent && count.gte(ONE)) {
      sorted.backpacks.set(place, { pack: carried, contents: [] });
    }
  }
  if (sorted.backpacks.size) {
    for (const carried of all) if (carried.place.root) sorted.backpacks.get(carried.place.root)?.contents.push(carried);
  }
  sorted.ammunition.sort((a, b) => b.price.each.compare(a.price.each));
  return sorted;
}

export const wornCost = ({ place }: Carried, options: Options): Fraction =>
  place.thing.typedBurthen ?? exact(options.backpackCosts);

export function lightestOutcome({ all, bows, ammunition, backpacks }: Sorted, options: Options): Outcome {
  const everything = heapOf(all);
  const holds = exact(options.backpackHolds);
  const freedWithNoPack = freedAmmunition(bows, ammunition);
  const savedWithNoPack = sum(freedWithNoPack.values());

  function wearing(pack: Carried, packed: Heap, freed: Outcome["freed"], saved: Fraction): Outcome {
    const filled = total(packed);
    const own = pack.price.pool ? { ...EMPTY, bulk: pack.price.each } : { ...EMPTY, fixed: pack.price.each };
    const looseBulk = everything.bulk.sub(sum([packed.bulk, own.bulk, saved]));
    const gains = sum([everything.fixed, quarters(looseBulk), wornCost(pack, options), filled]);
    return { load: gains.sub(sum([packed.fixed, own.fixed, least(filled, holds)])), pack, freed, looseBulk, packed };
  }

  // Bows and missiles in the pack free nothing. That can only add to a load, so it is worked out only for those packs
  // that might still be the lightest.
  const hopes = [...backpacks.values()]
    .map(({ pack, contents }) => ({
      pack,
      contents,
      hope: wearing(pack, heapOf(contents), freedWithNoPack, savedWithNoPack),
    }))
    .sort((a, b) => a.hope.load.compare(b.hope.load));
  let best: Outcome | undefined;
  for (const { pack, contents, hope } of hopes) {
    if (best?.load.lte(hope.load)) break;
    const outside = ({ place }: Carried) => place.root !== pack.place;
    const hidesArchery = contents.some((carried) => carried.price.traits.shoots || freedWithNoPack.has(carried));
    const freed = hidesArchery && freedAmmunition(bows.filter(outside), ammunition.filter(outside));
    const outcome = freed ? wearing(pack, hope.packed, freed, sum(freed.values())) : hope;
    if (!best || outcome.load.lt(best.load)) best = outcome;
  }
  if (best) return best;
  const looseBulk = everything.bulk.sub(savedWithNoPack);
  const load = total({ ...everything, bulk: looseBulk });
  return { load, pack: null, freed: freedWithNoPack, looseBulk, packed: EMPTY };
}
