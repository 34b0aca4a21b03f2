/** Forecasts a march, assuming that nobody's gear changes on the way. */

import { exact, type Fraction, ZERO } from "../exact";
import { type Fatigue, HOUR } from "../fatigue";
import { fatigueRules, marcherOf, penaltiesInBand, type Rating } from "../load/assess";
import { bandFor } from "../load/tiers";
import { HOURS_IN_A_DAY, milesPerDayOn, paceOf, type Terrain, travelSpeedOf, type Walker } from "./pace";

export const MAX_MARCH_HOURS = 1000;

/** How far to go. Miles are on the terrain that the party is on. */
export type MarchGoal = { readonly seconds: number } | { readonly miles: number };

export interface MarchMember<Who> extends Walker<Who> {
  readonly rating: Rating | null;
  /** With its timers counted up to now. */
  readonly fatigue: Fatigue;
}

/** Somebody's Fatigue rises, so many seconds into the march. */
export interface FatigueGain<Who> {
  readonly who: Who;
  readonly at: number;
  readonly level: number;
  readonly collapses: boolean;
}

export interface MarchForecast<Who> {
  readonly seconds: number;
  /** Null if nobody has a speed. */
  readonly miles: number | null;
  readonly tirings: readonly FatigueGain<Who>[];
  /** Those whose standstill ends the march short of its goal. */
  readonly stoppedBy: readonly Who[];
  readonly arrives: boolean;
}

const fatigueRulesOf = <Who>({ rating }: MarchMember<Who>) => rating && fatigueRules(rating, rating.input);

/** Until a level or a collapse, either of which may change the pace. */
function secondsToNextEvent<Who>(member: MarchMember<Who>): number {
  const { rating, fatigue } = member;
  return (
    (rating && fatigueRulesOf(member)?.nextEvent(fatigue, marcherOf(rating).tierAt(fatigue.level))?.seconds) ?? Infinity
  );
}

function afterMarching<Who>(member: MarchMember<Who>, seconds: number): MarchMember<Who> {
  const [{ rating }, rules] = [member, fatigueRulesOf(member)];
  if (!rating || !rules) return member;
  const fatigue = rules.passTime(member.fatigue, seconds, true, marcherOf(rating));
  const band = bandFor(rating.load.add(fatigue.level - rating.fatigue), rating.bands);
  return { ...member, fatigue, penalties: penaltiesInBand(band, { ...rating.input, fatigue }, rating) };
}

function secondsLeft(goal: MarchGoal, seconds: number, miles: Fraction, milesPerSecond: Fraction): number {
  if ("seconds" in goal) return goal.seconds - seconds;
  const left = exact(goal.miles).sub(miles);
  if (left.lte(0)) return 0;
  return milesPerSecond.gt(0) ? left.div(milesPerSecond).ceil().valueOf() : Infinity;
}

/** Up to the goal or the first standstill, and for `MAX_MARCH_HOURS` at most. */
export function simulateMarch<Who>(
  party: readonly MarchMember<Who>[],
  goal: MarchGoal,
  terrain: Terrain,
): MarchForecast<Who> {
  const tirings: FatigueGain<Who>[] = [];
  let [members, seconds, miles] = [party.map((member) => afterMarching(member, 0)), 0, ZERO];
  for (;;) {
    const pace = paceOf(members);
    const milesPerSecond = exact(pace ? milesPerDayOn(terrain, pace) : 0).div(HOURS_IN_A_DAY * HOUR);
    const left = secondsLeft(goal, seconds, miles, milesPerSecond);
    const arrives = left <= 0;
    const stoppedBy = members.flatMap((member) =>
      !arrives && travelSpeedOf(member)?.speed.walk === 0 ? [member.who] : [],
    );
    const step = Math.min(left, MAX_MARCH_HOURS * HOUR - seconds, ...members.map(secondsToNextEvent));
    if (step <= 0 || stoppedBy.length > 0) {
      const covered = "miles" in goal && arrives ? goal.miles : miles.valueOf();
      return { seconds, miles: pace && covered, tirings, stoppedBy, arrives };
    }
    seconds += step;
    miles = miles.add(milesPerSecond.mul(exact(step)));
    members = members.map((member) => {
      const next = afterMarching(member, step);
      const { level, exerted } = next.fatigue;
      const collapses = exerted && !member.fatigue.exerted;
      if (collapses || level > member.fatigue.level) tirings.push({ who: member.who, at: seconds, level, collapses });
      return next;
    });
  }
}
