/** Fatigue: its state, what rests and WIL checks do to it, and how marching adds to it. */
import type { Tier } from "./penalties";

export const HOUR = 3600;
export const TURN = 600;

/** Times are in seconds. All are durations, so a change of calendar cannot affect them. */
export interface Fatigue {
  readonly level: number;
  /** Time marched towards the next full hour, in each tier. */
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

export const NO_FATIGUE: Fatigue = {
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

export type FatigueCondition = "collapsed" | "spent" | null;

/** What the next full hour of marching brings, and how much marching is left until then. */
interface NextFatigueEvent {
  readonly event: "level" | "collapse";
  readonly timer: "overloadedFor" | "strainingFor";
  readonly seconds: number;
}

/** How a ruleset tires those who march. The record outlives a change of ruleset, so rests are the same under all. */
export interface FatigueRules {
  /** The levels that a collapse adds. */
  readonly collapseLevels: number;
  conditionOf(fatigue: Fatigue, tier: Tier): FatigueCondition;
  nextEvent(fatigue: Fatigue, tier: Tier): NextFatigueEvent | null;
  /** One long call gives the same result as several short ones. */
  passTime(start: Fatigue, seconds: number, marching: boolean, marcher: Marcher): Fatigue;
}

export const afterWaiting = (fatigue: Fatigue, seconds: number): Fatigue => ({
  ...fatigue,
  collapsedFor: Math.max(0, fatigue.collapsedFor - seconds),
  retryIn: Math.max(0, fatigue.retryIn - seconds),
});

/** A result that arrives after a rest, or after a pass, changes nothing. */
export const afterWillCheck = (fatigue: Fatigue, passed: boolean): Fatigue =>
  fatigue.exerted && !fatigue.passed ? { ...fatigue, passed, retryIn: passed ? 0 : HOUR } : fatigue;

export type Rest = "overnight" | "long";

export function afterRest({ level, lingering }: Fatigue, rest: Rest): Fatigue {
  return rest === "long" || !lingering ? NO_FATIGUE : { ...NO_FATIGUE, level: Math.min(level, 1), lingering };
}

/** A game system's long rest counts as an overnight rest, unless only a Long Rest would still help. */
export const hostRestCountsAs = ({ level, exerted }: Fatigue): Rest => (level <= 1 && !exerted ? "long" : "overnight");

export const withLevel = (fatigue: Fatigue, level: number): Fatigue =>
  level === 0 ? NO_FATIGUE : { ...fatigue, level };

// Onus's rules for marching, which implement `FatigueRules`.

export const COLLAPSE_LEVELS = 2;

export function conditionOf(fatigue: Fatigue, tier: Tier): FatigueCondition {
  if (fatigue.collapsedFor > 0) return "collapsed";
  return tier === "straining" && fatigue.exerted && !fatigue.passed ? "spent" : null;
}

export function nextEvent(fatigue: Fatigue, tier: Tier): NextFatigueEvent | null {
  if (conditionOf(fatigue, tier) || (tier !== "overloaded" && tier !== "straining")) return null;
  const timer = tier === "straining" ? "strainingFor" : "overloadedFor";
  return {
    event: tier === "straining" && !fatigue.exerted ? "collapse" : "level",
    timer,
    seconds: HOUR - fatigue[timer],
  };
}

/** Steps from event to event. */
export function passTime(start: Fatigue, seconds: number, marching: boolean, marcher: Marcher): Fatigue {
  const most = Math.floor(marcher.strength);
  let fatigue = start;
  for (let left = seconds; left > 0; ) {
    const next = marching ? nextEvent(fatigue, marcher.tierAt(fatigue.level)) : null;
    if (!next) {
      const idle = Math.min(left, fatigue.collapsedFor || left);
      fatigue = afterWaiting(fatigue, idle);
      left -= idle;
      continue;
    }
    const { event, timer } = next;
    if (left < next.seconds || (event === "level" && fatigue.level >= most)) {
      return { ...afterWaiting(fatigue, left), [timer]: (fatigue[timer] + left) % HOUR };
    }
    const level = Math.max(fatigue.level, Math.min(most, fatigue.level + (event === "collapse" ? COLLAPSE_LEVELS : 1)));
    fatigue = { ...afterWaiting(fatigue, next.seconds), level, [timer]: 0 };
    if (event === "collapse") fatigue = { ...fatigue, collapsedFor: HOUR, exerted: true, lingering: true };
    left -= next.seconds;
  }
  return fatigue;
}
