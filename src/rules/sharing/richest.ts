/** The most treasure that the party can carry at each pace. */
import { arranger } from "./arrange";
import type { Handover, Lot } from "./lots";
import { type ShareModel, withBagsFilled } from "./model";
import { limitsAt, possiblePaces } from "./pace-limits";
import { type Budget, rankSpaces } from "./search";
import { addLot, EPSILON, type Space, spareWeights, talliesAfter, toSpaces, unitsThatFit, withoutLots } from "./tally";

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
  let order = haul.toSorted((a, b) => b.worth * a.each - a.worth * b.each);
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

/** Null if even the members' own things cannot be carried at this pace. */
function optionAt(model: ShareModel, pace: number, budget: Budget): PaceOption | null {
  const { tallies, paceLimits, lots } = model;
  const limits = limitsAt(paceLimits, pace);
  const all = arranger(tallies, lots, budget)(limits);
  if (all) return { pace, model, worth: haulWorth(lots), handovers: all, left: [] };

  const [haul, own] = [lots.filter(({ mayStay }) => mayStay), lots.filter(({ mayStay }) => !mayStay)];
  const unladen = withoutLots(tallies, haul);
  const ownMoves = haul.length > 0 && arranger(unladen, own, budget)(limits);
  if (!ownMoves) return null;
  const found = richest(toSpaces(talliesAfter(unladen, ownMoves), limits), haul);

  const unitsLeft = new Map(found.left.map(({ thing, units }) => [thing, units]));
  const left = lots.flatMap((lot) =>
    unitsLeft.has(lot.thing) ? { ...lot, units: unitsLeft.get(lot.thing) ?? 0 } : [],
  );
  const taken = lots
    .map((lot) => ({ ...lot, units: lot.units - (unitsLeft.get(lot.thing) ?? 0) }))
    .filter(({ units }) => units > 0);
  const handovers = [...ownMoves, ...found.handovers];
  return {
    pace,
    worth: found.worth,
    handovers,
    left,
    model: { ...model, tallies: withoutLots(tallies, left), lots: taken },
  };
}

export const takesMore = (selection: Selection, than: Selection | undefined): boolean =>
  !than || selection.worth > than.worth + EPSILON;

/** Fastest first. A slower pace never takes less, and a standstill is an option only if there is no other. */
export function paceOptions(model: ShareModel, budget: Budget): PaceOption[] {
  const options: PaceOption[] = [];
  for (const pace of possiblePaces(model.paceLimits)) {
    let best = options.at(-1);
    if (best && pace === 0) break;
    for (const variant of [model, withBagsFilled(model, pace)]) {
      const found = variant && best?.left.length !== 0 && optionAt(variant, pace, budget);
      if (found && takesMore(found, best)) best = found;
    }
    if (best) options.push({ ...best, pace });
  }
  return options;
}
