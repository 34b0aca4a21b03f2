import { fewest } from "../fewest";
import { type Arrange, arranger } from "./arrange";
import { type Ladder, limitsAt, pacesOf } from "./ladder";
import { dearestFirst, type Handover, type Lot } from "./lots";
import { type Party, type Sharing, talliesAfter } from "./party";
import type { Effort } from "./search";
import { add, loadOf, roomFor } from "./tally";
import { HOARD } from "./terms";

/** Enough to try everything for a small party. No number would be for a large one, whose steps also cost more. */
const stepsFor = ({ held, lots }: Party): number => (held.length * lots.length <= 64 ? 30_000 : 4000);

/** Every way to choose four of eight. */
const MOST_CHOICES = 70;

interface Arrangement {
  readonly limits: readonly number[];
  readonly handovers: readonly Handover[];
}

function arrangedWithin(limits: readonly number[], arrange: Arrange): Arrangement | null {
  const handovers = arrange(limits);
  return handovers && { limits, handovers };
}

function atBestPace(ladders: readonly Ladder[], paces: readonly number[], arrange: Arrange) {
  for (const pace of paces) {
    const found = arrangedWithin(limitsAt(ladders, pace), arrange);
    if (found) return { ...found, pace };
  }
  return null;
}

function* choices<Item>(items: readonly Item[], count: number): Generator<Item[]> {
  if (count === 0) yield [];
  else {
    for (const [index, item] of items.slice(0, items.length - count + 1).entries()) {
      for (const rest of choices(items.slice(index + 1), count - 1)) yield [item, ...rest];
    }
  }
}

/** Keeps the pace, and lets as few as possible go past their lightest tier, beginning with those who gain most room. */
function withFewestPenalised(paced: Arrangement, ladders: readonly Ladder[], arrange: Arrange, effort: Effort) {
  const party = ladders.map(([lightest], index) => {
    const most = paced.limits[index] ?? 0;
    return { most, free: !lightest || lightest.penalised ? most : lightest.limit };
  });
  const undecided = party.filter(({ most, free }) => most > free).sort((a, b) => b.most - b.free - (a.most - a.free));
  for (let count = 0; count < undecided.length; count++) {
    let best: Arrangement | null = null;
    let tried = 0;
    for (const slowed of choices(undecided, count)) {
      const limits = party.map((member) => (slowed.includes(member) ? member.most : member.free));
      const found = arrangedWithin(limits, arrange);
      if (found && (!best || found.handovers.length < best.handovers.length)) best = found;
      if (++tried >= MOST_CHOICES || effort.steps <= 0) break;
    }
    if (best) return best;
  }
  return paced;
}

/** Nobody ends in a heavier tier than they need to, as long as that takes no more moves. */
function eased(start: Arrangement, { held, ladders }: Party, arrange: Arrange, effort: Effort): Arrangement {
  let best = start;
  let loads = talliesAfter(held, best.handovers).map(loadOf);
  for (const [index, ladder] of ladders.entries()) {
    for (const { limit, penalised } of ladder.toReversed()) {
      if (!penalised || limit >= (best.limits[index] ?? 0)) continue;
      const limits = best.limits.with(index, limit);
      const handovers = (loads[index] ?? 0) <= limit ? best.handovers : effort.steps > 0 && arrange(limits);
      if (!handovers || handovers.length > best.handovers.length) break;
      if (handovers !== best.handovers) loads = talliesAfter(held, handovers).map(loadOf);
      best = { limits, handovers };
    }
  }
  return best;
}

/** The members' own things must all come along. Of the hoard, they take what is worth most for its weight. */
function takeWhatFits({ held, ladders, lots }: Party, slowest: number, effort: Effort): Sharing {
  const own = lots.filter(({ from }) => from !== HOARD);
  const hoard = lots.filter(({ from }) => from === HOARD).sort(dearestFirst);
  const paces = pacesOf(ladders);
  const arrangeOwn = arranger(held, own, effort);
  const reached = atBestPace(ladders, paces, arrangeOwn)?.pace ?? 0;
  const pace = Math.min(reached, paces.findLast((each) => each > 0 && each >= slowest) ?? reached);
  // When somebody is stuck whatever is done, the others still take only what leaves them moving.
  const limits = limitsAt(ladders, pace || Math.max(slowest, Number.MIN_VALUE));

  const taking = (count: number) => arranger(held, [...own, ...hoard.slice(0, count)], { steps: 0 })(limits);
  const whole = pace ? hoard.length - fewest(hoard.length, (left) => taking(hoard.length - left) !== null) : 0;
  const handovers = (whole ? taking(whole) : arrangeOwn(limits)) ?? [];
  const tallies = talliesAfter(held, handovers);
  const left: Lot[] = [];
  for (const lot of hoard.slice(whole)) {
    let { units } = lot;
    for (const [to, tally] of tallies.entries()) {
      const handover = { lot, to, units: roomFor(tally, lot, units, false, limits[to] ?? 0) };
      if (!handover.units) continue;
      tallies[to] = add(tally, lot, handover.units, false);
      handovers.push(handover);
      units -= handover.units;
    }
    if (units) left.push({ ...lot, units });
  }
  return { handovers, left };
}

/** The slowest member as fast as possible, then the fewest penalised, then few moves. */
export function shareForSpeed(party: Party, slowest: number): Sharing {
  const { held, ladders, lots } = party;
  const effort = { steps: stepsFor(party) };
  const arrange = arranger(held, lots, effort);
  const canLeave = lots.some(({ from }) => from === HOARD);
  const paces = pacesOf(ladders).filter((pace) => !canLeave || (pace > 0 && pace >= slowest));
  const paced = atBestPace(ladders, paces, arrange);
  if (!paced) return takeWhatFits(party, slowest, effort);
  const sparing = withFewestPenalised(paced, ladders, arrange, effort);
  return { handovers: eased(sparing, party, arrange, effort).handovers, left: [] };
}
