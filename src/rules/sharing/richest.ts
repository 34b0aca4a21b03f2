/** Which lots to take when there is no room for all: a search for the most value, by branch and bound. */
import { smallestCount } from "../exact";
import { type Handover, type Lot, weightOf } from "./lots";
import {
  type Effort,
  grainsAndLumps,
  handoversIn,
  homeThenBy,
  outcomes,
  type Placing,
  placings,
  roomsFor,
  totalOf,
} from "./placings";
import { grainCounter, spreader } from "./spread";
import { DUST, leastWeight, roomFor, type Space } from "./tally";

export interface Taking {
  /** Of the lots that might have stayed behind and do not. */
  readonly worth: number;
  readonly handovers: readonly Handover[];
  /** The units that stay behind. */
  readonly left: ReadonlyMap<Lot, number>;
}

type Skipped = { readonly lot: Lot; readonly units: number; readonly earlier: Skipped } | null;

interface State extends Placing {
  readonly worth: number;
  readonly skipped: Skipped;
}

const gainOf = ({ mayStay, worth }: Lot, units: number): number => (mayStay ? worth * units : 0);

export const worthOfAll = (lots: readonly Lot[]): number => lots.reduce((all, lot) => all + gainOf(lot, lot.units), 0);

/** What must come along, and then by what the load is worth for its weight. */
const mostWanted = (a: Lot, b: Lot): number =>
  Number(a.mayStay) - Number(b.mayStay) || (a.mayStay ? b.worth * a.each - a.worth * b.each : 0);

/** The weight and worth of the lots before each place in a list, and the worth of its first so much weight. */
function runningSums(lots: readonly Lot[], counts: (lot: Lot) => boolean) {
  const sums = [{ weight: 0, worth: 0 }];
  const before = (place: number) => sums[Math.min(place, sums.length - 1)] ?? { weight: 0, worth: 0 };
  for (const [place, lot] of lots.entries()) {
    const { weight, worth } = before(place);
    sums.push(counts(lot) ? { weight: weight + weightOf(lot), worth: worth + gainOf(lot, lot.units) } : before(place));
  }
  function worthWithin(room: number): number {
    const cut = smallestCount(lots.length, (place) => before(place + 1).weight > room);
    const [low, high] = [before(cut), before(cut + 1)];
    return (
      low.worth +
      (high.weight > room ? ((high.worth - low.worth) * (room - low.weight)) / (high.weight - low.weight) : 0)
    );
  }
  return { before, worthWithin };
}

/** The first so many units of these lots. */
function firstUnits(lots: readonly Lot[], count: number): Lot[] {
  let rest = count;
  return lots.map((lot) => {
    const units = Math.min(rest, lot.units);
    rest -= units;
    return { ...lot, units };
  });
}

/** From the likeliest count down to the least, and then up to the most. */
function* countsAround(likeliest: number, least: number, most: number): Generator<number> {
  const first = Math.min(most, Math.max(least, likeliest));
  for (let count = first; count >= least; count--) yield count;
  for (let count = first + 1; count <= most; count++) yield count;
}

/**
 * The most valuable load that fits, if it is worth more than `toBeat`. The spaces are without the lots. The first way tried
 * is the greedy one, and `steps` is the effort beyond that.
 */
export function richest(spaces: readonly Space[], lots: readonly Lot[], toBeat: number, steps: number): Taking | null {
  const [someGrains, someLumps] = grainsAndLumps(lots);
  const isGrain = new Set(someGrains);
  const wanted = [...someLumps, ...someGrains].sort(mostWanted);
  const [grains, lumps] = [wanted.filter((lot) => isGrain.has(lot)), wanted.filter((lot) => !isGrain.has(lot))];
  const places = new Map(wanted.map((lot, place) => [lot, place]));
  const [ofAll, ofGrains] = [runningSums(wanted, () => true), runningSums(wanted, (lot) => isGrain.has(lot))];
  const [roomsIn, roomsForGrains, countRoom] = [roomsFor(lots), roomsFor(grains), grainCounter(grains)];
  const wornFree =
    ofAll.before(wanted.length).weight -
    leastWeight(
      lots,
      spaces.map(({ tally }) => tally),
    );
  const bound = grains.reduce((units, lot) => units + (lot.mayStay ? 0 : lot.units), 0);
  const effort: Effort = {
    steps: lumps.reduce((all, { units }) => all + 1 + Math.min(units, spaces.length), steps + 1),
  };
  let best: Taking | null = null;
  const beats = (worth: number) => worth > (best?.worth ?? toBeat) + DUST;

  /** The most that is still to be gained, if everything could be cut to fit. The grains come last, so all are to come. */
  function mostToGain(place: number, room: number): number {
    const [passed, better] = [ofAll.before(place), ofGrains.before(place)];
    if (room < better.weight) return ofGrains.worthWithin(Math.max(0, room));
    return better.worth + ofAll.worthWithin(passed.weight + room - better.weight) - passed.worth;
  }

  function* ways(state: State, lot: Lot): Generator<State> {
    const place = places.get(lot) ?? 0;
    const rooms = roomsIn(state.spaces);
    if (!beats(state.worth) && !beats(state.worth + mostToGain(place, totalOf(rooms) + wornFree))) return;
    const better = ofGrains.before(place).weight;
    const unclaimed = better ? totalOf(roomsForGrains(state.spaces)) - better : Infinity;
    // The tightest place first, which keeps the wide ones for what is large.
    const order = homeThenBy(lot, rooms, (at) => -(rooms[at] ?? 0));
    let fitting = 0;
    for (const at of order) {
      const space = state.spaces[at];
      if (space && fitting < lot.units) fitting += roomFor(space.tally, lot, lot.units, at === lot.from, space.limit);
    }
    const likeliest = lot.each ? Math.floor(unclaimed / lot.each) : lot.units;
    for (const count of countsAround(likeliest, lot.mayStay ? 0 : lot.units, Math.min(lot.units, fitting))) {
      if (effort.steps-- <= 0) return;
      const worth = state.worth + gainOf(lot, count);
      const skipped = count < lot.units ? { lot, units: lot.units - count, earlier: state.skipped } : state.skipped;
      for (const { spaces, trail } of count ? placings(lot, count, order, state, effort) : [state])
        yield { spaces, trail, worth, skipped };
    }
  }

  /** Fills what room is left with the dearest grains. */
  function filled(state: State): Taking | null {
    const most = countRoom(state.spaces);
    const worthWith = (count: number) => state.worth + worthOfAll(firstUnits(grains, count));
    if (most < bound || !beats(worthWith(most))) return null;
    const spread = (count: number) => spreader(firstUnits(grains, count))(state.spaces);
    // What comes out of an overfull backpack cannot stay with its owner, so some of the room may be of no use.
    const count = spread(most) ? most : most - smallestCount(most - bound, (fewer) => spread(most - fewer) !== null);
    const [handovers, worth, taken] = [spread(count), worthWith(count), firstUnits(grains, count)];
    if (!handovers || !beats(worth)) return null;
    const left = new Map(grains.map((lot, at) => [lot, lot.units - (taken[at]?.units ?? 0)]));
    for (let link = state.skipped; link; link = link.earlier) left.set(link.lot, link.units);
    return { worth, handovers: [...handoversIn(state), ...handovers], left };
  }

  const start: State = { spaces, trail: null, worth: 0, skipped: null };
  for (const state of outcomes(start, lumps, ways, effort)) {
    best = filled(state) ?? best;
    effort.steps -= spaces.length;
  }
  return best;
}
