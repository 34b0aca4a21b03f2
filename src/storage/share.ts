import * as v from "valibot";
import { storedFlag } from "./flag";

export const MOST_SHARES = 100;

/** On a member whose share of the haul the GM has changed from the usual. */
export const shareFlag = storedFlag({
  key: "share",
  schema: v.object({ shares: v.pipe(v.number(), v.minValue(0), v.maxValue(MOST_SHARES)) }),
});
