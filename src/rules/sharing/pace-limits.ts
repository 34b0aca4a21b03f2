import { penaltiesIn, type Rating } from "../assess";
import type { Band } from "../rulesets/ruleset";
import { distanceIn, penalisedSpeed, type Speed } from "../speed";
import { DUST, limitOf } from "./tally";
import type { Member } from "./terms";

/** One tier of one member: the most that they carry in it, and the pace that it lets the party keep. */
export interface PaceLimit {
  readonly limit: number;
  readonly pace: number;
  readonly penalised: boolean;
}

/** Lightest first. */
export type PaceLimits = readonly PaceLimit[];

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

/** The tiers open to a member who cannot carry less than `least`. A step's pace holds for every load within it. */
export function paceLimitsOf(member: Member, least: number, paceIn: ReturnType<typeof pacer>): PaceLimits {
  let pace = Infinity;
  const tiers = member.rating.bands
    .filter((band) => least <= limitOf(band))
    .map((band) => {
      pace = Math.min(pace, paceIn(member, band));
      return { limit: limitOf(band), pace, penalised: band.tier !== "normal" };
    });
  if (!member.riding) return tiers;
  // A rider who is at a standstill already holds nobody up, and is given no more.
  const moving = tiers.filter((step) => step.pace > 0);
  const limit = member.rating.load.valueOf() + DUST;
  return moving.some((step) => step.limit >= limit) ? moving : [...moving, { limit, pace: Infinity, penalised: true }];
}

/** The party's pace if everybody carried as little as they can. */
export const bestPace = (paceLimits: readonly PaceLimits[]): number =>
  Math.min(...paceLimits.map(([step]) => step?.pace ?? 0));

/** Every pace that the party could have, fastest first. */
export function pacesOf(paceLimits: readonly PaceLimits[]): number[] {
  const best = bestPace(paceLimits);
  return [...new Set(paceLimits.flat().map(({ pace }) => pace))].filter((pace) => pace <= best).sort((a, b) => b - a);
}

/** The most that each may carry at this pace. */
export const limitsAt = (paceLimits: readonly PaceLimits[], pace: number): number[] =>
  paceLimits.map((tiers) => tiers.findLast((step) => step.pace >= pace)?.limit ?? -Infinity);
