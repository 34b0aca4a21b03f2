import * as v from "valibot";
import type { CarrierLimits } from "../rules/rulesets/ruleset";
import { storedFlag } from "./flag";

const LIMIT = v.pipe(v.number(), v.finite(), v.gtValue(0));

export const CARRIER = v.pipe(
  v.object({ full: LIMIT, half: LIMIT }),
  v.check(({ full, half }) => half >= full),
);

/** On a mount or a cart: its two limits, in cn. */
export const carrierFlag = storedFlag<CarrierLimits>({ key: "carrier", schema: CARRIER });
