/** Lays things out in rows of slots, with no gap, so that the last filled slot is the load. */
import { exact, type Fraction, least, ONE, ZERO } from "../exact";

export interface Filler {
  readonly cost: Fraction;
}

/** Whole slots side by side in one row, or a part of one slot. */
export interface Piece<What> {
  readonly what: What;
  /** Counted from 0. */
  readonly slot: number;
  /** How much of that slot was filled already. */
  readonly from: Fraction;
  readonly size: Fraction;
}

function piecesOf<What>(what: What, start: Fraction, end: Fraction, inARow: number): Piece<What>[] {
  const pieces: Piece<What>[] = [];
  for (let at = start; at.lt(end); ) {
    const [slot, from, left] = [at.floor().valueOf(), at.mod(1), end.sub(at)];
    const restOfRow = exact(inARow - (slot % inARow));
    const size = from.gt(0) || left.lt(1) ? least(left, ONE.sub(from)) : least(left.floor(), restOfRow);
    pieces.push({ what, slot, from, size });
    at = at.add(size);
  }
  return pieces;
}

/** Whole slots that fit the row, or what finishes a part-filled slot; else the first that fits; else one is cut. */
function nextAt(at: Fraction, waiting: readonly Filler[], inARow: number): number {
  const isFresh = at.d === 1n;
  const room = isFresh ? inARow - (at.valueOf() % inARow) : ONE.sub(at.mod(1));
  const choices = [
    waiting.findIndex(({ cost }) => (isFresh ? cost.d === 1n && cost.lte(room) : cost.equals(room))),
    waiting.findIndex(({ cost }) => cost.lte(room) && (!isFresh || waiting[0]?.cost.d !== 1n)),
  ];
  return choices.find((index) => index >= 0) ?? 0;
}

/**
 * Whole slots come first, in the order given, and then the rest from the largest down. What would pass slot `most` is cut
 * short there, and what would begin after it is `beyond`.
 */
export function fillSlots<What extends Filler>(
  fillers: readonly What[],
  inARow: number,
  most: number,
): { pieces: Piece<What>[]; beyond: What[] } {
  const waiting = [
    ...fillers.filter(({ cost }) => cost.d === 1n),
    ...fillers.filter(({ cost }) => cost.d !== 1n).sort((a, b) => b.cost.compare(a.cost)),
  ];
  const pieces: Piece<What>[] = [];
  for (let at = ZERO; at.lt(most); ) {
    const [what] = waiting.splice(nextAt(at, waiting, inARow), 1);
    if (!what) break;
    const end = least(at.add(what.cost), exact(most));
    pieces.push(...piecesOf(what, at, end, inARow));
    at = end;
  }
  return { pieces, beyond: waiting };
}
