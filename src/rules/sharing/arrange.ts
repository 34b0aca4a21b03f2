import { smallestCount } from "../exact";
import { HOARD } from "./input";
import { type Handover, heaviestFirst, type Lot } from "./lots";
import type { Effort } from "./placings";
import { search } from "./search";
import { add, leastWeight, loadOf, overflowOf, type Space, spareFor, stripped, type Tally } from "./tally";

/** Finds handovers that bring every member within their limit. */
export type Arrange = (limits: readonly number[]) => Handover[] | null;

/** What one member gives up to come within the limit, in few stacks, and treasure before gear. */
function shed(held: Tally, own: readonly Lot[], limit: number): { tally: Tally; lots: Lot[] } {
  const lots: Lot[] = [];
  let tally = held;
  const without = (lot: Lot, units: number) => add(tally, lot, -units, true);
  const suffices = (lot: Lot, units = lot.units) => loadOf(without(lot, units)) <= limit;

  function give(lot: Lot): void {
    const emptied = (units: number) => lot.kept === "packed" && overflowOf(without(lot, units)) === 0;
    const units = smallestCount(lot.units, (count) => suffices(lot, count) || emptied(count));
    tally = without(lot, units);
    if (units) lots.push({ ...lot, units });
  }

  for (const [index, lot] of own.entries()) {
    if (loadOf(tally) <= limit) break;
    const enough = suffices(lot) ? own.slice(index).filter((other) => suffices(other)) : [];
    give(enough.sort(easiestFirst)[0] ?? lot);
  }
  return { tally, lots };
}

const treasureFirst = (a: Lot, b: Lot): number => Number(b.thing.treasure) - Number(a.thing.treasure);

/** Small units fit anywhere, and their owner would rather part with copper than with gold. */
const easiestFirst = (a: Lot, b: Lot): number => treasureFirst(a, b) || a.each - b.each || a.worth - b.worth;

/** No one question may use more than this part of the effort that is left. */
const SHARE_OF_EFFORT = 1 / 3;
/** However little is left, a search may place each lot this many times, so that it can reach the end once. */
const STEPS_FOR_A_LOT = 2;

export function arranger(held: readonly Tally[], lots: readonly Lot[], effort: Effort): Arrange {
  const hoard = lots.filter(({ from }) => from === HOARD);
  const sorted = lots.toSorted((a, b) => treasureFirst(a, b) || heaviestFirst(a, b));
  const members = stripped(held, lots).map((bare, index) => ({
    bare,
    held: held[index] ?? bare,
    own: sorted.filter(({ from }) => from === index),
  }));
  const spare = spareFor(lots);
  const weight = leastWeight(lots, held);

  function attempt(spaces: readonly Space[], pool: readonly Lot[], extra: number): Handover[] | null {
    const granted = STEPS_FOR_A_LOT * (pool.length + spaces.length) + Math.max(0, extra);
    const own = { steps: granted };
    const found = search(spaces, pool, own);
    effort.steps -= granted - own.steps + pool.length;
    return found;
  }

  return (limits) => {
    const party = members.map((member, index) => ({ ...member, limit: limits[index] ?? 0 }));
    if (party.some(({ bare, limit }) => loadOf(bare) > limit)) return null;
    if (party.reduce((room, { bare, limit }) => room + spare({ tally: bare, limit }), 0) < weight) return null;

    const relieved = party.map(({ held, own, limit }) => ({ ...shed(held, own, limit), limit }));
    const afresh = party.map(({ bare, limit }) => ({ tally: bare, limit }));
    // Moving only what has to move is quick and makes few moves. Dealing everything afresh finds the tight fits.
    return (
      attempt(relieved, [...relieved.flatMap(({ lots }) => lots), ...hoard], 0) ??
      attempt(afresh, lots, effort.steps * SHARE_OF_EFFORT)
    );
  };
}
