/** What a march will bring, if nobody's gear changes on the way. */
import { fatigueRules, marcherOf, penaltiesIn, type Rating } from "../assess";
import { exact, type Fraction, ZERO } from "../exact";
import { type Fatigue, HOUR } from "../fatigue";
import { bandFor } from "../rulesets/ruleset";
import { gaitOf, HOURS_IN_A_DAY, milesPerDayOn, paceOf, type Terrain, type Walker } from "./pace";

export const MOST_HOURS = 1000;

/** How far to go. Miles are on the terrain that the party is on. */
export type Goal = { readonly seconds: number } | { readonly miles: number };

export interface Hiker<Who> extends Walker<Who> {
  readonly rating: Rating | null;
  /** Up to the second. */
  readonly fatigue: Fatigue;
}

/** Somebody's Fatigue rises, so many seconds into the march. */
export interface Tiring<Who> {
  readonly who: Who;
  readonly at: number;
  readonly level: number;
  readonly collapses: boolean;
}

export interface Forecast<Who> {
  readonly seconds: number;
  /** Null if nobody has a speed. */
  readonly miles: number | null;
  readonly tirings: readonly Tiring<Who>[];
  /** Those whose standstill ends the march short of its goal. */
  readonly stoppedBy: readonly Who[];
  readonly arrives: boolean;
}

const rulesFor = <Who>({ rating }: Hiker<Who>) => rating && fatigueRules(rating, rating.bearer);

/** Until a level or a collapse, either of which may change the pace. */
function secondsUnchanged<Who>(hiker: Hiker<Who>): number {
  const { rating, fatigue } = hiker;
  return (rating && rulesFor(hiker)?.outlookOf(fatigue, marcherOf(rating).tierAt(fatigue.level))?.seconds) ?? Infinity;
}

function later<Who>(hiker: Hiker<Who>, seconds: number): Hiker<Who> {
  const [{ rating }, rules] = [hiker, rulesFor(hiker)];
  if (!rating || !rules) return hiker;
  const fatigue = rules.passTime(hiker.fatigue, seconds, true, marcherOf(rating));
  const band = bandFor(rating.load.add(fatigue.level - rating.fatigue), rating.bands);
  return { ...hiker, fatigue, penalties: penaltiesIn(band, { ...rating.bearer, fatigue }, rating) };
}

function secondsLeft(goal: Goal, seconds: number, miles: Fraction, milesPerSecond: Fraction): number {
  if ("seconds" in goal) return goal.seconds - seconds;
  const left = exact(goal.miles).sub(miles);
  if (left.lte(0)) return 0;
  return milesPerSecond.gt(0) ? left.div(milesPerSecond).ceil().valueOf() : Infinity;
}

/** Up to the goal or the first standstill, and for `MOST_HOURS` at most. */
export function forecastOf<Who>(party: readonly Hiker<Who>[], goal: Goal, terrain: Terrain): Forecast<Who> {
  const tirings: Tiring<Who>[] = [];
  let [hikers, seconds, miles] = [party.map((hiker) => later(hiker, 0)), 0, ZERO];
  for (;;) {
    const pace = paceOf(hikers);
    const milesPerSecond = exact(pace ? milesPerDayOn(terrain, pace) : 0).div(HOURS_IN_A_DAY * HOUR);
    const left = secondsLeft(goal, seconds, miles, milesPerSecond);
    const arrives = left <= 0;
    const stoppedBy = hikers.flatMap((hiker) => (!arrives && gaitOf(hiker)?.speed.walk === 0 ? [hiker.who] : []));
    const step = Math.min(left, MOST_HOURS * HOUR - seconds, ...hikers.map(secondsUnchanged));
    if (step <= 0 || stoppedBy.length > 0) {
      const covered = "miles" in goal && arrives ? goal.miles : miles.valueOf();
      return { seconds, miles: pace && covered, tirings, stoppedBy, arrives };
    }
    seconds += step;
    miles = miles.add(milesPerSecond.mul(exact(step)));
    hikers = hikers.map((hiker) => {
      const next = later(hiker, step);
      const { level, exerted } = next.fatigue;
      const collapses = exerted && !hiker.fatigue.exerted;
      if (collapses || level > hiker.fatigue.level) tirings.push({ who: hiker.who, at: seconds, level, collapses });
      return next;
    });
  }
}
