import { exact, type Fraction, minOf, runningSum, sum, ZERO } from "../../exact";
import type { PlacedThing } from "../../gear/nesting";
import { poolCost } from "../../load/lines";
import { sameList } from "../../memoize";
import { type Archery, archeryAllowance, type CostedStack, isArchery } from "./allowances";
import { BULK, type OnusOptions } from "./costs";

/** Burthen that is counted exactly, and bulk, whose sum is rounded down to a quarter. */
interface Subtotal {
  readonly fixed: Fraction;
  readonly bulk: Fraction;
}

export const roundBulk = (bulk: Fraction): Fraction => poolCost(BULK, bulk);

export const total = ({ fixed, bulk }: Subtotal): Fraction => fixed.add(roundBulk(bulk));

export const addSubtotals = (a: Subtotal, b: Subtotal): Subtotal => ({
  fixed: a.fixed.add(b.fixed),
  bulk: a.bulk.add(b.bulk),
});

const withoutBulk = ({ fixed, bulk }: Subtotal, taken: Fraction): Subtotal => ({ fixed, bulk: bulk.sub(taken) });

const fixedIn = ({ cost: price, line }: CostedStack): Fraction => (price.pool ? ZERO : line.load);
const bulkIn = ({ cost: price, line }: CostedStack): Fraction => (price.pool ? line.load : ZERO);

export const subtotalOf = (stacks: readonly CostedStack[]): Subtotal => ({
  fixed: sum(stacks.map(fixedIn)),
  bulk: sum(stacks.map(bulkIn)),
});

/** `heapOf` for a list that is mostly what it was the last time. */
export function runningHeap(): (stacks: readonly CostedStack[]) => Subtotal {
  const [fixed, bulk] = [runningSum(fixedIn), runningSum(bulkIn)];
  return (stacks) => ({ fixed: fixed(stacks), bulk: bulk(stacks) });
}

/** One particular backpack worn, or none. */
interface BackpackChoice {
  readonly worn: BackpackCandidate | null;
  readonly freed: Archery["freed"];
  /** The load, less what weighs without being an item. */
  readonly loose: Subtotal;
}

/** A backpack that could be the one worn. */
export interface BackpackCandidate {
  readonly pack: CostedStack;
  readonly contents: readonly CostedStack[];
  readonly packed: Subtotal;
  /** What wearing it adds to the sum of all the stacks, which is mostly less than nothing. */
  readonly change: Subtotal;
  /** About how much lighter it makes the load. */
  readonly saves: number;
}

export const isOrIsInBackpack = ({ place }: CostedStack): boolean =>
  !place.exemptReason && (place.root ?? place).thing.kind === "backpack";

export const wornCost = ({ place }: CostedStack, options: OnusOptions): Fraction =>
  place.thing.typedBurthen ?? exact(options.backpackCosts);

function candidateFor(pack: CostedStack, contents: readonly CostedStack[], options: OnusOptions): BackpackCandidate {
  const [packed, worn] = [subtotalOf(contents), wornCost(pack, options)];
  const filled = total(packed);
  const { pool, each, eachAsNumber: roughly } = pack.cost;
  const own = pool ? { fixed: ZERO, bulk: each } : { fixed: each, bulk: ZERO };
  const taken = sum([packed.fixed, own.fixed, minOf(filled, exact(options.backpackHolds))]);
  const change = { fixed: worn.add(filled).sub(taken), bulk: packed.bulk.add(own.bulk).neg() };
  const saves = Math.min(packed.fixed.add(packed.bulk).valueOf(), options.backpackHolds) + roughly - worn.valueOf();
  return { pack, contents, packed, change, saves };
}

/** Most changes leave most backpacks as they were. */
const lastWorn = new WeakMap<CostedStack, BackpackCandidate>();

/** The most promising first. */
export function backpackCandidates(stacks: readonly CostedStack[], options: OnusOptions): BackpackCandidate[] {
  const packs = stacks.filter(({ place, role: part }) => part === "backpack" && !place.parent);
  const inside = new Map<PlacedThing | null, CostedStack[]>(packs.map(({ place }) => [place, []]));
  for (const stack of stacks) inside.get(stack.place.root)?.push(stack);
  const candidates = packs.map((pack) => {
    const [contents, last] = [inside.get(pack.place) ?? [], lastWorn.get(pack)];
    const candidate = last && sameList(last.contents, contents) ? last : candidateFor(pack, contents, options);
    lastWorn.set(pack, candidate);
    return candidate;
  });
  return candidates.sort((a, b) => b.saves - a.saves);
}

/** More than two pools can lose to rounding. With it, a sum in plain numbers rules out most backpacks. */
const ROUNDED_AWAY = 0.51;
const FLOAT_ERROR = 1e-9;

/** `everything` is the sum of all the stacks. */
export function lightestChoice(
  everything: Subtotal,
  candidates: readonly BackpackCandidate[],
  archery: Archery,
): BackpackChoice {
  const unpacked = withoutBulk(everything, archery.saved);
  const roughly = total(unpacked).valueOf() * (1 - FLOAT_ERROR);
  let best: { choice: BackpackChoice; load: Fraction } | undefined;
  for (const candidate of candidates) {
    const { pack, contents, change, saves } = candidate;
    if (best && best.load.valueOf() < roughly - saves - ROUNDED_AWAY) break;
    const hope = addSubtotals(unpacked, change);
    if (best?.load.lte(total(hope))) continue;
    // What the pack hides can only add to a load, so it is worked out last.
    const hides = contents.some(isArchery);
    const { freed, saved } = hides
      ? archeryAllowance(archery.stacks.filter(({ place }) => place.root !== pack.place))
      : archery;
    const loose = hides ? withoutBulk(addSubtotals(everything, change), saved) : hope;
    const load = total(loose);
    if (!best || load.lt(best.load)) best = { choice: { worn: candidate, freed, loose }, load };
  }
  return best?.choice ?? { worn: null, freed: archery.freed, loose: unpacked };
}
