/**
 * A load as a few plain numbers, since a search tries far more loads than the rules could weigh in time. It never
 * comes out lighter than the rules say, and is exact unless a bow meets its arrows or a second backpack is put on.
 */
import type { Rating } from "../assess";
import { fewest } from "../fewest";
import type { Band } from "../rulesets/ruleset";
import { type Lot, slotOf, weightOf } from "./lots";

export interface Tally {
  readonly fixed: number;
  readonly bulk: number;
  /** The same for what an overfull backpack has beyond what it holds. */
  readonly packFixed: number;
  readonly packBulk: number;
  readonly overfull: boolean;
  /** The slots in which something is worn. */
  readonly worn: number;
}

/** More than floating point loses, and less than anything weighs. */
export const DUST = 1e-7;
const QUARTER = 1 / 4;
const NO_LIMIT = 1e12;

export const limitOf = ({ limit, open }: Band): number => (limit ? limit.valueOf() + (open ? -DUST : DUST) : NO_LIMIT);

export function tallyOf({ load, backpack, oddments, rules, places }: Rating): Tally {
  const over = Math.max(0, (backpack?.filled.valueOf() ?? 0) - rules.backpackHolds);
  return {
    fixed: load.valueOf() - over,
    bulk: oddments?.loose.valueOf() ?? 0,
    packFixed: over,
    packBulk: over ? (oddments?.packed.valueOf() ?? 0) : 0,
    overfull: over > 0,
    worn: places.reduce((worn, { thing, parent, spared }) => (parent || spared ? worn : worn | slotOf(thing)), 0),
  };
}

const quarters = (bulk: number): number => Math.floor(bulk / QUARTER + DUST) * QUARTER;

export const overflowOf = ({ packFixed, packBulk }: Tally): number => Math.max(0, packFixed + quarters(packBulk));

export const loadOf = (tally: Tally): number => tally.fixed + quarters(tally.bulk) + overflowOf(tally);

/** With more of a lot, or less. `atHome`: it is its owner's tally, so the lot is wherever they keep it. */
export function add(tally: Tally, lot: Lot, units: number, atHome: boolean): Tally {
  if (units === 0 || (atHome && lot.kept === "free")) return tally;
  let { fixed, bulk, packFixed, packBulk, worn } = tally;
  const putsOn = !atHome && (lot.slot & ~worn) !== 0;
  const cost = lot.each * (putsOn ? units - 1 : units);
  if (putsOn) worn |= lot.slot;
  if (atHome && lot.kept === "packed") {
    if (lot.bulk) packBulk += cost;
    else packFixed += cost;
  } else if (lot.bulk) bulk += cost;
  else fixed += cost;
  return { fixed, bulk, packFixed, packBulk, overfull: tally.overfull, worn };
}

/** How many units of a lot, up to `most`, can be added within the limit. */
export function roomFor(tally: Tally, lot: Lot, most: number, atHome: boolean, limit: number): number {
  const tooMany = (units: number) => loadOf(add(tally, lot, units, atHome)) > limit;
  return tooMany(most) ? Math.max(0, fewest(most, tooMany) - 1) : most;
}

/** No more weight than this can be added within the limit. `rounded`: some of it may be bulk. */
export function spareIn(tally: Tally, limit: number, rounded: boolean): number {
  const least = (bulk: number) => (rounded ? bulk - QUARTER : quarters(bulk));
  return limit - tally.fixed - least(tally.bulk) - (tally.overfull ? tally.packFixed + least(tally.packBulk) : 0);
}

/** The least that these lots can come to, given that each member may put on one thing of each kind for nothing. */
export function leastWeight(lots: readonly Lot[], tallies: readonly Tally[]): number {
  const dearest = new Map<number, number>();
  for (const { slot, each } of lots) if (slot) dearest.set(slot, Math.max(each, dearest.get(slot) ?? 0));
  let weight = lots.reduce((all, lot) => all + weightOf(lot), 0);
  for (const [slot, each] of dearest) weight -= each * tallies.filter(({ worn }) => !(worn & slot)).length;
  return weight;
}
