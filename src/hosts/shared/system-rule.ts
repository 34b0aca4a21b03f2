/** How an adapter describes the encumbrance rule that its game system plays by itself. */
import { exact, type Fraction } from "../../rules/exact";
import type { SystemItem, Thing } from "../../rules/gear/things";
import type { LoadLine } from "../../rules/load/lines";
import type { SystemLimits } from "../../rules/load/ruleset";
import { type UsualTier, usualTier } from "../../rules/load/tiers";
import type { Speed } from "../../rules/penalties";
import { phrase } from "../../rules/phrase";
import type { Table, TableTier } from "../../rules/rulesets/table-data";

/** An item on an actor, or the data from which the module would make one. */
export interface ItemData {
  readonly type: string;
  readonly name: string;
  readonly system: object;
}

/** One mode of a system's encumbrance. */
export interface SystemMode {
  /** The tiers' own limits are for a tracked actor that the system does not rate. */
  readonly table: Pick<Table, "unit" | "tiers" | "tracks" | "pools" | "roundsUp">;
  read(item: ItemData): SystemItem;
  /** One coin in a purse: a container's, or with null the actor's own. */
  coin?(container: ItemData | null): Omit<SystemItem, "quantity">;
  /** Null for an actor that the system does not rate. */
  limits(actor: Actor.Implementation, things: readonly Thing[]): SystemLimits | null;
  /** The speed that the system gives this actor in each tier. */
  speeds(actor: Actor.Implementation): readonly Speed[];
  /** For a system whose sheet can lag behind the load: the speed that it shows now. */
  speedOnSheet?(actor: Actor.Implementation): Speed | null;
  /** What the system adds to the sum of these things. */
  extraLines?(things: readonly Thing[]): readonly LoadLine[];
}

export interface SystemModes {
  /** The system's settings that `mode` depends on. */
  readonly settings: readonly string[];
  /** Null where the system's encumbrance is off, or in a mode that Burthen cannot follow. */
  mode(): SystemMode | null;
}

export const IN_CN: Table["unit"] = { name: phrase("unit.name.cn"), cn: 1 };

export const IN_SLOTS: Table["unit"] = {
  name: phrase("unit.name.slots"),
  one: phrase("unit.name.slot"),
  cn: 100,
  slots: true,
};

export const TWO_TRACKS = { equipped: phrase("track.equipped"), packed: phrase("track.packed") };

export const COINS_BY_THE_HUNDRED = { name: phrase("pool.name.coins"), round: "up", step: 1 } as const;

export const NOT_COUNTED: SystemItem = { each: 0, quantity: 1 };

/** Each row is a tier, the part of the speed that is left in it, and its packed and equipped limits. */
export const tiersOf = (rows: readonly (readonly [UsualTier, number, number?, number?])[]): TableTier[] =>
  rows.map(([tier, speed, upTo, equipped]) => ({
    ...usualTier(tier),
    penalties: { speed },
    ...(upTo !== undefined && { upTo }),
    ...(equipped !== undefined && { equipped: { upTo: equipped } }),
  }));

/** The steps of B/X, which Old-School Essentials and Dolmenwood share. */
export const COIN_WEIGHT_TIERS = tiersOf([
  ["normal", 1, 400],
  ["light", 3 / 4, 600],
  ["heavy", 1 / 2, 800],
  ["severe", 1 / 4, 1600],
  ["immobile", 0],
]);

export const speedFactors = (tiers: readonly TableTier[]): number[] =>
  tiers.map(({ penalties }) => penalties?.speed ?? 1);

/** An infinite limit is none. */
export const exactLimits = (limits: readonly number[]): (Fraction | null)[] =>
  limits.map((limit) => (Number.isFinite(limit) ? exact(limit) : null));
