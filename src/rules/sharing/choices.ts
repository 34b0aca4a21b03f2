/** What the party can carry at each pace. */
import { arranger } from "./arrange";
import type { Handover, Lot } from "./lots";
import { limitsAt, pacesOf } from "./pace-limits";
import { type Party, withBagsFilled } from "./party";
import type { Effort } from "./placings";
import { richest, worthOfAll } from "./richest";
import { DUST, spacesOf, stripped, talliesAfter } from "./tally";

export interface Choice {
  /** Feet a round. */
  readonly pace: number;
  readonly worth: number;
  /** With only the lots that come along. */
  readonly party: Party;
  /** One way to carry them. */
  readonly handovers: readonly Handover[];
  readonly left: readonly Lot[];
}

/** Small enough to try every way. No effort would be enough for a large party, whose steps also cost more. */
const isSmall = ({ members, lots }: Party): boolean => members * lots.length <= 64;

/** A large party that has to leave things behind is full, and there is little left to gain by trying. */
export const effortFor = (party: Party, isFull = false): Effort => ({
  steps: isSmall(party) ? 30_000 : isFull ? 400 : 3000,
});

const stepsForValue = (party: Party): number => (isSmall(party) ? 3000 : 100);

/** Null if even the members' own things cannot be carried at this pace. */
function choiceAt(party: Party, pace: number, effort: Effort): Choice | null {
  const { held, paceLimits, lots } = party;
  const limits = limitsAt(paceLimits, pace);
  const all = arranger(held, lots, effort)(limits);
  if (all) return { pace, party, worth: worthOfAll(lots), handovers: all, left: [] };

  const [haul, own] = [lots.filter(({ mayStay }) => mayStay), lots.filter(({ mayStay }) => !mayStay)];
  const unladen = stripped(held, haul);
  const ownMoves = haul.length > 0 && arranger(unladen, own, effort)(limits);
  if (!ownMoves) return null;
  const onTop = richest(spacesOf(talliesAfter(unladen, ownMoves), limits), haul, -1, stepsForValue(party));
  if (!onTop) return null;
  // Moving the members' own things as well may clear a place for something large.
  const mayImprove = own.length > 0 && isSmall(party);
  const afresh = mayImprove && richest(spacesOf(stripped(held, lots), limits), lots, onTop.worth, stepsForValue(party));
  const { worth, handovers, left: unitsLeft } = afresh || { ...onTop, handovers: [...ownMoves, ...onTop.handovers] };

  const withUnits = (units: (lot: Lot) => number) =>
    lots.flatMap((lot) => (units(lot) === lot.units ? lot : units(lot) ? { ...lot, units: units(lot) } : []));
  const left = withUnits((lot) => unitsLeft.get(lot) ?? 0);
  const taken = withUnits((lot) => lot.units - (unitsLeft.get(lot) ?? 0));
  return { pace, worth, handovers, left, party: { ...party, held: stripped(held, left), lots: taken } };
}

export const takesMore = (choice: Choice, than: Choice | null | undefined): boolean =>
  !than || choice.worth > than.worth + DUST;

/** Fastest first. A slower pace never takes less, and a standstill is a choice only if there is no other. */
export function choicesFor(party: Party, effort: Effort): Choice[] {
  const choices: Choice[] = [];
  for (const pace of pacesOf(party.paceLimits)) {
    let best = choices.at(-1);
    if (best && pace === 0) break;
    for (const tried of [() => party, () => withBagsFilled(party, pace)]) {
      const variant = best?.left.length !== 0 && tried();
      const found = variant && choiceAt(variant, pace, effort);
      if (found && takesMore(found, best)) best = found;
    }
    if (best) choices.push({ ...best, pace });
  }
  return choices;
}
