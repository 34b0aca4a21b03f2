/** A depth-first search for a way to carry every lot. */
import { bulkSpreader, splitBulkFromPieces } from "./bulk";
import { HOARD } from "./input";
import { type Handover, type Lot, weightOf } from "./lots";
import { addLot, EPSILON, type Space, spareWeights, unitsThatFit } from "./tally";

/** How long a search may go on. It counts steps and not time, so that the same party always gets the same plan. */
export interface Budget {
  steps: number;
}

/** A linked list, newest first, so that a step of the search copies nothing. */
type HandoverList = { readonly handover: Handover; readonly earlier: HandoverList } | null;

/** The loads once some lots have been placed. */
interface Placement {
  readonly spaces: readonly Space[];
  readonly trail: HandoverList;
}

function listHandovers({ trail }: Placement): Handover[] {
  const handovers: Handover[] = [];
  for (let link = trail; link; link = link.earlier) handovers.push(link.handover);
  return handovers.reverse();
}

/** The spaces that may have room for a unit: the one that the lot is in, and then by their rank, highest first. */
export function rankSpaces(lot: Lot, rooms: readonly number[], rank: (at: number) => number): number[] {
  const least = lot.wearBit ? -Infinity : lot.each - EPSILON;
  const others: number[] = [];
  for (let at = 0; at < rooms.length; at++) if (at !== lot.from && (rooms[at] ?? 0) >= least) others.push(at);
  others.sort((a, b) => rank(b) - rank(a));
  return lot.from === HOARD ? others : [lot.from, ...others];
}

/** Every way to place units of a lot, beginning with as much as possible for whoever comes first in `order`. */
function* placements(
  lot: Lot,
  units: number,
  order: readonly number[],
  from: Placement,
  budget: Budget,
): Generator<Placement> {
  for (const [rank, to] of order.entries()) {
    const space = from.spaces[to];
    if (!space) continue;
    const atHome = to === lot.from;
    const fewest = rank === order.length - 1 ? units : 1;
    for (let taken = unitsThatFit(space.tally, lot, units, atHome, space.limit); taken >= fewest; taken--) {
      if (budget.steps-- <= 0) return;
      const next = {
        spaces: from.spaces.with(to, { limit: space.limit, tally: addLot(space.tally, lot, taken, atHome) }),
        trail: atHome ? from.trail : { handover: { lot, to, units: taken }, earlier: from.trail },
      };
      if (taken === units) yield next;
      else yield* placements(lot, units - taken, order.slice(rank + 1), next, budget);
    }
  }
}

interface State extends Placement {
  /** A lower bound on the weight that is still to be placed. */
  readonly unplaced: number;
  /** How much of that weight came from each space. */
  readonly owned: readonly number[];
}

/** A lower bound on the lots' weight, given that each member may wear one thing of each kind at no cost. */
export function leastWeight(lots: readonly Lot[], spaces: readonly Space[]): number {
  const heaviest = new Map<number, number>();
  for (const { wearBit, each } of lots) if (wearBit) heaviest.set(wearBit, Math.max(each, heaviest.get(wearBit) ?? 0));
  let weight = lots.reduce((all, lot) => all + weightOf(lot), 0);
  for (const [bit, each] of heaviest) weight -= each * spaces.filter(({ tally }) => !(tally.worn & bit)).length;
  return weight;
}

/** Places every lot within the limits, with its owner where possible. Null if there is no way, or the budget runs out. */
export function placeAll(spaces: readonly Space[], lots: readonly Lot[], budget: Budget): Handover[] | null {
  const [bulk, pieces] = splitBulkFromPieces(lots);
  const spreadOver = bulkSpreader(bulk);
  const roomsIn = spareWeights(spaces, lots);
  const lightest = lots.reduce((least, { each, wearBit }) => Math.min(least, wearBit ? 0 : each), Infinity);
  const usable = (room: number) => (room + EPSILON < lightest ? 0 : room);

  function* nextStates(state: State, lot: Lot): Generator<State> {
    const rooms = roomsIn(state.spaces);
    if (rooms.reduce((all, room) => all + usable(room), EPSILON) < state.unplaced) return;
    const order = rankSpaces(lot, rooms, (at) => (rooms[at] ?? 0) - (state.owned[at] ?? 0));
    const unplaced = state.unplaced - weightOf(lot);
    const owned =
      lot.from === HOARD ? state.owned : state.owned.with(lot.from, (state.owned[lot.from] ?? 0) - weightOf(lot));
    for (const { spaces, trail } of placements(lot, lot.units, order, state, budget))
      yield { spaces, trail, unplaced, owned };
  }

  const owned = spaces.map(() => 0);
  for (const lot of lots) if (lot.from !== HOARD) owned[lot.from] = (owned[lot.from] ?? 0) + weightOf(lot);
  const start: State = { spaces, trail: null, unplaced: leastWeight(lots, spaces), owned };
  // An explicit stack, because a large hoard has more lots than the call stack has room for.
  const stack: Iterator<State, void>[] = [[start].values()];
  for (let top = stack.at(-1); top; top = budget.steps > 0 ? stack.at(-1) : undefined) {
    const { done, value: state } = top.next();
    const lot = pieces[stack.length - 1];
    if (done) stack.pop();
    else if (lot) stack.push(nextStates(state, lot));
    else {
      const spread = spreadOver(state.spaces);
      if (spread) return [...listHandovers(state), ...spread];
      budget.steps -= spaces.length;
    }
  }
  return null;
}
