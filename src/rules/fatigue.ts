import type { Tier } from "./rulesets/ruleset";

export const HOUR = 3600;
export const TURN = 600;
export const COLLAPSE_LEVELS = 2;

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

export function conditionOf(fatigue: Fatigue, tier: Tier): Condition {
  if (fatigue.collapsedFor > 0) return "collapsed";
  return tier === "straining" && fatigue.exerted && !fatigue.passed ? "spent" : null;
}

/** What the next full hour of marching brings, and how much marching is left until then. */
export interface Outlook {
  readonly event: "level" | "collapse";
  readonly timer: "overloadedFor" | "strainingFor";
  readonly seconds: number;
}

export function outlookOf(fatigue: Fatigue, tier: Tier): Outlook | null {
  if (conditionOf(fatigue, tier) || (tier !== "overloaded" && tier !== "straining")) return null;
  const timer = `${tier}For` as const;
  return {
    event: tier === "straining" && !fatigue.exerted ? "collapse" : "level",
    timer,
    seconds: HOUR - fatigue[timer],
  };
}

export const waited = (fatigue: Fatigue, seconds: number): Fatigue => ({
  ...fatigue,
  collapsedFor: Math.max(0, fatigue.collapsedFor - seconds),
  retryIn: Math.max(0, fatigue.retryIn - seconds),
});

/** Lets time pass. It steps from event to event, so any way of cutting up the same time gives the same state. */
export function passTime(start: Fatigue, seconds: number, marching: boolean, marcher: Marcher): Fatigue {
  const most = Math.floor(marcher.strength);
  let fatigue = start;
  for (let left = seconds; left > 0; ) {
    const outlook = marching ? outlookOf(fatigue, marcher.tierAt(fatigue.level)) : null;
    if (!outlook) {
      const idle = Math.min(left, fatigue.collapsedFor || left);
      fatigue = waited(fatigue, idle);
      left -= idle;
      continue;
    }
    const { event, timer } = outlook;
    if (left < outlook.seconds || (event === "level" && fatigue.level >= most)) {
      return { ...waited(fatigue, left), [timer]: (fatigue[timer] + left) % HOUR };
    }
    const level = Math.max(fatigue.level, Math.min(most, fatigue.level + (event === "collapse" ? COLLAPSE_LEVELS : 1)));
    fatigue = { ...waited(fatigue, outlook.seconds), level, [timer]: 0 };
    if (event === "collapse") fatigue = { ...fatigue, collapsedFor: HOUR, exerted: true, lingering: true };
    left -= outlook.seconds;
  }
  return fatigue;
}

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
