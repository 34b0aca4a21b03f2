import { type Condition, type Fatigue, HOUR, type Marcher, type Outlook, waited } from "../../fatigue";
import type { Tier } from "../ruleset";

export const COLLAPSE_LEVELS = 2;

export function conditionOf(fatigue: Fatigue, tier: Tier): Condition {
  if (fatigue.collapsedFor > 0) return "collapsed";
  return tier === "straining" && fatigue.exerted && !fatigue.passed ? "spent" : null;
}

export function outlookOf(fatigue: Fatigue, tier: Tier): Outlook | null {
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
