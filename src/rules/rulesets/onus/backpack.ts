/** Finds which backpack to wear: the one that gives the lowest load. */
import { exact, type Fraction, minOf, sum, ZERO } from "../../exact";
import type { PlacedThing } from "../../gear/nesting";
import { poolCost } from "../../load/lines";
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

const fixedIn = ({ cost, line }: CostedStack): Fraction => (cost.pool ? ZERO : line.load);
const bulkIn = ({ cost, line }: CostedStack): Fraction => (cost.pool ? line.load : ZERO);

export const subtotalOf = (stacks: readonly CostedStack[]): Subtotal => ({
  fixed: sum(stacks.map(fixedIn)),
  bulk: sum(stacks.map(bulkIn)),
});

/** One particular backpack worn, or none. */
interface BackpackChoice {
  readonly worn: BackpackCandidate | null;
  readonly freed: Archery["freed"];
  /** The load from items, without spells, Fatigue or passengers. */
  readonly loose: Subtotal;
}

/** A backpack that could be the one worn. */
export interface BackpackCandidate {
  readonly pack: CostedStack;
  readonly contents: readonly CostedStack[];
  readonly packed: Subtotal;
  /** What wearing it adds to the sum of all the stacks. Usually negative. */
  readonly change: Subtotal;
  /** About how much lighter it makes the load. */
  readonly saves: number;
}

export const wornCost = ({ place }: CostedStack, options: OnusOptions): Fraction =>
  place.thing.typedBurthen ?? exact(options.backpackCosts);

function candidateFor(pack: CostedStack, contents: readonly CostedStack[], options: OnusOptions): BackpackCandidate {
  const [packed, worn] = [subtotalOf(contents), wornCost(pack, options)];
  const filled = total(packed);
  const { pool, each, eachAsNumber } = pack.cost;
  const own = pool ? { fixed: ZERO, bulk: each } : { fixed: each, bulk: ZERO };
  const taken = sum([packed.fixed, own.fixed, minOf(filled, exact(options.backpackHolds))]);
  const change = { fixed: worn.add(filled).sub(taken), bulk: packed.bulk.add(own.bulk).neg() };
  const saves =
    Math.min(packed.fixed.add(packed.bulk).valueOf(), options.backpackHolds) + eachAsNumber - worn.valueOf();
  return { pack, contents, packed, change, saves };
}

/** The most promising first. */
export function backpackCandidates(stacks: readonly CostedStack[], options: OnusOptions): BackpackCandidate[] {
  const packs = stacks.filter(({ place, role }) => role === "backpack" && !place.parent);
  const inside = new Map<PlacedThing | null, CostedStack[]>(packs.map(({ place }) => [place, []]));
  for (const stack of stacks) if (!stack.place.exemptReason) inside.get(stack.place.root)?.push(stack);
  return packs
    .map((pack) => candidateFor(pack, inside.get(pack.place) ?? [], options))
    .sort((a, b) => b.saves - a.saves);
}

/** An upper bound on what rounding takes off both pools, so that a float estimate can rule out most backpacks. */
const MAX_ROUNDING = 0.51;
const FLOAT_ERROR = 1e-9;

/** `everything` is the sum of all the stacks. */
export function lightestChoice(
  everything: Subtotal,
  candidates: readonly BackpackCandidate[],
  archery: Archery,
): BackpackChoice {
  const unpacked = withoutBulk(everything, archery.saved);
  const estimate = total(unpacked).valueOf() * (1 - FLOAT_ERROR);
  let best: { choice: BackpackChoice; load: Fraction } | undefined;
  for (const candidate of candidates) {
    const { pack, contents, change, saves } = candidate;
    if (best && best.load.valueOf() < estimate - saves - MAX_ROUNDING) break;
    const bestCase = addSubtotals(unpacked, change);
    if (best?.load.lte(total(bestCase))) continue;
    // Bows and ammunition in the backpack lose their allowance. That can only add to the load, so it is checked last.
    const holdsArchery = contents.some(isArchery);
    const { freed, saved } = holdsArchery
      ? archeryAllowance(archery.stacks.filter(({ place }) => place.root !== pack.place))
      : archery;
    const loose = holdsArchery ? withoutBulk(addSubtotals(everything, change), saved) : bestCase;
    const load = total(loose);
    if (!best || load.lt(best.load)) best = { choice: { worn: candidate, freed, loose }, load };
  }
  return best?.choice ?? { worn: null, freed: archery.freed, loose: unpacked };
}
