import { type Handover, isPooled, type Lot, weightOf } from "./lots";
import { type Space, spreader } from "./spread";
import { add, DUST, leastWeight, roomFor, spareIn } from "./tally";

/** Counted in steps and not in time, so that the same party always gets the same plan. */
export interface Effort {
  steps: number;
}

/** The members' loads once a lot has been placed. */
interface Placing {
  readonly spaces: readonly Space[];
  readonly handovers: readonly Handover[];
}

/** The commonest weight of unit, which is spread last, and everything else, heaviest unit first. */
function grainsAndLumps(lots: readonly Lot[]): [grains: Lot[], lumps: Lot[]] {
  const size = ({ each, pool, slot }: Lot) => (slot || !each ? "" : `${Math.round(each / DUST)} in ${pool}`);
  const units = new Map<string, number>();
  for (const lot of lots) if (size(lot)) units.set(size(lot), (units.get(size(lot)) ?? 0) + lot.units);
  const commonest = [...units].sort((a, b) => b[1] - a[1])[0]?.[0];
  const lumps = lots.filter((lot) => size(lot) !== commonest).sort((a, b) => b.each - a.each || a.units - b.units);
  return [lots.filter((lot) => size(lot) === commonest), lumps];
}

/** Every way to place a lot, beginning with as much as possible for whoever comes first in `order`. */
function* placings(lot: Lot, units: number, order: readonly number[], so: Placing, effort: Effort): Generator<Placing> {
  for (const [rank, to] of order.entries()) {
    const space = so.spaces[to];
    if (!space) continue;
    const atHome = to === lot.from;
    const fewest = rank === order.length - 1 ? units : 1;
    for (let taken = roomFor(space.tally, lot, units, atHome, space.limit); taken >= fewest; taken--) {
      if (effort.steps-- <= 0) return;
      const next = {
        spaces: so.spaces.with(to, { limit: space.limit, tally: add(space.tally, lot, taken, atHome) }),
        handovers: atHome ? so.handovers : [...so.handovers, { lot, to, units: taken }],
      };
      if (taken === units) yield next;
      else yield* placings(lot, units - taken, order.slice(rank + 1), next, effort);
    }
  }
}

/**
 * Finds a place for every lot within every limit, leaving with its owner what it can. It tries every way until the
 * effort is spent, so null is a proof only while there is some left.
 */
export function search(start: readonly Space[], lots: readonly Lot[], effort: Effort): Handover[] | null {
  const [grains, lumps] = grainsAndLumps(lots);
  const spreadOver = spreader(grains);
  const rounded = lots.some(isPooled);
  const lightest = lots.reduce((least, { each, slot }) => Math.min(least, slot ? 0 : each), Infinity);
  const spare = ({ tally, limit }: Space) => spareIn(tally, limit, rounded);

  // What the unplaced lots come to: at least in all, and for each owner.
  let unplaced = leastWeight(
    lots,
    start.map(({ tally }) => tally),
  );
  const owned = new Map<number, number>();
  const own = ({ from }: Lot, weight: number) => owned.set(from, (owned.get(from) ?? 0) + weight);
  for (const lot of lots) own(lot, weightOf(lot));

  function count(lot: Lot, sign: 1 | -1): void {
    unplaced += sign * weightOf(lot);
    own(lot, sign * weightOf(lot));
  }

  function hasRoom(spaces: readonly Space[]): boolean {
    const usable = spaces.reduce((room, space) => room + (spare(space) + DUST < lightest ? 0 : spare(space)), 0);
    return usable + DUST >= unplaced;
  }

  function ownerThenRoomiest(spaces: readonly Space[], { from }: Lot): number[] {
    const rooms = spaces.map((space, to) => ({
      to,
      room: to === from ? Infinity : spare(space) - (owned.get(to) ?? 0),
    }));
    return rooms.sort((a, b) => b.room - a.room).map(({ to }) => to);
  }

  // A stack of our own, since a big hoard has more lots than the engine allows calls.
  const path: { lot: Lot; ways: Iterator<Placing, void>; chosen: readonly Handover[] }[] = [];
  for (let spaces: readonly Space[] | undefined = start; ; ) {
    if (spaces && hasRoom(spaces)) {
      const lot = lumps[path.length];
      if (lot) {
        const ways = placings(lot, lot.units, ownerThenRoomiest(spaces, lot), { spaces, handovers: [] }, effort);
        path.push({ lot, ways, chosen: [] });
        count(lot, -1);
      } else {
        const spread = spreadOver(spaces);
        if (spread) return path.flatMap(({ chosen }) => chosen).concat(spread);
        effort.steps -= spaces.length;
      }
    }
    const last = path.at(-1);
    if (!last || effort.steps <= 0) return null;
    const { done, value } = last.ways.next();
    spaces = done ? undefined : value.spaces;
    if (done) {
      path.pop();
      count(last.lot, 1);
    } else last.chosen = value.handovers;
  }
}
