/** What a load does to its bearer. Plain JSON: the effect carries it, and roll hooks read it from there. */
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
}

export type InitiativePenalty = number | "last";

export const FULL_SPEED = { speed: 1, speedCut: 0, run: 1 } as const;
export const STOPPED = { speed: 0, speedCut: 0, run: 0 } as const;
export const NO_PENALTIES: Penalties = { ...FULL_SPEED, initiative: 0, losesDex: false, toHit: 0, ac: 0, rolls: 0 };

/** How much worse a Hard roll is. */
export const HARD = 3;

export const slowedTo = (speed: number): Penalties => ({ ...NO_PENALTIES, speed, run: speed });

export const slows = ({ speed, speedCut }: Penalties): boolean => speed !== 1 || speedCut !== 0;
