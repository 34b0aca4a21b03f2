import { type Handover, type Lot, weightOf } from "./lots";
import { type Effort, grainsAndLumps, handoversIn, homeThenBy, outcomes, type Placing, placings } from "./placings";
import { spreader } from "./spread";
import { DUST, leastWeight, type Space, spareFor } from "./tally";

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
  const spare = spareFor(lots);
  const lightest = lots.reduce((least, { each, slot }) => Math.min(least, slot ? 0 : each), Infinity);
  const usable = (room: number) => (room + DUST < lightest ? 0 : room);

  function* ways(state: State, lot: Lot): Generator<State> {
    const rooms = state.spaces.map(spare);
    if (rooms.reduce((all, room) => all + usable(room), DUST) < state.unplaced) return;
    const order = homeThenBy(state.spaces, lot, (_, at) => (rooms[at] ?? 0) - (state.owned[at] ?? 0));
    const unplaced = state.unplaced - weightOf(lot);
    const owned = state.owned.map((weight, at) => (at === lot.from ? weight - weightOf(lot) : weight));
    for (const placing of placings(lot, lot.units, order, state, effort)) yield { ...placing, unplaced, owned };
  }

  const owned = spaces.map((_, at) => lots.reduce((all, lot) => all + (lot.from === at ? weightOf(lot) : 0), 0));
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
