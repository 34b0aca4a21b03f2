/** Once it is settled what is carried and at what pace: who carries it. */
import { type Arrange, arranger } from "./arrange";
import type { Handover } from "./lots";
import { limitsAt, type PaceLimits } from "./pace-limits";
import type { Party } from "./party";
import type { Effort } from "./placings";
import { add, loadOf, roomFor, talliesAfter } from "./tally";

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

function* choices<Item>(items: readonly Item[], count: number): Generator<Item[]> {
  if (count === 0) yield [];
  else {
    for (const [index, item] of items.slice(0, items.length - count + 1).entries()) {
      for (const rest of choices(items.slice(index + 1), count - 1)) yield [item, ...rest];
    }
  }
}

/** Keeps the pace, and lets as few as possible go past their lightest tier, beginning with those who gain most room. */
function withFewestPenalised(paced: Arrangement, paceLimits: readonly PaceLimits[], arrange: Arrange, effort: Effort) {
  const party = paceLimits.map(([lightest], index) => {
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
function eased(start: Arrangement, { held, paceLimits }: Party, arrange: Arrange, effort: Effort): Arrangement {
  let best = start;
  let loads = talliesAfter(held, best.handovers).map(loadOf);
  for (const [index, tiers] of paceLimits.entries()) {
    for (const { limit, penalised } of tiers.toReversed()) {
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

/** Somebody who strains has room for anything, so the search heaps it on them. The others take what they can of it. */
function withStrainersRelieved({ limits, handovers }: Arrangement, { held, paceLimits }: Party): Handover[] {
  const straining = paceLimits.map((steps, at) => steps.some(({ limit, strains }) => strains && limit === limits[at]));
  const tallies = talliesAfter(held, handovers);
  return handovers.flatMap((handover) => {
    if (!straining[handover.to]) return handover;
    const { lot } = handover;
    let rest = handover.units;
    const relief = tallies.flatMap((tally, to) => {
      const atHome = to === lot.from;
      const units = straining[to] ? 0 : roomFor(tally, lot, rest, atHome, limits[to] ?? 0);
      tallies[to] = add(tally, lot, units, atHome);
      rest -= units;
      return units && !atHome ? { lot, to, units } : [];
    });
    return rest ? [...relief, { ...handover, units: rest }] : relief;
  });
}

/** At this pace, nobody straining who need not, then the fewest penalised, then few moves. `known` keeps the pace. */
export function easiest(party: Party, pace: number, known: readonly Handover[], effort: Effort): Handover[] {
  const { held, paceLimits, lots } = party;
  const arrange = arranger(held, lots, effort);
  const limits = limitsAt(paceLimits, pace);
  const calm = limitsAt(
    paceLimits.map((steps) => steps.filter(({ strains }, at) => !strains || at === 0)),
    pace,
  );
  const paced = (calm.some((limit, at) => limit !== limits[at]) && arrangedWithin(calm, arrange)) ||
    arrangedWithin(limits, arrange) || { limits, handovers: known };
  const best = eased(withFewestPenalised(paced, paceLimits, arrange, effort), party, arrange, effort);
  return withStrainersRelieved(best, party);
}
