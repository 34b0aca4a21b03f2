/** The most treasure that the party can carry at each pace. */
import { arranger } from "./arrange";
import { HOARD } from "./input";
import type { Handover, Lot } from "./lots";
import { type ShareModel, withBagsFilled } from "./model";
import { limitsAt, possiblePaces } from "./pace-limits";
import { type Budget, rankSpaces } from "./search";
import {
  addLot,
  EPSILON,
  loadOf,
  type Space,
  spareWeights,
  talliesAfter,
  toSpaces,
  unitsThatFit,
  withoutLots,
} from "./tally";

interface Selection {
  /** Of the lots that could have stayed behind and do not. */
  readonly worth: number;
  readonly handovers: readonly Handover[];
  readonly left: readonly Lot[];
}

export interface PaceOption extends Selection {
  /** Feet a round. */
  readonly pace: number;
  /** With only the lots that come along. `handovers` is one way to carry them. */
  readonly model: ShareModel;
}

const haulWorth = (lots: readonly Lot[]): number =>
  lots.reduce((all, { mayStay, worth, units }) => (mayStay ? all + worth * units : all), 0);

/** Takes as much of each lot as fits, in order. The fullest space goes first, to keep the emptiest for what is large. */
function takeInOrder(start: readonly Space[], lots: readonly Lot[], spareIn: (spaces: Space[]) => number[]): Selection {
  const spaces = [...start];
  const handovers: Handover[] = [];
  const left: Lot[] = [];
  for (const lot of lots) {
    const spare = spareIn(spaces);
    let rest = lot.units;
    for (const to of rankSpaces(lot, spare, (at) => -(spare[at] ?? 0))) {
      const [space, atHome] = [spaces[to], to === lot.from];
      const units = space && rest ? unitsThatFit(space.tally, lot, rest, atHome, space.limit) : 0;
      if (!space || !units) continue;
      spaces[to] = { limit: space.limit, tally: addLot(space.tally, lot, units, atHome) };
      if (!atHome) handovers.push({ lot, to, units });
      rest -= units;
    }
    if (rest) left.push({ ...lot, units: rest });
  }
  return { worth: haulWorth(lots) - haulWorth(left), handovers, left };
}

/** Among equals, what the party has already comes first, so that like is never swapped for like. */
function densestFirst(a: Lot, b: Lot): number {
  const [first, second] = [a.worth * b.each, b.worth * a.each];
  const isTie = Math.abs(first - second) <= EPSILON * first;
  return isTie ? Number(a.from === HOARD) - Number(b.from === HOARD) : second - first;
}

/** On random hoards, more tries than this gained nothing. */
const MOST_RETRIES = 4;
/** Each try takes a pass over the whole hoard, so the prize must be worth at least this part of what is taken. */
const LEAST_PRIZE = 1 / 100;

/**
 * Takes what is worth most for its weight. That can leave no room for a large prize, so it tries again with one of the
 * most valuable things that were left at the front, and keeps each new order that takes more.
 */
function richest(spaces: readonly Space[], haul: readonly Lot[]): Selection {
  const spareIn = spareWeights(spaces, haul);
  let order = haul.toSorted(densestFirst);
  let best = takeInOrder(spaces, order, spareIn);
  const tried = new Set<Lot>();
  while (tried.size < MOST_RETRIES) {
    const left = new Set(best.left.map(({ thing }) => thing));
    const [prize] = order.filter((lot) => left.has(lot.thing) && !tried.has(lot)).sort((a, b) => b.worth - a.worth);
    if (!prize || prize.worth < best.worth * LEAST_PRIZE) break;
    tried.add(prize);
    const reordered = [prize, ...order.filter((lot) => lot !== prize)];
    const found = takeInOrder(spaces, reordered, spareIn);
    if (takesMore(found, best)) [order, best] = [reordered, found];
  }
  return best;
}

/** Each of the dearest pieces that were left, together with the pieces taken that are worth more for their weight. */
function prizesMissed({ left, worth }: Selection, haul: readonly Lot[]): Lot[][] {
  const isPrize = (lot: Lot) => lot.worth >= worth * LEAST_PRIZE;
  const unitsTaken = (lot: Lot) => lot.units - (left.find(({ thing }) => thing === lot.thing)?.units ?? 0);
  const prizes = haul.filter(isPrize);
  const missed = prizes.filter((lot) => unitsTaken(lot) < lot.units).sort((a, b) => b.worth - a.worth);
  return missed.slice(0, MOST_RETRIES).map((prize) =>
    prizes
      .filter((lot) => densestFirst(lot, prize) <= 0)
      .map((lot) => ({ ...lot, from: HOARD, units: unitsTaken(lot) + Number(lot === prize) }))
      .filter(({ units }) => units > 0),
  );
}

/** Null if even the members' own things cannot be carried at this pace. */
function optionAt(model: ShareModel, pace: number, budget: Budget): PaceOption | null {
  const { tallies, paceLimits, lots } = model;
  const limits = limitsAt(paceLimits, pace);

  /** The search can miss that things fit where they are, when everybody is full to the last started bundle. */
  function arrange(start: ShareModel["tallies"], some: readonly Lot[]) {
    const fitsAlready = () =>
      some.every(({ from }) => from !== HOARD) && start.every((tally, at) => loadOf(tally) <= (limits[at] ?? 0));
    return arranger(start, some, budget)(limits) ?? (fitsAlready() ? [] : null);
  }

  const all = arrange(tallies, lots);
  if (all) return { pace, model, worth: haulWorth(lots), handovers: all, left: [] };

  const [haul, own] = [lots.filter(({ mayStay }) => mayStay), lots.filter(({ mayStay }) => !mayStay)];
  const unladen = withoutLots(tallies, haul);
  const ownThings = new Set(own.map(({ thing }) => thing));

  /** Moves the members' own things as if to make room for these pieces, and then takes what it can. */
  function withRoomFor(pieces: readonly Lot[]): Selection | null {
    const ownMoves = arrange(unladen, [...own, ...pieces])?.filter(({ lot }) => ownThings.has(lot.thing));
    if (!ownMoves) return null;
    const taken = richest(toSpaces(talliesAfter(unladen, ownMoves), limits), haul);
    return { ...taken, handovers: [...ownMoves, ...taken.handovers] };
  }

  let found = haul.length > 0 && withRoomFor([]);
  if (!found) return null;
  for (const pieces of own.length > 0 ? prizesMissed(found, haul) : []) {
    const other = withRoomFor(pieces);
    if (other && takesMore(other, found)) found = other;
  }

  const unitsLeft = new Map(found.left.map(({ thing, units }) => [thing, units]));
  const left = lots.flatMap((lot) =>
    unitsLeft.has(lot.thing) ? { ...lot, units: unitsLeft.get(lot.thing) ?? 0 } : [],
  );
  const taken = lots
    .map((lot) => ({ ...lot, units: lot.units - (unitsLeft.get(lot.thing) ?? 0) }))
    .filter(({ units }) => units > 0);
  return {
    pace,
    worth: found.worth,
    handovers: found.handovers,
    left,
    model: { ...model, tallies: withoutLots(tallies, left), lots: taken },
  };
}

export const takesMore = (selection: Selection, than: Selection | undefined): boolean =>
  !than || selection.worth > than.worth + EPSILON;

/** With the members' bags of holding filled, if that takes more. */
export function richestAt(model: ShareModel, pace: number, budget: Budget): PaceOption | null {
  const plain = optionAt(model, pace, budget);
  const variant = plain?.left.length !== 0 && withBagsFilled(model, pace);
  const filled = variant && optionAt(variant, pace, budget);
  return filled && takesMore(filled, plain ?? undefined) ? filled : plain;
}

/** Fastest first. A slower pace never takes less, and a standstill is an option only if there is no other. */
export function paceOptions(model: ShareModel, budget: Budget): PaceOption[] {
  const options: PaceOption[] = [];
  for (const pace of possiblePaces(model.paceLimits)) {
    const faster = options.at(-1);
    if (faster && pace === 0) break;
    const found = faster?.left.length !== 0 && richestAt(model, pace, budget);
    const best = found && takesMore(found, faster) ? found : faster;
    if (best) options.push({ ...best, pace });
  }
  return options;
}
