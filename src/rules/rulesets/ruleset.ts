import type { Fraction } from "../exact";
import type { Fatigue } from "../fatigue";
import type { Place } from "../gear/nesting";
import type { Belongings, Thing } from "../gear/things";
import type { Penalties } from "../penalties";
import type { Phrase } from "../phrase";
import type { HouseRules } from "./house-rules";

export const TIERS = [
  ...(["normal", "light", "heavy", "severe", "crushing", "immobile"] as const),
  ...(["encumbered", "overloaded", "straining"] as const),
];

export type Tier = (typeof TIERS)[number];

/** A mount, cart or boat's two limits, in cn. */
export interface CarrierLimits {
  readonly full: number;
  readonly half: number;
}

/** Everything that the rules ask about an actor. */
export interface Bearer extends Belongings {
  /** Ignored for a carrier. */
  readonly strength: number;
  /** How far past Strength a character is still only `overloaded`. */
  readonly margin: number;
  readonly casterLevel: number;
  readonly carrier: CarrierLimits | null;
  readonly bonusCn: number;
  readonly bonusBurthen: number;
  readonly ignoreSpeed: boolean;
  /** The host's own encumbrance is on, so speed is its business. */
  readonly hostSlows: boolean;
  /** Whether the host says what is equipped. */
  readonly equips: boolean;
  /** From the token's status, as opposed to an item. */
  readonly staggered: boolean;
  readonly fatigue: Fatigue;
}

export function sameBearer({ things, ...rest }: Bearer, { things: otherThings, ...otherRest }: Bearer): boolean {
  const sameThings = things.length === otherThings.length && things.every((thing, at) => thing === otherThings[at]);
  return sameThings && JSON.stringify(rest) === JSON.stringify(otherRest);
}

/** The loads that share a tier: from the band before, up to the limit. */
export interface Band {
  readonly tier: Tier;
  /** Null in the last band. */
  readonly limit: Fraction | null;
  /** The limit itself belongs to the next band, as when Onus rounds down. */
  readonly open?: boolean;
  readonly penalties: Penalties;
}

/** One row of the sum. The rows add up to the load, so allowances and rounding are rows with a negative load. */
export interface Line {
  /** The thing's or spell's id. */
  readonly id: string | null;
  readonly thing: Thing | null;
  readonly name: string | Phrase;
  readonly load: Fraction;
  readonly reason: Phrase;
}

export interface Weighing {
  readonly load: Fraction;
  readonly lines: readonly Line[];
  readonly warnings: readonly Phrase[];
  /** The backpack that is worn under Onus, and the Burthen inside it. */
  readonly backpack: { readonly thing: Thing; readonly filled: Fraction } | null;
  /** What Onus rounded away, on the person and in the backpack. */
  readonly oddments?: { readonly loose: Fraction; readonly packed: Fraction };
}

export interface Ruleset {
  readonly unit: "cn" | "burthen";
  /** Whether Fatigue counts. */
  readonly tires: boolean;
  weigh(bearer: Bearer, places: readonly Place[], rules: HouseRules): Weighing;
  /** Lightest first. */
  bands(bearer: Bearer, rules: HouseRules): readonly Band[];
}

export const fits = (load: Fraction, { limit, open }: Band): boolean =>
  limit === null || (open ? load.lt(limit) : load.lte(limit));

export function bandFor(load: Fraction, bands: readonly Band[]): Band {
  const band = bands.find((candidate) => fits(load, candidate));
  if (!band) throw new RangeError("The last band must have no limit.");
  return band;
}
