import type { Fraction } from "../exact";
import { NO_PENALTIES, slowedTo } from "../penalties";
import type { Band, CarrierLimits } from "./ruleset";
import { usualTier } from "./usual-tiers";

/** BECMI's figures, in cn. A vehicle has one limit, past which it does not move. */
export const CARRIER_PRESETS = {
  pony: { full: 2000, half: 4000 },
  mule: { full: 3000, half: 6000 },
  oseMule: { full: 2000, half: 4000 },
  ridingHorse: { full: 3000, half: 6000 },
  camel: { full: 3000, half: 6000 },
  warHorse: { full: 4000, half: 8000 },
  draughtHorse: { full: 4500, half: 9000 },
  cartOne: { full: 4000, half: 4000 },
  cartTwo: { full: 8000, half: 8000 },
  wagonTwo: { full: 15_000, half: 15_000 },
  wagonFour: { full: 25_000, half: 25_000 },
} as const satisfies Record<string, CarrierLimits>;

export type CarrierPreset = keyof typeof CARRIER_PRESETS;

/** `limitFor` turns a limit in cn into the ruleset's own. */
export const carrierBands = ({ full, half }: CarrierLimits, limitFor: (cn: number) => Fraction): Band[] => [
  { ...usualTier("normal"), limit: limitFor(full), penalties: NO_PENALTIES },
  ...(half > full ? [{ ...usualTier("heavy"), limit: limitFor(half), penalties: slowedTo(1 / 2) }] : []),
  { ...usualTier("immobile"), limit: null, penalties: slowedTo(0) },
];
