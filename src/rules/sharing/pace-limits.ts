import { penaltiesIn, type Rating } from "../assess";
import type { Band } from "../rulesets/ruleset";
import { distanceIn, penalisedSpeed, type Speed } from "../speed";
import { DUST, limitOf } from "./tally";
import type { Member } from "./terms";

/** One tier of one member: the most that they carry in it, and the pace that it lets the party keep. */
export interface Rung {
  readonly limit: number;
  readonly pace: number;
  readonly penalised: boolean;
}

/** Lightest first. */
export type Ladder = readonly Rung[];

/** Any pace but a standstill. */
export const CRAWL = Number.MIN_VALUE;

const USUAL_WALK = 30;

const inFeet = ({ walk, unit }: Speed): number => distanceIn("ft", walk, unit);

/** The feet a round that a member allows the party in a band. A rider who can stir at all allows any pace. */
export function pacer(members: readonly Member[]): (member: Member, band: Band) => number {
  const known = members.flatMap(({ speed, riding }) => (speed?.walk && !riding ? inFeet(speed) : []));
  // A cart, or a sheet without a speed, keeps up with the slowest walker until it is slowed.
  const assumed = known.length ? Math.min(...known) : USUAL_WALK;
  return ({ rating, speed, riding }, band) => {
    const free = speed?.walk ? inFeet(speed) : assumed;
    const { walk } = penalisedSpeed({ walk: free, run: 0, unit: "ft" }, penaltiesIn(band, onTheRoad(rating), rating));
    return riding && walk > 0 ? Infinity : walk;
  };
}

/** A collapse passes whatever is carried, and what the host's own encumbrance would do is not known. */
const onTheRoad = ({ bearer }: Rating): Rating["bearer"] => ({
  ...bearer,
  hostSlows: false,
  fatigue: { ...bearer.fatigue, collapsedFor: 0 },
});

/** The tiers open to a member who cannot carry less than `least`. A rung's pace holds for every load within it. */
export function ladderOf(member: Member, least: number, paceIn: ReturnType<typeof pacer>): Ladder {
  let pace = Infinity;
  const rungs = member.rating.bands
    .filter((band) => least <= limitOf(band))
    .map((band) => {
      pace = Math.min(pace, paceIn(member, band));
      return { limit: limitOf(band), pace, penalised: band.tier !== "normal" };
    });
  if (!member.riding) return rungs;
  // A rider who is at a standstill already holds nobody up, and is given no more.
  const moving = rungs.filter((rung) => rung.pace > 0);
  const limit = member.rating.load.valueOf() + DUST;
  return moving.some((rung) => rung.limit >= limit) ? moving : [...moving, { limit, pace: Infinity, penalised: true }];
}

/** The party's pace if everybody carried as little as they can. */
export const bestPace = (ladders: readonly Ladder[]): number => Math.min(...ladders.map(([rung]) => rung?.pace ?? 0));

/** Every pace that the party could have, fastest first. */
export function pacesOf(ladders: readonly Ladder[]): number[] {
  const best = bestPace(ladders);
  return [...new Set(ladders.flat().map(({ pace }) => pace))].filter((pace) => pace <= best).sort((a, b) => b - a);
}

/** The most that each may carry at this pace. */
export const limitsAt = (ladders: readonly Ladder[], pace: number): number[] =>
  ladders.map((ladder) => ladder.findLast((rung) => rung.pace >= pace)?.limit ?? -Infinity);
