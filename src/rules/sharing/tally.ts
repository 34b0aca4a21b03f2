/**
 * A load as a few plain numbers, since a search tries far more loads than the rules could weigh in time. It follows
 * what any ruleset declares: prices, pools, a backpack and rounding. So it never comes out lighter than the rules say,
 * and is exact unless something moves whose price is swayed by the rest.
 */
import type { Rating } from "../assess";
import { fewest } from "../fewest";
import type { Pool } from "../rulesets/pools";
import type { Band, Bearer, Pooled, Rules, Weighing } from "../rulesets/ruleset";
import { type Lot, NO_POOL, slotOf, weightOf } from "./lots";

/** More than floating point loses, and less than anything weighs. */
export const DUST = 1e-7;
const NO_LIMIT = 1e12;

/** A pool's rule in plain numbers. */
interface Rounding {
  /** It counts pieces, which cost nothing each. */
  readonly flat: boolean;
  counted(sum: number): number;
  /** What is added to the pool, and this, never come to more than it then counts. */
  floor(sum: number): number;
}

function roundingOf(pool: Pool): Rounding {
  if ("flat" in pool) {
    const flat = pool.flat.valueOf();
    const counted = (pieces: number) => (pieces > DUST ? flat : 0);
    return { flat: true, counted, floor: counted };
  }
  const step = pool.step.valueOf();
  return pool.round === "down"
    ? { flat: false, counted: (sum) => Math.floor(sum / step + DUST) * step, floor: (sum) => sum - step }
    : { flat: false, counted: (sum) => Math.ceil(sum / step - DUST) * step, floor: (sum) => sum };
}

/** What no move changes. */
interface Footing {
  readonly pools: readonly Rounding[];
  readonly roundsUp: boolean;
  readonly carrier: boolean;
}

interface Heap {
  readonly fixed: number;
  readonly sums: readonly number[];
}

export interface Tally {
  readonly footing: Footing;
  readonly loose: Heap;
  /** What an overfull backpack has beyond what it holds. */
  readonly overflow: Heap | null;
  /** The slots in which something is worn. */
  readonly worn: number;
}

export const limitOf = ({ limit, open }: Band): number => (limit ? limit.valueOf() + (open ? -DUST : DUST) : NO_LIMIT);

const total = ({ fixed, sums }: Heap, { pools }: Footing, by: "counted" | "floor" = "counted"): number =>
  pools.reduce((all, pool, at) => all + pool[by](sums[at] ?? 0), fixed);

function tallied({ load, pooled, backpack, roundedUp }: Weighing, bearer: Bearer, rules: Rules, worn: number): Tally {
  const footing = { pools: rules.pools.map(roundingOf), roundsUp: roundedUp !== null, carrier: !!bearer.carrier };
  function heap(amount: number, inPools: Pooled): Heap {
    const sums = rules.pools.map((pool) => inPools.get(pool)?.valueOf() ?? 0);
    return { fixed: amount - total({ fixed: 0, sums }, footing), sums };
  }
  const over = Math.max(0, backpack?.filled.sub(backpack.holds).valueOf() ?? 0);
  const loose = heap(load.sub(roundedUp ?? 0).valueOf() - over, pooled);
  return { footing, loose, overflow: backpack && over ? heap(over, backpack.pooled) : null, worn };
}

export function tallyOf(rating: Rating): Tally {
  const { places, bearer, rules } = rating;
  const worn = places.reduce(
    (all, { thing, parent, spared }) => (parent || spared ? all : all | slotOf(thing, rules)),
    0,
  );
  return tallied(rating, bearer, rules, worn);
}

export const emptyTally = (bearer: Bearer, rules: Rules): Tally => tallied(rules.weigh(bearer, []), bearer, rules, 0);

export const overflowOf = ({ overflow, footing }: Tally): number =>
  overflow ? Math.max(0, total(overflow, footing)) : 0;

export function loadOf(tally: Tally): number {
  const load = total(tally.loose, tally.footing) + overflowOf(tally);
  return tally.footing.roundsUp ? Math.ceil(load - DUST) : load;
}

function heavier({ fixed, sums }: Heap, lot: Lot, units: number, { pools, carrier }: Footing): Heap {
  const { each, pool } = carrier ? lot.onCarrier : lot;
  if (pool === NO_POOL) return { fixed: fixed + each * units, sums };
  return { fixed, sums: sums.with(pool, (sums[pool] ?? 0) + (pools[pool]?.flat ? units : each * units)) };
}

/** With more of a lot, or less. `atHome`: it is its owner's tally, so the lot is wherever they keep it. */
export function add(tally: Tally, lot: Lot, units: number, atHome: boolean): Tally {
  if (units === 0 || (atHome && lot.kept === "free")) return tally;
  const { footing, loose, overflow, worn } = tally;
  if (atHome && overflow && lot.kept === "packed") {
    return { footing, loose, overflow: heavier(overflow, lot, units, footing), worn };
  }
  const putsOn = atHome ? 0 : lot.slot & ~worn;
  return { footing, loose: heavier(loose, lot, putsOn ? units - 1 : units, footing), overflow, worn: worn | putsOn };
}

/** How many units of a lot, up to `most`, can be added within the limit. */
export function roomFor(tally: Tally, lot: Lot, most: number, atHome: boolean, limit: number): number {
  const tooMany = (units: number) => loadOf(add(tally, lot, units, atHome)) > limit;
  return tooMany(most) ? Math.max(0, fewest(most, tooMany) - 1) : most;
}

/** No more weight than this can be added within the limit. `pooled`: some of it may go into a pool. */
export function spareIn({ loose, overflow, footing }: Tally, limit: number, pooled: boolean): number {
  const by = pooled ? "floor" : "counted";
  return limit - total(loose, footing, by) - (overflow ? total(overflow, footing, by) : 0);
}

/** The least that these lots can come to, given that each member may put on one thing of each kind for nothing. */
export function leastWeight(lots: readonly Lot[], tallies: readonly Tally[]): number {
  const dearest = new Map<number, number>();
  for (const { slot, each } of lots) if (slot) dearest.set(slot, Math.max(each, dearest.get(slot) ?? 0));
  let weight = lots.reduce((all, lot) => all + weightOf(lot), 0);
  for (const [slot, each] of dearest) weight -= each * tallies.filter(({ worn }) => !(worn & slot)).length;
  return weight;
}
