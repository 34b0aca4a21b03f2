import * as v from "valibot";
import type { CarrierLimits } from "../rules/rulesets/ruleset";
import { storedFlag } from "./flag";

const LIMIT = v.pipe(v.number(), v.finite(), v.gtValue(0));

export const CARRIER = v.pipe(
  v.object({ full: LIMIT, half: LIMIT, preset: v.optional(v.string()) }),
  v.check(({ full, half }) => half >= full),
);

export interface Carrier extends CarrierLimits {
  /** What the GM chose from the list, since a camel has the same limits as a mule. */
  readonly preset?: string | undefined;
}

/** On a mount or a cart: its two limits, in cn. */
export const carrierFlag = storedFlag<Carrier>({ key: "carrier", schema: CARRIER });
