import { type Fraction, ONE } from "../exact";
import type { Phrase } from "../phrase";
import { isTreasure, type Kind } from "./kinds";

/** Where a thing's kind came from. `none`: it was not recognised, and goes by weight. */
export type Basis = "chosen" | "entry" | "list" | "host" | "name" | "none";

/** What a container holds. */
export interface Capacity {
  readonly cn: Fraction;
  /** The cn of room that one coin takes up. */
  readonly coin: Fraction;
  /** Even if it is weightless, what does not fit counts. */
  readonly spills: boolean;
  /** A weightless bag that does grow heavier as it fills stops at this many cn, its own weight included. */
  readonly heaviest: Fraction | null;
}

/** Why a thing's stored weight may not be what it seems. */
export type Oddity =
  { readonly is: "weighsNothing" | "freeCoins" | "guessed" } | { readonly is: "bundle"; readonly of: Fraction };

/** One stack that an actor has, as plain data. Never changed once made, so results may be remembered by identity. */
export interface Thing {
  /** The item's id. Coins in a purse have one made up, unique on the actor. */
  readonly id: string;
  /** As the player sees it. */
  readonly name: string;
  readonly kind: Kind;
  readonly basis: Basis;
  /** Another kind that some of the evidence points to. */
  readonly mayBe?: Kind | undefined;
  /** The id of the catalog entry or the sundry that it is. Null where that is unknown, or somebody has chosen its kind. */
  readonly entry: string | null;
  /** Pieces, as a player would count them: 6 torches, 1 lantern, ½ for 25 of OSE's feet of rope. */
  readonly count: Fraction;
  /** How many of the kind's measures one piece is: 7 for a week's rations, 2 for 100′ of rope, else 1. */
  readonly size: Fraction;
  /** The equal parts that the stack can be split into by lowering the host's quantity. 1 where it cannot be split. */
  readonly units: number;
  /** The weight of one piece. 0 when `weighed` is `none`. */
  readonly cn: Fraction;
  readonly weighed: "host" | "catalog" | "guess" | "none";
  /** Values typed on the item, for one piece. */
  readonly typedCn: Fraction | null;
  readonly typedBurthen: Fraction | null;
  readonly typedSlots: Fraction | null;
  /** `typedCn` comes from the name list, where it is only a weight: a table that counts slots still sets the cost. */
  readonly cnIsListed: boolean;
  readonly magic: boolean;
  /** Coins, gems, jewellery and whatever the host calls treasure. */
  readonly treasure: boolean;
  /** What one unit is worth in gold pieces, where the host says. */
  readonly worth: number | null;
  /** Marked as the party's, and not its bearer's own. */
  readonly haul: boolean;
  readonly equipped: boolean;
  /** Set down itself. What is inside it is not marked. */
  readonly dropped: boolean;
  /** May name an item that is missing, or close a loop. */
  readonly containerId: string | null;
  /** The host says that it holds other things. */
  readonly container: boolean;
  /** What is inside it weighs nothing. */
  readonly weightless: boolean;
  /** Null where nothing says what it holds. */
  readonly capacity: Capacity | null;
  /** Its owner does not want to be advised to set it down. */
  readonly keep: boolean;
  readonly oddity: Oddity | null;
  /** For coins that are a number on the actor (`holderId` null) or on a container, and not an item. */
  readonly purse: { readonly holderId: string | null; readonly path: string } | null;
  /** For coins, where known: `cp`, `sp`, `ep`, `gp`, `pp` or the host's own key. */
  readonly denomination: string | null;
  /** What had to be guessed. Each names the item. */
  readonly warnings: readonly Phrase[];
}

/** The item flags that hold a value for one piece. */
export type TypedFlag = "cn" | "burthen" | "slots";

export const typedValue = (thing: Thing, flag: TypedFlag): Fraction | null =>
  ({ cn: thing.typedCn, burthen: thing.typedBurthen, slots: thing.typedSlots })[flag];

/** One loose piece, of which nothing but its kind is known. */
export const plainThing = (kind: Kind): Thing => ({
  id: kind,
  name: "",
  kind,
  basis: "host",
  entry: null,
  count: ONE,
  size: ONE,
  units: 1,
  cn: ONE,
  weighed: "catalog",
  typedCn: null,
  typedBurthen: null,
  typedSlots: null,
  cnIsListed: false,
  magic: false,
  treasure: isTreasure({ kind }),
  worth: null,
  haul: false,
  equipped: false,
  dropped: false,
  containerId: null,
  container: false,
  weightless: false,
  capacity: null,
  keep: false,
  oddity: null,
  purse: null,
  denomination: null,
  warnings: [],
});

/** A prepared spell, which some rulesets weigh. */
export interface Spell {
  readonly id: string;
  readonly name: string;
  /** 1 or more. */
  readonly level: number;
  /** Castings still held, 1 or more. */
  readonly castings: number;
}

export interface Belongings {
  readonly things: readonly Thing[];
  readonly spells: readonly Spell[];
}
