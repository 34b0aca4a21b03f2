import { type DropFirst, lighten, type Riders } from "../advice/lighten";
import type { Portion } from "../gear/things";
import { penaltiesInBand, type Rating } from "../load/assess";
import { type Band, fitsBand } from "../load/tiers";
import { penalisedSpeed, type Speed } from "../penalties";

/** `level`: no faster than the pursuer, and no slower. */
export type ChaseOutcome = "faster" | "level" | "caught";

export interface Escape {
  /** Empty if nothing has to go, or nothing would help. */
  readonly shed: readonly Portion[];
  /** Would get away with a lighter load, but cannot set down enough. */
  readonly isWeighedDown: boolean;
}

/**
 * Against a pursuer who walks `walk` in a round. Both run, and a load may cut a run by more than a walk, so it is the
 * runs that are compared. The pursuer is unladen, and runs as many times their walk as `free` does.
 */
export function chaseOutcome(walk: number, free: Speed, speed: Speed): ChaseOutcome {
  const chase = (walk * Math.max(free.run, free.walk)) / free.walk;
  const lead = Math.round((Math.max(speed.run, speed.walk) - chase) * 1000);
  if (lead === 0) return "level";
  return lead > 0 ? "faster" : "caught";
}

/** The least to set down to be faster than the pursuer, or failing that as fast. */
export function escapeFrom(walk: number, rating: Rating, free: Speed, first: DropFirst, riders?: Riders): Escape {
  const outcomeIn = (band: Band): ChaseOutcome =>
    chaseOutcome(walk, free, penalisedSpeed(free, penaltiesInBand(band, rating.input, rating)));
  for (const wanted of [["faster"], ["faster", "level"]]) {
    const goal = rating.bands.findLast((band) => wanted.includes(outcomeIn(band)));
    const shed = goal ? lighten(rating, first, goal, riders) : null;
    if (shed || (goal && fitsBand(rating.load, goal))) return { shed: shed?.setDown ?? [], isWeighedDown: false };
  }
  return { shed: [], isWeighedDown: rating.bands.some((band) => outcomeIn(band) !== "caught") };
}
