import type { Fraction } from "../exact";
import { type Fatigue, type FatigueRules, FRESH } from "../fatigue";
import type { FieldSpec, Values } from "../fields";
import type { Place } from "../gear/nesting";
import type { Belongings, Thing, TypedFlag } from "../gear/things";
import type { Penalties } from "../penalties";
import type { Phrase, Text } from "../phrase";
import { sameList } from "../remembered";
import type { Pool } from "./pools";

/** A tier's id. Every ruleset's lightest is `normal`, and has no penalty. */
export type Tier = string;

/** A tier as people see it. */
export interface NamedTier {
  readonly tier: Tier;
  readonly label: Text;
  /** The name of one of the module's status icons, or the path of an image. */
  readonly icon: string;
}

/** A mount, cart or boat's two limits, in cn. */
export interface CarrierLimits {
  readonly full: number;
  readonly half: number;
}

/** Everything that the rules ask about an actor. */
export interface Bearer extends Belongings {
  /** Ignored for a carrier. */
  readonly strength: number;
  readonly con: number;
  /** Null where the host has none of its own. */
  readonly conBonus: number | null;
  readonly casterLevel: number;
  readonly carrier: CarrierLimits | null;
  /** Multiplies every limit, before the bonuses. */
  readonly capacityFactor: number;
  readonly bonusCn: number;
  readonly bonusBurthen: number;
  readonly ignoreSpeed: boolean;
  /** The ids of the things whose effects change Strength, speed or the four above. Lighten leaves them alone. */
  readonly aids: readonly string[];
  /** The host's own encumbrance is on, so speed is its business. */
  readonly hostSlows: boolean;
  /** Whether the host says what is equipped. */
  readonly equips: boolean;
  /** From the token's status, as opposed to an item. */
  readonly staggered: boolean;
  readonly fatigue: Fatigue;
  /** Already priced under the ruleset, which adds them as they are. */
  readonly passengers: readonly PassengerLine[];
}

/** All of a bearer that the limits of the tiers depend on. */
export type Physique = Pick<
  Bearer,
  "strength" | "con" | "conBonus" | "carrier" | "capacityFactor" | "bonusCn" | "bonusBurthen"
>;

/** An average person with nothing on them. */
export const EMPTY_HANDED: Bearer = {
  things: [],
  spells: [],
  strength: 10,
  con: 10,
  conBonus: null,
  casterLevel: 1,
  carrier: null,
  capacityFactor: 1,
  bonusCn: 0,
  bonusBurthen: 0,
  ignoreSpeed: false,
  aids: [],
  hostSlows: false,
  equips: true,
  staggered: false,
  fatigue: FRESH,
  passengers: [],
};

/** Fractions hold big integers, which JSON has no way to write. */
const asText = (plain: object): string =>
  JSON.stringify(plain, (_key, value) => (typeof value === "bigint" ? String(value) : value));

export function sameBearer(a: Bearer, b: Bearer): boolean {
  const write = a.passengers.length + b.passengers.length > 0 ? asText : JSON.stringify;
  return sameList(a.things, b.things) && write({ ...a, things: null }) === write({ ...b, things: null });
}

/** The loads that share a tier: from the band before, up to the limit. */
export interface Band extends NamedTier {
  /** Null in the last band. */
  readonly limit: Fraction | null;
  /** The limit itself belongs to the next band, as when the load is rounded down. */
  readonly open?: boolean;
  /** Its limit is what the ruleset calls a full load, such as a character's Strength in slots. */
  readonly isCapacity?: boolean;
  readonly penalties: Penalties;
}

/** One row of the sum. The rows add up to the load, so allowances and rounding are rows with a negative load. */
export interface Line {
  /** The thing's or spell's id. */
  readonly id: string | null;
  readonly thing: Thing | null;
  readonly name: Text;
  readonly load: Fraction;
  readonly reason: Phrase;
}

/** This bearer's part of somebody who rides or is carried. */
export interface PassengerLine extends Line {
  /** The passenger's UUID. */
  readonly passenger: string;
}

/** What a stack costs by itself, before whatever depends on the rest of the load. */
export interface Price {
  readonly line: Line;
  readonly pool: Pool | null;
  /** Outside any container, one piece of its kind costs nothing. */
  readonly oneFree: boolean;
  /** What it adds to a load depends on what else is carried, and not only through rounding. */
  readonly swayed: boolean;
}

/** What is in each pool, before the pool's own rule is applied. */
export type Pooled = ReadonlyMap<Pool, Fraction>;

/** The container that is worn. What is in it costs nothing, up to what it holds. */
export interface Backpack {
  readonly thing: Thing;
  readonly holds: Fraction;
  readonly filled: Fraction;
  readonly pooled: Pooled;
}

export interface Weighing {
  readonly load: Fraction;
  readonly lines: readonly Line[];
  readonly warnings: readonly Phrase[];
  /** Outside the backpack. */
  readonly pooled: Pooled;
  readonly backpack: Backpack | null;
  /** What was added to make the load a whole number. Null where the ruleset does not. */
  readonly roundedUp: Fraction | null;
}

export interface Unit {
  /** As in "3 slots". */
  readonly name: Text;
  /** As in "1 slot". */
  readonly one: Text;
  /** Amounts are written as 3½, and not as 3.5. */
  readonly fractions: boolean;
  /** The item flag that sets a thing's cost, and how much of it makes one unit. */
  readonly typed: { readonly flag: TypedFlag; readonly perUnit: Fraction };
}

/** What only some rulesets have. */
export interface Features {
  /** A character's load is drawn as a row of boxes. */
  readonly slots: boolean;
  /** Wounds, curses and the like cost something. */
  readonly burdens: boolean;
  readonly fatigue: FatigueRules | null;
}

/** A ruleset's sums, with the house rules settled. */
export interface Rules {
  /** What a carrier's limits and a body convert at. */
  readonly cnPerUnit: Fraction;
  readonly pools: readonly Pool[];
  price(thing: Thing, onCarrier?: boolean): Price;
  /** For an item's sheet: what it would usually cost, and what may change that. */
  explain(thing: Thing): { readonly line: Line; readonly note: Phrase | null };
  /** `places` are those of the bearer's things, in the same order. */
  weigh(bearer: Bearer, places: readonly Place[]): Weighing;
  /** Lightest first. */
  bands(physique: Physique): readonly Band[];
}

export interface Ruleset {
  readonly id: string;
  readonly label: Text;
  /** A sentence or two for a GM who is choosing. */
  readonly about: Text;
  readonly unit: Unit;
  /** All that a character can be in, lightest first. */
  readonly tiers: readonly NamedTier[];
  readonly features: Features;
  /** Its house rules. Rulesets with the same title share a section of the form, and a key means the same in all. */
  readonly options: { readonly title: Text; readonly fields: FieldSpec };
  /** The same object for the same house rules. Those that are not given are at their defaults. */
  under(houseRules: Values): Rules;
}

/** A ruleset as one table plays it. */
export interface Rulebook {
  readonly ruleset: Ruleset;
  readonly rules: Rules;
}

export const fits = (load: Fraction, { limit, open }: Band): boolean =>
  limit === null || (open ? load.lt(limit) : load.lte(limit));

/** The band whose limit is a full load: the one that the ruleset names, or else the last with a limit. */
export const capacityBand = (bands: readonly Band[]): Band | undefined =>
  bands.find(({ isCapacity }) => isCapacity) ?? bands.findLast(({ limit }) => limit);

export function bandFor(load: Fraction, bands: readonly Band[]): Band {
  const band = bands.find((candidate) => fits(load, candidate));
  if (!band) throw new RangeError("The last band must have no limit.");
  return band;
}
