import type { Thing } from "../gear/things";
import type { Rating } from "../load/assess";
import { ratedAfter } from "./after";
import { type Choice, choicesFor, effortFor, takesMore } from "./choices";
import { stowed } from "./containers";
import { easiest } from "./ease";
import { equally } from "./equal";
import { type HeldPortion, HOARD, type PlannedMove, type ShareInput } from "./input";
import { type Handover, heldIn } from "./lots";
import { pacer, strains } from "./pace-limits";
import { type Party, partyOf } from "./party";
import { talliesAfter } from "./tally";

/** A pace that the party could keep, in feet a round, and what would stay behind for it. */
export interface PaceChoice {
  readonly pace: number;
  readonly left: readonly HeldPortion[];
  readonly chosen: boolean;
}

export interface SharingPlan {
  readonly moves: readonly PlannedMove[];
  readonly left: readonly HeldPortion[];
  /** Each member as the rules rate them once the moves are made. */
  readonly after: readonly Rating[];
  /** Feet a round. Infinite when nobody sets one. */
  readonly pace: number;
  /** Fastest first. */
  readonly choices: readonly PaceChoice[];
}

/** One move for each stack and place that it goes to. */
function movesOf(handovers: readonly Handover[], { members, containers }: Party): PlannedMove[] {
  const moves = new Map<Thing, Map<number, PlannedMove>>();
  for (const { lot, to, units } of handovers) {
    const container = containers[to - members];
    const ways = moves.get(lot.thing) ?? new Map<number, PlannedMove>();
    const place = { to: container?.member ?? to, container: container?.thing ?? null };
    moves.set(lot.thing, ways.set(to, { ...heldIn(lot), ...place, units: units + (ways.get(to)?.units ?? 0) }));
  }
  return [...moves.values()].flatMap((ways) => [...ways.values()]).sort((a, b) => a.to - b.to || a.from - b.from);
}

type Outcome = Omit<SharingPlan, "choices">;

/** The search works with tallies. What the GM is shown, and what plans are compared by, comes from the rules. */
function checked(terms: ShareInput, moves: readonly PlannedMove[], left: readonly HeldPortion[]): Outcome {
  const after = ratedAfter(terms.members, moves, left);
  const paceIn = pacer(terms);
  const paces = terms.members.flatMap((member, at) =>
    member.riding || member.dead ? [] : paceIn(member, (after[at] ?? member.rating).band),
  );
  return { moves, left, after, pace: Math.min(terms.othersPace, ...paces) };
}

/** The last tier has no limit, and may not be the slowest: half speed beats 10′ less for anybody who walks under 20′. */
function pilingOnTheShortLegged(terms: ShareInput, { lots }: Party): Handover[][] {
  const paceIn = pacer(terms);
  return terms.members.flatMap((member, to) => {
    const paces = member.rating.bands.map((band) => paceIn(member, band));
    if (!terms.strain || member.dead || member.riding || paces.at(-1) === Math.min(...paces)) return [];
    return [lots.filter(({ holder }) => holder !== to).map((lot) => ({ lot, to, units: lot.units }))];
  });
}

const straining = ({ after }: Outcome): number => after.filter((rating) => strains(rating, rating.band)).length;

const penalised = ({ after }: Outcome): number => after.filter(({ tier }) => tier !== "normal").length;

const bestFirst = (a: Outcome, b: Outcome): number =>
  b.pace - a.pace || straining(a) - straining(b) || penalised(a) - penalised(b) || a.moves.length - b.moves.length;

/** Those that are worth offering. A slower pace that takes no more is one only for equal shares, which it makes more equal. */
const offered = (choices: readonly Choice[], { method }: ShareInput): Choice[] =>
  choices.filter((choice, at) => method === "equal" || takesMore(choice, choices[at - 1]));

const chosenOf = (choices: readonly Choice[], { pace }: ShareInput): Choice | undefined =>
  pace === null
    ? choices.findLast((choice, at) => takesMore(choice, choices[at - 1]))
    : (choices.findLast((choice) => choice.pace >= pace) ?? choices[0]);

/** Who should carry what: the most value at the chosen pace. */
export function planSharing(terms: ShareInput): SharingPlan {
  const { party: whole, pinned } = partyOf(terms);
  const choices = offered(choicesFor(whole, effortFor(whole)), terms);
  const chosen = chosenOf(choices, terms);
  if (!chosen) throw new RangeError("The members can always keep what they have.");

  const pinnedBehind = pinned.flatMap(({ lot, to }) => (to === HOARD ? lot : []));
  const leftBy = ({ left }: Choice) => [...left, ...pinnedBehind].map(heldIn);
  const { party, pace, handovers: known } = chosen;
  function outcomeOf(handovers: readonly Handover[], left: readonly HeldPortion[]): Outcome {
    const all = [...pinned.filter(({ to }) => to !== HOARD), ...handovers];
    const packed = stowed(all, talliesAfter(party.held, handovers), party.containers, party.members);
    return checked(terms, movesOf(packed, party), left);
  }

  const effort = effortFor(party, chosen.left.length > 0);
  const isEqual = terms.method === "equal";
  const found = outcomeOf(
    isEqual ? equally(party, pace, known, terms, effort) : easiest(party, pace, known, effort),
    leftBy(chosen),
  );
  const asItIs = party.lots.some(({ from }) => from === HOARD) ? [] : [[]];
  const rivals = isEqual ? [] : [...asItIs, ...pilingOnTheShortLegged(terms, party)];
  const best = rivals
    .map((rival) => outcomeOf(rival, found.left))
    .reduce((best, rival) => (bestFirst(rival, best) < 0 ? rival : best), found);
  return {
    ...best,
    choices: choices.map((choice) => ({ pace: choice.pace, left: leftBy(choice), chosen: choice === chosen })),
  };
}
