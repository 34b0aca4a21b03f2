/** All that planning a move needs to know of the world. */
import type { Thing } from "../gear/things";
import type { Made } from "./move";

/** An item's stored data. */
export type Source = Record<string, unknown>;

/** Where the host keeps an item's state, or else the module does. */
export interface Layout {
  readonly quantity: string | null;
  readonly equipped: string | null;
  readonly attuned: string | null;
  readonly container: string;
  /** The list of what is in a container, where the host keeps one as well. */
  readonly contents: string | null;
  readonly dropped: string;
  /** What `container` holds for an item in none, and `dropped` for one that is carried. Undefined removes the key. */
  readonly loose: unknown;
  readonly carried: unknown;
}

/** What the host's own sheet does when an item is equipped. `fills` and `needs` are the host's names for a place. */
export interface Wearing {
  readonly fills?: string | undefined;
  /** Whatever fills this place has to make room. */
  readonly needs?: string | undefined;
  /** The change by which this item makes room. Without one, it is taken off. */
  readonly makesRoom?: { readonly path: string; readonly value: unknown } | undefined;
}

/** What one actor has. An `id` is an item's, and null stands for the actor itself. */
export interface Holding {
  readonly name: string;
  readonly things: readonly Thing[];
  /** A copy. */
  sourceOf(id: string): Source;
  storedAt(id: string | null, path: string): unknown;
  /** 0 where it is blank. Null where it cannot be read, or is too large to be counted exactly. */
  countAt(id: string | null, path: string): number | null;
  pursesOf(id: string | null): readonly { readonly denomination: string; readonly path: string }[];
  canHold(id: string): boolean;
  /** Null for an item that the host does not let anybody equip. */
  wearingOf(id: string): Wearing | null;
  /** The same for things that may be one stack: for plain money, its denomination. Null for what cannot be stacked. */
  mergeKeyOf(thing: Thing): string | null;
}

export interface Snapshot {
  /** By UUID. An actor that has been deleted is left out. */
  readonly holdings: ReadonlyMap<string, Holding>;
  readonly layout: Layout;
  make(made: Made): Source;
  newId(): string;
}

export const markPath = (key: string): string => `flags.burthen.${key}`;

/** The flags that say where a thing lies, and who left it there. */
export const GROUND_MARKS = ["leftAt", "leftIn", "leftBy"] as const;

/** The flags that say that a thing on the ground was equipped, and with which other suits or shields. */
export const WORN_MARKS = ["wasWorn", "wornWith"] as const;
