import { stripped } from "./arrange";
import { type Handover, type Lot, lotsOf } from "./lots";
import { type PaceLimits, paceLimitsOf, pacer } from "./pace-limits";
import { add, loadOf, type Tally, tallyOf } from "./tally";
import { HOARD, type Terms } from "./terms";

/** The terms as numbers. */
export interface Party {
  readonly held: readonly Tally[];
  readonly paceLimits: readonly PaceLimits[];
  readonly lots: readonly Lot[];
}

export interface Sharing {
  readonly handovers: readonly Handover[];
  /** What stays behind of the hoard. */
  readonly left: readonly Lot[];
}

export function partyOf(terms: Terms): Party {
  const { members, method } = terms;
  const helps = ({ from, kept, each, onCarrier }: Lot) =>
    from === HOARD || (kept !== "free" && (members[from]?.rating.bearer.carrier ? onCarrier.each : each) > 0);
  const lots = method === "fastest" ? lotsOf(terms).filter(helps) : lotsOf(terms);
  const held = members.map(({ rating }) => tallyOf(rating));
  const least = stripped(held, lots).map(loadOf);
  const paceIn = pacer(members);
  return { held, lots, paceLimits: members.map((member, index) => paceLimitsOf(member, least[index] ?? 0, paceIn)) };
}

export function talliesAfter(held: readonly Tally[], handovers: readonly Handover[]): Tally[] {
  const tallies = [...held];
  for (const { lot, to, units } of handovers) {
    const [giver, taker] = [tallies[lot.from], tallies[to]];
    if (giver) tallies[lot.from] = add(giver, lot, -units, true);
    if (taker) tallies[to] = add(taker, lot, units, false);
  }
  return tallies;
}
