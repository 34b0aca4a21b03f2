import { type Rating, RULESETS } from "../assess";
import { fewest } from "../fewest";
import { bandFor } from "../rulesets/ruleset";
import { limitOf, loadOf, tallyOf } from "./tally";

/** How many more coins can go into a purse before the tier changes. None in the last tier. */
export function spareCoins(rating: Rating): number {
  const band = bandFor(rating.load, rating.bands);
  if (!band.limit) return 0;
  const room = band.limit.sub(rating.load);
  if (RULESETS[rating.ruleset].unit === "cn") return room.floor().valueOf();
  const tally = tallyOf(rating);
  const { coinsPerBurthen } = rating.rules;
  const tooMany = (coins: number) => loadOf({ ...tally, bulk: tally.bulk + coins / coinsPerBurthen }) > limitOf(band);
  return fewest(Math.ceil((room.valueOf() + 1) * coinsPerBurthen), tooMany) - 1;
}
