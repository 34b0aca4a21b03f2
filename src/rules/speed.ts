import { exact } from "./exact";
import type { Penalties } from "./penalties";

/** Distance in a round. */
export interface Speed {
  readonly walk: number;
  /** 0: cannot run. */
  readonly run: number;
  readonly unit: "ft" | "m";
}

const METRES_PER_FOOT = exact("1.5").div(5);

/** The flat part of a speed penalty in the host's unit. */
export const cutIn = (unit: Speed["unit"], { speedCut }: Penalties): number =>
  unit === "m" ? METRES_PER_FOOT.mul(speedCut).valueOf() : speedCut;

export function penalisedSpeed(free: Speed, penalties: Penalties): Speed {
  const slowed = exact(free.walk).mul(exact(penalties.speed));
  const walk = Math.max(0, slowed.sub(exact(cutIn(free.unit, penalties))).valueOf());
  const canRun = penalties.run > 0 && walk > 0;
  const run = canRun ? Math.max(walk, exact(free.run).mul(exact(penalties.run)).valueOf()) : 0;
  return { walk, run, unit: free.unit };
}

/** The walking speed that these penalties turned into `walk`. Null at 0, which any speed could have become. */
export function unpenalisedWalk(walk: number, unit: Speed["unit"], penalties: Penalties): number | null {
  if (walk <= 0 || penalties.speed === 0) return null;
  return exact(walk)
    .add(exact(cutIn(unit, penalties)))
    .div(exact(penalties.speed))
    .valueOf();
}

/** A speed's distance in the other unit, or in its own. */
export function distanceIn(unit: Speed["unit"], distance: number, from: Speed["unit"]): number {
  if (unit === from) return distance;
  return (unit === "m" ? exact(distance).mul(METRES_PER_FOOT) : exact(distance).div(METRES_PER_FOOT)).valueOf();
}
