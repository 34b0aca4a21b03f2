import type { Tier } from "./rulesets/ruleset";

export const HOUR = 3600;
export const TURN = 600;

/** Times are in seconds. None is a point in time, so nothing here can be upset by the calendar. */
export interface Fatigue {
  readonly level: number;
  /** The part hour marched in each tier. */
  readonly overloadedFor: number;
  readonly strainingFor: number;
  /** World time left until a collapsed character gets up. */
  readonly collapsedFor: number;
  /** World time left until a failed WIL check may be tried again. */
  readonly retryIn: number;
  /** Has collapsed since the last overnight rest. */
  readonly exerted: boolean;
  /** Has passed the WIL check since then. */
  readonly passed: boolean;
  /** Has collapsed since the last Long Rest. */
  readonly lingering: boolean;
}

export const FRESH: Fatigue = {
  level: 0,
  overloadedFor: 0,
  strainingFor: 0,
  collapsedFor: 0,
  retryIn: 0,
  exerted: false,
  passed: false,
  lingering: false,
};

/** What the clock needs to know of a character whose gear stays as it is. */
export interface Marcher {
  readonly strength: number;
  /** Fatigue is itself load, so the tier depends on it. */
  tierAt(level: number): Tier;
}

export type Condition = "collapsed" | "spent" | null;

/** What the next full hour of marching brings, and how much marching is left until then. */
export interface Outlook {
  readonly event: "level" | "collapse";
  readonly timer: "overloadedFor" | "strainingFor";
  readonly seconds: number;
}

/** How a ruleset tires those who march. The record outlives a change of ruleset, so rests are the same under all. */
export interface FatigueRules {
  /** The levels that a collapse adds. */
  readonly collapseLevels: number;
  conditionOf(fatigue: Fatigue, tier: Tier): Condition;
  outlookOf(fatigue: Fatigue, tier: Tier): Outlook | null;
  /** Any way of cutting up the same time gives the same state. */
  passTime(start: Fatigue, seconds: number, marching: boolean, marcher: Marcher): Fatigue;
}

export const waited = (fatigue: Fatigue, seconds: number): Fatigue => ({
  ...fatigue,
  collapsedFor: Math.max(0, fatigue.collapsedFor - seconds),
  retryIn: Math.max(0, fatigue.retryIn - seconds),
});

/** A result that arrives after a rest, or after a pass, changes nothing. */
export const afterWillCheck = (fatigue: Fatigue, passed: boolean): Fatigue =>
  fatigue.exerted && !fatigue.passed ? { ...fatigue, passed, retryIn: passed ? 0 : HOUR } : fatigue;

export type Rest = "overnight" | "long";

export function afterRest({ level, lingering }: Fatigue, rest: Rest): Fatigue {
  return rest === "long" || !lingering ? FRESH : { ...FRESH, level: Math.min(level, 1), lingering };
}

/** A host's long rest is one night, unless a night has already done all that it can. */
export const hostRestCountsAs = ({ level, exerted }: Fatigue): Rest => (level <= 1 && !exerted ? "long" : "overnight");

export const withLevel = (fatigue: Fatigue, level: number): Fatigue => (level === 0 ? FRESH : { ...fatigue, level });
