import type { HostItem } from "../catalog/host-item";
import type { Kind } from "../rules/gear/kinds";
import type { Spell } from "../rules/gear/things";
import type { Wearing } from "../rules/moves/snapshot";

/** Coins that a host keeps as a number on an actor or a container. */
export interface Purse {
  readonly denomination: string;
  /** Where it is not the usual one. */
  readonly name?: string | undefined;
  readonly path: string;
  /** As stored, which may be anything. */
  readonly count: unknown;
  /** What one coin is worth in gold pieces, where that is not the old-school rate. */
  readonly worth?: number | undefined;
}

/** An item that the module makes at run time: a burden, or coins that are set down or handed out. */
export interface NewItem {
  readonly name: string;
  readonly kind: Kind;
  readonly quantity: number;
  /** The weight of one piece. */
  readonly cn: number;
  /** What one piece is worth in gold pieces. */
  readonly worth: number;
}

/** How one game system stores what an actor carries. */
export interface Inventory {
  /** Null for an item that is not physical. */
  read(item: Item.Implementation): HostItem | null;
  /** Null for anything but a prepared spell that weighs. */
  spell(item: Item.Implementation): Spell | null;
  purses(holder: Actor.Implementation | Item.Implementation): readonly Purse[];
  /** Paths on an item. Null where the host has no such state. */
  readonly paths: {
    readonly quantity: string | null;
    readonly equipped: string | null;
    readonly container: string | null;
    readonly dropped: string | null;
  };
  /** The host stores weights in cn, where a world may have typed pounds. */
  readonly weighsInCn?: boolean;
  /** The paths that hold an item's weight, for mending one that is a bundle's. */
  readonly weightPaths?: readonly string[];
  /** The path of an item's bond with its owner, which does not pass to the next one. */
  readonly attuned?: string;
  /** The path of the list of ids that a container keeps of what is in it, beside what those items say. */
  readonly contents?: string;
  /** What the container path holds for an item in no container. */
  readonly loose: "" | null;
  /** Whether the host lets this item hold others. */
  isContainer(item: Item.Implementation): boolean;
  /** Null for an item that the host's sheet cannot equip. Left out where it can equip any. */
  wearing?(item: Item.Implementation): Wearing | null;
  /** Whether the host lets only a GM take this item off. */
  isStuck?(item: Item.Implementation): boolean;
  /** The paths that the host fills in when an item is made, so that part of a stack may differ there from the rest. */
  readonly filledIn?: readonly string[];
  /** False where the host would use up or sell a stack of these as one piece, so that two are never joined. */
  mayStack?(item: Item.Implementation): boolean;
  /** Where an item that nobody owns can hold others: the data of a copy of it, then of all that is in it, with new ids. */
  withContents?(item: Item.Implementation): Promise<Record<string, unknown>[]>;
  /** The data of a new item. Merge other flags into its own, which hold the count where the host has no quantity. */
  make(item: NewItem): { type: string; system: object; flags?: { burthen?: object } };
}
