/**
 * A load as a few plain numbers, since a search tries far more loads than the rules could weigh in time. It follows
 * what any ruleset declares: prices, pools, a backpack and rounding. So it never comes out lighter than the rules say,
 * and is exact unless something moves whose price is swayed by the rest.
 */

import { smallestCount } from "../exact";
import { defaultThing } from "../gear/things";
import type { Rating } from "../load/assess";
import type { Pool } from "../load/lines";
import type { Backpack, LoadInput, PoolTotals, Rules, Weighing } from "../load/ruleset";
import type { Band } from "../load/tiers";
import { HOARD } from "./input";
import { type Handover, isPooled, type Lot, lotOf, NO_POOL, slotOf, weightOf } from "./lots";

/** More than floating point loses, and less than anything weighs. */
export const DUST = 1e-7;
export const NO_LIMIT = 1e12;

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
  /** For a container: whether only its capacity limits what goes in. */
  readonly free: boolean;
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
  /** The cn that a container has room for. Infinite for a member. */
  readonly room: number;
}

/** One member or container while a load is shared out. */
export interface Space {
  readonly tally: Tally;
  readonly limit: number;
}

export const limitOf = ({ limit, open }: Band): number => (limit ? limit.valueOf() + (open ? -DUST : DUST) : NO_LIMIT);

function total({ fixed, sums }: Heap, { pools }: Footing, by: "counted" | "floor" = "counted"): number {
  let all = fixed;
  for (let at = 0; at < pools.length; at++) all += pools[at]?.[by](sums[at] ?? 0) ?? 0;
  return all;
}

const footingUnder = ({ pools }: Rules): Footing => ({
  pools: pools.map(roundingOf),
  roundsUp: false,
  carrier: false,
  free: false,
});

function heapOf(amount: number, inPools: PoolTotals, rules: Rules): Heap {
  const sums = rules.pools.map((pool) => inPools.get(pool)?.valueOf() ?? 0);
  return { fixed: amount - total({ fixed: 0, sums }, footingUnder(rules)), sums };
}

function tallied(
  { load, pooled, backpack, roundedUp }: Weighing,
  bearer: LoadInput,
  rules: Rules,
  worn: number,
): Tally {
  const footing = { ...footingUnder(rules), roundsUp: roundedUp !== null, carrier: !!bearer.carrier };
  const over = Math.max(0, backpack?.filled.sub(backpack.holds).valueOf() ?? 0);
  const loose = heapOf(load.sub(roundedUp ?? 0).valueOf() - over, pooled, rules);
  const overflow = backpack && over ? heapOf(over, backpack.pooled, rules) : null;
  return { footing, loose, overflow, worn, room: Infinity };
}

/** Nothing in a container is worn. */
const EVERY_SLOT = -1;

/** A container with room for so many cn. Unless it is the worn backpack, nothing else limits it. */
export const spaceInside = (room: number, rules: Rules, backpack?: Backpack): Space => ({
  limit: (backpack?.holds.valueOf() ?? 0) + DUST,
  tally: {
    footing: { ...footingUnder(rules), free: !backpack },
    loose: heapOf(backpack?.filled.valueOf() ?? 0, backpack?.pooled ?? new Map(), rules),
    overflow: null,
    worn: EVERY_SLOT,
    room: Math.max(0, room) + DUST,
  },
});

export function tallyOf(rating: Rating): Tally {
  const { places, input: bearer, rules } = rating;
  const worn = places.reduce(
    (all, { thing, parent, exemptReason: spared }) => (parent || spared ? all : all | slotOf(thing, rules)),
    0,
  );
  return tallied(rating, bearer, rules, worn);
}

export const emptyTally = (bearer: LoadInput, rules: Rules): Tally =>
  tallied(rules.weigh(bearer, []), bearer, rules, 0);

export const overflowOf = ({ overflow, footing }: Tally): number =>
  overflow ? Math.max(0, total(overflow, footing)) : 0;

export function loadOf(tally: Tally): number {
  if (tally.room < 0) return Infinity;
  const load = total(tally.loose, tally.footing) + overflowOf(tally);
  return tally.footing.roundsUp ? Math.ceil(load - DUST) : load;
}

function heavier({ fixed, sums }: Heap, lot: Lot, units: number, { pools, carrier, free }: Footing): Heap {
  if (free) return { fixed, sums };
  const { each, pool } = carrier ? lot.onCarrier : lot;
  if (pool === NO_POOL) return { fixed: fixed + each * units, sums };
  return { fixed, sums: sums.with(pool, (sums[pool] ?? 0) + (pools[pool]?.flat ? units : each * units)) };
}

/** With more of a lot, or less. `atHome`: it is its owner's tally, so the lot is wherever they keep it. */
export function add(tally: Tally, lot: Lot, units: number, atHome: boolean): Tally {
  if (units === 0 || (atHome && lot.kept === "free")) return tally;
  const { footing, loose, overflow, worn } = tally;
  const room = tally.room - lot.cn * units;
  if (atHome && overflow && lot.kept === "packed") {
    return { footing, loose, overflow: heavier(overflow, lot, units, footing), worn, room };
  }
  const putsOn = atHome ? 0 : lot.slot & ~worn;
  const counted = putsOn ? units - 1 : units;
  return { footing, loose: heavier(loose, lot, counted, footing), overflow, worn: worn | putsOn, room };
}

/** With a load that is no lot's. */
export const burdened = (tally: Tally, load: number): Tally => ({
  ...tally,
  loose: { ...tally.loose, fixed: tally.loose.fixed + load },
});

/** How many units of a lot, up to `most`, can be added within the limit. */
export function roomFor(tally: Tally, lot: Lot, most: number, atHome: boolean, limit: number): number {
  const tooMany = (units: number) => loadOf(add(tally, lot, units, atHome)) > limit;
  return tooMany(most) ? Math.max(0, smallestCount(most, tooMany) - 1) : most;
}

/** Makes a measure of a space: no more weight of these lots than it says can be added there. */
export function spareFor(lots: readonly Lot[]): (space: Space) => number {
  const by = lots.some(isPooled) ? "floor" : "counted";
  const weightOfOneCn = lots.reduce((most, { each, cn }) => (each ? Math.max(most, each / cn) : most), DUST);
  return ({ tally: { loose, overflow, footing, room }, limit }) => {
    const byCapacity = Math.min(NO_LIMIT, room * weightOfOneCn);
    if (footing.free) return byCapacity;
    const byLimit = limit - total(loose, footing, by) - (overflow ? total(overflow, footing, by) : 0);
    return room === Infinity ? byLimit : Math.min(byLimit, byCapacity);
  };
}

/** The least that these lots can come to, given that each member may put on one thing of each kind for nothing. */
export function leastWeight(lots: readonly Lot[], tallies: readonly Tally[]): number {
  const dearest = new Map<number, number>();
  for (const { slot, each } of lots) if (slot) dearest.set(slot, Math.max(each, dearest.get(slot) ?? 0));
  let weight = lots.reduce((all, lot) => all + weightOf(lot), 0);
  for (const [slot, each] of dearest) weight -= each * tallies.filter(({ worn }) => !(worn & slot)).length;
  return weight;
}

export const spacesOf = (held: readonly Tally[], limits: readonly number[]): Space[] =>
  held.map((tally, at) => ({ tally, limit: limits[at] ?? 0 }));

/** Each space's tally without these lots. */
export const stripped = (held: readonly Tally[], lots: readonly Lot[]): Tally[] =>
  talliesAfter(
    held,
    lots.map((lot) => ({ lot, to: HOARD, units: lot.units })),
  );

export function talliesAfter(held: readonly Tally[], handovers: readonly Handover[]): Tally[] {
  const tallies = [...held];
  for (const { lot, to, units } of handovers) {
    const giver = tallies[lot.from];
    if (giver) tallies[lot.from] = add(giver, lot, -units, true);
    const taker = tallies[to];
    if (taker) tallies[to] = add(taker, lot, units, false);
  }
  return tallies;
}

const COIN = defaultThing("coin");
const COUNTLESS = 2 ** 40;

/** How many more coins can go into a purse before the tier changes. None in the last tier, and any if they are free. */
export function spareCoins(rating: Rating): number {
  const { band, rules } = rating;
  if (!band.limit) return 0;
  const coins = roomFor(tallyOf(rating), lotOf(COIN, rules), COUNTLESS, false, limitOf(band));
  return coins === COUNTLESS ? Infinity : coins;
}
