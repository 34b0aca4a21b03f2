import { HOARD } from "./input";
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
} from "./placings";
import { spreader } from "./spread";
import { DUST, leastWeight, type Space } from "./tally";

interface State extends Placing {
  /** The least that the lots without a place come to. */
  readonly unplaced: number;
  /** How much of them each space began with. */
  readonly owned: readonly number[];
}

/**
 * Finds a place for every lot within every limit, leaving with its owner what it can. It tries every way until the
 * effort is spent, so null is a proof only while there is some left.
 */
export function search(spaces: readonly Space[], lots: readonly Lot[], effort: Effort): Handover[] | null {
  const [grains, lumps] = grainsAndLumps(lots);
  const spreadOver = spreader(grains);
  const roomsIn = roomsFor(lots);
  const lightest = lots.reduce((least, { each, slot }) => Math.min(least, slot ? 0 : each), Infinity);
  const usable = (room: number) => (room + DUST < lightest ? 0 : room);

  function* ways(state: State, lot: Lot): Generator<State> {
    const rooms = roomsIn(state.spaces);
    if (rooms.reduce((all, room) => all + usable(room), DUST) < state.unplaced) return;
    const order = homeThenBy(lot, rooms, (at) => (rooms[at] ?? 0) - (state.owned[at] ?? 0));
    const unplaced = state.unplaced - weightOf(lot);
    const owned =
      lot.from === HOARD ? state.owned : state.owned.with(lot.from, (state.owned[lot.from] ?? 0) - weightOf(lot));
    for (const { spaces, trail } of placings(lot, lot.units, order, state, effort))
      yield { spaces, trail, unplaced, owned };
  }

  const owned = spaces.map(() => 0);
  for (const lot of lots) if (lot.from !== HOARD) owned[lot.from] = (owned[lot.from] ?? 0) + weightOf(lot);
  const start: State = {
    spaces,
    trail: null,
    unplaced: leastWeight(
      lots,
      spaces.map(({ tally }) => tally),
    ),
    owned,
  };
  for (const state of outcomes(start, lumps, ways, effort)) {
    const spread = spreadOver(state.spaces);
    if (spread) return [...handoversIn(state), ...spread];
    effort.steps -= spaces.length;
  }
  return null;
}
