import { assess, ifRated, type Rating } from "../assess";
import { type Portion, withUnits } from "../gear/stacks";
import type { Thing } from "../gear/things";
import { shareEqually } from "./equal";
import { shareForSpeed } from "./for-speed";
import { pacer, pacesOf } from "./pace-limits";
import { type Party, partyOf, type Sharing } from "./party";
import { HOARD, type Member, type Move, type Terms } from "./terms";

export interface Plan {
  readonly moves: readonly Move[];
  /** What stays behind of the hoard. */
  readonly left: readonly Portion[];
  /** Each member as the rules rate them once the moves are made. */
  readonly after: readonly Rating[];
  /** Feet a round. Infinite when everybody rides. */
  readonly pace: number;
  /** Every pace that the party could have, fastest first. */
  readonly paces: readonly number[];
}

/** One move for each stack and receiver. */
function movesOf({ handovers }: Sharing): Move[] {
  const moves = new Map<string, Move>();
  for (const { lot, to, units } of handovers) {
    const key = `${lot.from} ${to} ${lot.thing.id}`;
    moves.set(key, { thing: lot.thing, from: lot.from, to, units: units + (moves.get(key)?.units ?? 0) });
  }
  return [...moves.values()].sort((a, b) => a.to - b.to || a.from - b.from);
}

function ratedAfter({ rating }: Member, index: number, moves: readonly Move[]): Rating {
  const given = new Map<Thing, number>();
  const received: Thing[] = [];
  for (const { thing, units, from, to } of moves) {
    if (from === index) given.set(thing, (given.get(thing) ?? 0) + units);
    if (to === index) received.push({ ...withUnits(thing, units), id: `${thing.id} of ${from}`, containerId: null });
  }
  if (!given.size && !received.length) return rating;
  const kept = rating.bearer.things.map((thing) => withUnits(thing, thing.units - (given.get(thing) ?? 0)));
  return ifRated(assess({ ...rating.bearer, things: [...kept, ...received] }, rating)) ?? rating;
}

/** The search works with tallies. What the GM is shown, and what plans are compared by, comes from the rules. */
function checked({ members }: Terms, { paceLimits }: Party, sharing: Sharing): Plan {
  const moves = movesOf(sharing);
  const paceIn = pacer(members);
  const rated = members.map((member, index) => ({ member, after: ratedAfter(member, index, moves) }));
  const walkers = rated.filter(({ member }) => !member.riding);
  return {
    moves,
    left: sharing.left.map(({ thing, units }) => ({ thing, units })),
    after: rated.map(({ after }) => after),
    pace: Math.min(...walkers.map(({ member, after }) => paceIn(member, after.band))),
    paces: pacesOf(paceLimits),
  };
}

/** The last tier has no limit, and may not be the slowest: half speed beats 10′ less for anybody who walks under 20′. */
function pilingOnTheShortLegged({ members }: Terms, { lots }: Party): Sharing[] {
  const paceIn = pacer(members);
  return members.flatMap((member, to) => {
    const paces = member.rating.bands.map((band) => paceIn(member, band));
    if (paces.at(-1) === Math.min(...paces)) return [];
    return {
      handovers: lots.filter(({ from }) => from !== to).map((lot) => ({ lot, to, units: lot.units })),
      left: [],
    };
  });
}

const penalised = ({ after }: Plan): number => after.filter(({ tier }) => tier !== "normal").length;

const bestFirst = (a: Plan, b: Plan): number =>
  b.pace - a.pace || penalised(a) - penalised(b) || a.moves.length - b.moves.length;

/** Who should carry what. */
export function planSharing(terms: Terms): Plan {
  const party = partyOf(terms);
  if (terms.method === "equal") return checked(terms, party, shareEqually(party, terms));
  const found = checked(terms, party, shareForSpeed(party, terms.slowest));
  if (found.left.length) return found;
  const asItIs = party.lots.some(({ from }) => from === HOARD) ? [] : [{ handovers: [], left: [] }];
  const rivals = [...asItIs, ...pilingOnTheShortLegged(terms, party)].map((rival) => checked(terms, party, rival));
  return rivals.reduce((best, rival) => (bestFirst(rival, best) < 0 ? rival : best), found);
}
