import { exact } from "./exact";

/** What a load does to an actor. Plain JSON: the effect carries it, and roll hooks read it from there. */
export interface Penalties {
  /** Walking speed is multiplied by this. */
  readonly speed: number;
  /** Feet per round taken off the walking speed. */
  readonly speedCut: number;
  /** The part of the unpenalised running speed that is left. 0: cannot run. */
  readonly run: number;
  /** Added to the initiative roll when turns are put in order. */
  readonly initiative: InitiativePenalty;
  /** A positive DEX bonus to attacks and AC is lost. */
  readonly losesDex: boolean;
  readonly toHit: number;
  readonly ac: number;
  /** Saves and ability checks. */
  readonly rolls: number;
  /** The speed that the game system gives by its own rule. The module then applies none of these. Never stored. */
  readonly setBySystem?: Speed;
}

export type InitiativePenalty = number | "last";

export const FULL_SPEED = { speed: 1, speedCut: 0, run: 1 } as const;
export const STOPPED = { speed: 0, speedCut: 0, run: 0 } as const;
export const NO_PENALTIES: Penalties = { ...FULL_SPEED, initiative: 0, losesDex: false, toHit: 0, ac: 0, rolls: 0 };

/** How much worse a Hard roll is. */
export const HARD = 3;

export const slowedTo = (speed: number): Penalties => ({ ...NO_PENALTIES, speed, run: speed });

/** Those that are the module's to apply. */
export const ownPenalties = (penalties: Penalties): Penalties => (penalties.setBySystem ? NO_PENALTIES : penalties);

export const slows = ({ speed, speedCut }: Penalties): boolean => speed !== 1 || speedCut !== 0;

/** Distance in a round. */
export interface Speed {
  readonly walk: number;
  /** 0: cannot run. */
  readonly run: number;
  readonly unit: "ft" | "m";
}

const METRES_PER_FOOT = exact("1.5").div(5);

/** The flat part of a speed penalty in the host's unit. */
export const speedCutIn = (unit: Speed["unit"], { speedCut }: Penalties): number =>
  unit === "m" ? METRES_PER_FOOT.mul(speedCut).valueOf() : speedCut;

export function penalisedSpeed(free: Speed, penalties: Penalties): Speed {
  if (penalties.setBySystem) return penalties.setBySystem;
  const slowed = exact(free.walk).mul(exact(penalties.speed));
  const walk = Math.max(0, slowed.sub(exact(speedCutIn(free.unit, penalties))).valueOf());
  const canRun = penalties.run > 0 && walk > 0;
  const run = canRun ? Math.max(walk, exact(free.run).mul(exact(penalties.run)).valueOf()) : 0;
  return { walk, run, unit: free.unit };
}

/** The walking speed that these penalties turned into `walk`. Null at 0, which any speed could have become. */
export function unpenalisedWalk(walk: number, unit: Speed["unit"], penalties: Penalties): number | null {
  if (walk <= 0 || penalties.speed === 0) return null;
  return exact(walk)
    .add(exact(speedCutIn(unit, penalties)))
    .div(exact(penalties.speed))
    .valueOf();
}

/** Converts `distance` from the unit `from` to `unit`. */
export function convertDistance(unit: Speed["unit"], distance: number, from: Speed["unit"]): number {
  if (unit === from) return distance;
  return (unit === "m" ? exact(distance).mul(METRES_PER_FOOT) : exact(distance).div(METRES_PER_FOOT)).valueOf();
}

/** A tier's id. Every ruleset's lightest is `normal`, and has no penalty. */
export type Tier = string;
