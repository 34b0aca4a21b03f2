import { mayObserve, nameOf } from "../../foundry/actors";
import { listText, t } from "../../foundry/text";
import type { Speed } from "../../rules/speed";
import type { Forecast } from "../../rules/travel/march";
import { fromMiles, type Pace } from "../../rules/travel/pace";
import { currentRulebook, ratingOf } from "../rating";
import { durationText, speedText } from "../rating/describe";

/** The party's rows tag them all. */
const MOST_NAMED = 2;

/** `4.5 miles`, or in a world of metres `6.8 km`. */
export const milesText = (miles: number, unit: Speed["unit"]): string =>
  t(unit === "m" ? "unit.kilometres" : "unit.miles", { count: Math.round(fromMiles(miles, unit) * 10) / 10 });

/** The true pace, naming only those whom this user may observe. */
export function paceText({ speed, setBy, even }: Pace<Actor.Implementation>): string {
  const key = speed.walk > 0 ? "party.pace" : "party.stopped";
  const named = even ? [] : setBy.filter(mayObserve).map(nameOf);
  const figures = { speed: speedText(speed), names: listText(named, MOST_NAMED) };
  return t(named.length > 0 ? key : `${key}All`, figures);
}

/** Why the actor is at a standstill. */
export const standstillText = (actor: Actor.Implementation): string =>
  t(`march.standstill.${ratingOf(actor)?.condition ?? "laden"}`, { name: nameOf(actor) });

/** Who will tire or collapse and when, and how far the party gets: a sentence each. */
export function forecastTexts(forecast: Forecast<Actor.Implementation>, unit: Speed["unit"]): string[] {
  const { seconds, miles, tirings, stoppedBy } = forecast;
  const fates = [...new Set(tirings.map(({ who }) => who))].flatMap((who) => {
    const [name, own] = [nameOf(who), tirings.filter((tiring) => tiring.who === who)];
    const levels = own.filter(({ collapses }) => !collapses);
    const [first, last, collapse] = [levels[0], levels.at(-1), own.find(({ collapses }) => collapses)];
    const tiresText =
      first &&
      last &&
      t(first === last ? "march.tires" : "march.tiresOn", {
        name,
        time: durationText(first.at),
        level: last.level,
        end: durationText(last.at),
      });
    return [tiresText ?? [], collapse ? t("march.collapses", { name, time: durationText(collapse.at) }) : []].flat();
  });
  if (seconds === 0) return stoppedBy.map(standstillText);
  const figures = { time: durationText(seconds), distance: milesText(miles ?? 0, unit), names: stoppedBy.map(nameOf) };
  const outcome = stoppedBy.length > 0 ? "march.willStop" : "march.willCover";
  const isEasy = fates.length === 0 && currentRulebook()?.ruleset.features.fatigue;
  return [...(isEasy ? [t("march.nobodyTires")] : fates), t(miles === null ? `${outcome}Time` : outcome, figures)];
}
