/** A ruleset that is only a table, as plain JSON. */

import type { FieldLabel } from "../fields";
import type { Kind } from "../gear/kinds";
import type { TrackId } from "../load/ruleset";
import type { ScoreName } from "../load/scores";
import type { NamedTier } from "../load/tiers";
import type { Penalties } from "../penalties";
import type { Text } from "../phrase";

/** A number, or text such as `1/3`. */
export type Amount = number | string;

/** In the table's unit. */
export interface CostRow {
  /** For one piece, or for a bundle. `weight`: what it weighs, at the unit's cn. */
  readonly cost: Amount | "weight";
  /** The pieces in a bundle. Part of one counts in proportion. */
  readonly per?: number;
  /** In place of `per`: one piece costs this for each started so many cn, and at least once. */
  readonly perCn?: number;
  /** The key of the pool in which it is counted. On a carrier, what would be in a flat pool goes by weight. */
  readonly pool?: string;
}

/** The first of these that fits a thing gives its cost, unless it has a weight typed on it. */
export interface Costs {
  /** By the id of a catalog entry. */
  readonly entries?: Readonly<Record<string, CostRow>>;
  /** Hand weapons that the host marks as two-handed. Staffs and bows go by their kind. */
  readonly twoHanded?: CostRow;
  /** Unless they are listed, burdens and natural weapons are free, and a fallen comrade goes by weight. */
  readonly kinds?: Readonly<Partial<Record<Kind, CostRow>>>;
  readonly treasure?: CostRow;
  readonly containers?: CostRow;
  /** One piece of this many cn, or of more than this many, goes by weight. */
  readonly heavy?: { readonly from: number } | { readonly over: number };
  /** For a piece that weighs less than `under` cn. */
  readonly light?: CostRow & { readonly under: number };
  readonly other: CostRow;
}

export type TablePool = { readonly name: Text } & (
  | { readonly round: "down" | "up"; readonly step: Amount /** Not in the file format. */; readonly free?: Amount }
  | { readonly flat: Amount }
);

/** What every tier's limit is multiplied by. */
export type TableCapacity =
  | { readonly by: "nothing" }
  /** The score or its modifier, plus a constant, and then no lower than `least`. */
  | { readonly by: ScoreName; readonly modifier?: boolean; readonly plus?: number; readonly least?: number }
  /** Lowest first. A score beyond the last row uses that row. Without `score`, it is Strength. */
  | {
      readonly by: "rows";
      readonly score?: ScoreName;
      readonly rows: readonly { readonly upTo: number; readonly factor: Amount }[];
    };

export interface TableLimit {
  /** Times the capacity. The last tier has none. */
  readonly upTo?: Amount;
  /** Units added to that, as in "Strength + 2". */
  readonly plus?: number;
}

/** Its own limit is the packed track's. */
export interface TableTier extends NamedTier, TableLimit {
  /** In a table with two tracks. */
  readonly equipped?: TableLimit;
  /** Running slows as walking does, unless it is given. */
  readonly penalties?: Partial<Penalties>;
}

/** The parts of a table that the house rules window may change, each with the key under which it is stored. */
export interface Adjustable {
  readonly title: Text;
  readonly limits?: { readonly key: string } & FieldLabel;
  /** Off, Strength does not scale the limits. */
  readonly scaling?: string;
  readonly coinWeight?: string;
  /** Off, no tier touches the turn order. */
  readonly initiative?: string;
  readonly initiativePenalty?: string;
}

export interface Table {
  readonly id: string;
  readonly label: Text;
  readonly about?: Text;
  readonly unit: {
    readonly name: Text;
    /** The name for just one, where that differs. */
    readonly one?: Text;
    /** What one unit weighs. */
    readonly cn: Amount;
    /** The unit is counted and not weighed: parts are written as fractions, and the ledger draws a box for each. */
    readonly slots?: boolean;
  };
  readonly capacity: TableCapacity;
  /** Lightest first, beginning with `normal`, which has no penalties. */
  readonly tiers: readonly TableTier[];
  /** With these names, what is equipped and in no container is counted apart, and the worse track sets the tier. */
  readonly tracks?: Readonly<Record<TrackId, Text>>;
  readonly costs: Costs;
  /** Clothes cost nothing while they are worn. */
  readonly wornFree?: boolean;
  readonly pools?: Readonly<Record<string, TablePool>>;
  /** The load is rounded up to a whole unit. */
  readonly roundsUp?: boolean;
  readonly adjustable?: Adjustable;
}

export const MAX_TIERS = 12;

export const BY_WEIGHT: CostRow = { cost: "weight" };

/** One row of a table of costs: the same for each of these kinds or entries. */
export const sameCost = (cost: CostRow, keys: readonly string[]): Record<string, CostRow> =>
  Object.fromEntries(keys.map((key) => [key, cost]));
