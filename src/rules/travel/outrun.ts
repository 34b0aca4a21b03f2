import { type Lightening, lighten } from "../advice/lighten";
import type { First } from "../advice/offers";
import { penaltiesIn, type Rating } from "../assess";
import { type Band, fits } from "../rulesets/ruleset";
import { penalisedSpeed, type Speed } from "../speed";

export interface Escape {
  /** `level`: no faster than the pursuer, and no slower. */
  readonly outcome: "faster" | "level" | "caught";
  /** What has to go for that. Null if nothing does, or nothing would help. */
  readonly shed: Lightening | null;
  /** Caught for what cannot be set down, and not for being slower even with empty hands. */
  readonly isWeighedDown: boolean;
}

/**
 * The least to set down to be faster than a pursuer who walks `walk` in a round, or failing that as fast. Both run, and a
 * load may cut a run by more than a walk, so it is the runs that are compared. The pursuer's is unladen.
 */
export function escapeFrom(walk: number, rating: Rating, free: Speed, first: First): Escape {
  const chase = (walk * Math.max(free.run, free.walk)) / free.walk;
  function lead(band: Band): number {
    const speed = penalisedSpeed(free, penaltiesIn(band, rating.bearer, rating));
    return Math.round((Math.max(speed.run, speed.walk) - chase) * 1000);
  }
  for (const outcome of ["faster", "level"] as const) {
    const goal = rating.bands.findLast((band) => lead(band) >= (outcome === "faster" ? 1 : 0));
    const shed = goal ? lighten(rating, first, goal) : null;
    if (shed || (goal && fits(rating.load, goal))) return { outcome, shed, isWeighedDown: false };
  }
  return { outcome: "caught", shed: null, isWeighedDown: rating.bands.some((band) => lead(band) >= 0) };
}
