/** What the two searches share: the ways to place one lot, and a walk through them all. */
import { memoize } from "../memoize";
import { HOARD } from "./input";
import type { Handover, Lot } from "./lots";
import { add, DUST, roomFor, type Space, spareFor } from "./tally";

/** Counted in steps and not in time, so that the same party always gets the same plan. */
export interface Effort {
  steps: number;
}

/** Newest first, so that a step of the search copies none. */
type Trail = { readonly handover: Handover; readonly earlier: Trail } | null;

/** The loads once some lots have been placed. */
export interface Placing {
  readonly spaces: readonly Space[];
  readonly trail: Trail;
}

export function handoversIn({ trail }: Placing): Handover[] {
  const handovers: Handover[] = [];
  for (let link = trail; link; link = link.earlier) handovers.push(link.handover);
  return handovers.reverse();
}

/** The same for lots whose units count alike in every space. Blank for one that is always placed by itself. */
const sizeOf = memoize(({ each, pool, slot, cn, onCarrier }: Lot): string =>
  slot || !each ? "" : [pool, each, cn, onCarrier.each].map((figure) => Math.round(figure / DUST)).join(),
);

/** The commonest weight of unit, which is spread last, and everything else, heaviest unit first. */
export function grainsAndLumps(lots: readonly Lot[]): [grains: Lot[], lumps: Lot[]] {
  const sizes = lots.map(sizeOf);
  const units = new Map<string | undefined, number>();
  for (const [at, lot] of lots.entries()) if (sizes[at]) units.set(sizes[at], (units.get(sizes[at]) ?? 0) + lot.units);
  const commonest = [...units].sort((a, b) => b[1] - a[1])[0]?.[0];
  const lumps = lots.filter((_, at) => sizes[at] !== commonest).sort((a, b) => b.each - a.each || a.units - b.units);
  return [lots.filter((_, at) => sizes[at] === commonest), lumps];
}

/** Makes a measure of all the spaces' room for these lots, as `spareFor` has it. A step changes few, so it remembers the rest. */
export function roomsFor(lots: readonly Lot[]): (spaces: readonly Space[]) => number[] {
  const spare = spareFor(lots);
  let last: { spaces: readonly Space[]; rooms: readonly number[] } = { spaces: [], rooms: [] };
  return (spaces) => {
    const rooms = spaces.map((space, at) => (space === last.spaces[at] ? (last.rooms[at] ?? 0) : spare(space)));
    last = { spaces, rooms };
    return rooms;
  };
}

export const totalOf = (rooms: readonly number[]): number => rooms.reduce((all, room) => all + room, 0);

/** The spaces that may have room for a unit: the one that the lot is in, and then by their rank, highest first. */
export function homeThenBy(lot: Lot, rooms: readonly number[], rank: (at: number) => number): number[] {
  const least = lot.slot ? -Infinity : lot.each - DUST;
  const others: number[] = [];
  for (let at = 0; at < rooms.length; at++) if (at !== lot.from && (rooms[at] ?? 0) >= least) others.push(at);
  others.sort((a, b) => rank(b) - rank(a));
  return lot.from === HOARD ? others : [lot.from, ...others];
}

/** Every way to place units of a lot, beginning with as much as possible for whoever comes first in `order`. */
export function* placings(
  lot: Lot,
  units: number,
  order: readonly number[],
  so: Placing,
  effort: Effort,
): Generator<Placing> {
  for (const [rank, to] of order.entries()) {
    const space = so.spaces[to];
    if (!space) continue;
    const atHome = to === lot.from;
    const fewest = rank === order.length - 1 ? units : 1;
    for (let taken = roomFor(space.tally, lot, units, atHome, space.limit); taken >= fewest; taken--) {
      if (effort.steps-- <= 0) return;
      const next = {
        spaces: so.spaces.with(to, { limit: space.limit, tally: add(space.tally, lot, taken, atHome) }),
        trail: atHome ? so.trail : { handover: { lot, to, units: taken }, earlier: so.trail },
      };
      if (taken === units) yield next;
      else yield* placings(lot, units - taken, order.slice(rank + 1), next, effort);
    }
  }
}

/**
 * The states at the end of each way through the lumps, until the effort is spent. `ways` gives the states that follow
 * from placing one. It keeps a stack of its own, since a big hoard has more lots than the engine allows calls.
 */
export function* outcomes<State>(
  start: State,
  lumps: readonly Lot[],
  ways: (state: State, lot: Lot) => Iterable<State>,
  effort: Effort,
): Generator<State> {
  const path: Iterator<State, void>[] = [[start].values()];
  for (let last = path.at(-1); last; last = effort.steps > 0 ? path.at(-1) : undefined) {
    const { done, value } = last.next();
    const lot = lumps[path.length - 1];
    if (done) path.pop();
    else if (lot) path.push(ways(value, lot)[Symbol.iterator]());
    else yield value;
  }
}
