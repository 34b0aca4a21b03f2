import type { Rating } from "../assess";
import { plainThing } from "../gear/things";
import { lotOf } from "./lots";
import { limitOf, roomFor, tallyOf } from "./tally";

const COIN = plainThing("coin");
const COUNTLESS = 2 ** 40;

/** How many more coins can go into a purse before the tier changes. None in the last tier, and any if they are free. */
export function spareCoins(rating: Rating): number {
  const { band, rules } = rating;
  if (!band.limit) return 0;
  const coins = roomFor(tallyOf(rating), lotOf(COIN, rules), COUNTLESS, false, limitOf(band));
  return coins === COUNTLESS ? Infinity : coins;
}
