import { mayObserve, nameOf } from "../../foundry/actors";
import { listText, t } from "../../foundry/text";
import type { Speed } from "../../rules/speed";
import { fromMiles, type Pace } from "../../rules/travel/pace";
import { speedText } from "../rating/describe";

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
