/** The travelling day, which is 24 hours from the first march after a camp, and a party's log of its days. */
import { HOUR } from "../fatigue";
import type { Flame } from "./light";
import { HOURS_IN_A_DAY } from "./pace";

export const DAY = 24 * HOUR;
export const DAYS_MARCH = HOURS_IN_A_DAY * HOUR;
const SHORTEST_NIGHT = 8 * HOUR;

export interface TravelLog {
  /** Every camp that the party has made. It is never reset, since wages are counted from it. */
  readonly camps: number;
  /** The camps and the miles since the GM last started the count again. */
  readonly days: number;
  readonly miles: number;
  /** The world time of the first march since the last camp, and the seconds marched since. */
  readonly dayBegan: number | null;
  readonly marched: number;
  /** The turns explored since the last camp, and the lights that burned in the last of them. */
  readonly turns: number;
  readonly flames: Flame[];
}

/** The log as the party sets out. A calendar may have moved the clock past a night in which Burthen saw no camp. */
export function settingOut(log: TravelLog, now: number): TravelLog {
  const elapsed = log.dayBegan === null ? -1 : now - log.dayBegan;
  const isNewDay = elapsed < 0 || (elapsed >= DAY && elapsed - log.marched >= SHORTEST_NIGHT);
  return isNewDay ? { ...log, dayBegan: now, marched: 0 } : log;
}

export function afterMarch(log: TravelLog, now: number, seconds: number, miles: number): TravelLog {
  if (seconds === 0) return log;
  const today = settingOut(log, now);
  return { ...today, marched: today.marched + seconds, miles: today.miles + miles };
}

export const afterCamp = (log: TravelLog): TravelLog => ({
  ...log,
  camps: log.camps + 1,
  days: log.days + 1,
  dayBegan: null,
  marched: 0,
  turns: 0,
});

/** The rest of the day, and at least a night. With no march since the last camp, it is a whole day of rest. */
export const campSeconds = ({ dayBegan }: TravelLog, now: number): number =>
  dayBegan === null || dayBegan > now ? DAY : Math.max(SHORTEST_NIGHT, dayBegan + DAY - now);

export const isForcedMarch = ({ marched }: TravelLog): boolean => marched > DAYS_MARCH;
