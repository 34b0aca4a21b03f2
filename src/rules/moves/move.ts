/** A move of gear as somebody asks for it. It is plain JSON, since another client may carry it out. */
import type { Kind } from "../gear/kinds";
import type { Portion, Thing } from "../gear/things";
import { type Phrase, phrase, type TextArgs, type TextKey } from "../phrase";

/** Some or all of a stack, with what is in it. Actors go by their UUIDs. */
export interface ExistingStack {
  readonly actor: string;
  /** The thing's id. */
  readonly id: string;
  readonly name: string;
  readonly units: number;
  /** The units that the asker saw in the stack. With any other number there, the move is refused. */
  readonly had: number;
  /** Whether the asker saw it marked as haul. If that has changed, the move is refused too. */
  readonly wasHaul?: boolean | undefined;
  /** What is in it stays with the giver. */
  readonly emptied?: boolean | undefined;
}

/** Something from nowhere, such as a hoard that the GM types. */
export interface NewStack {
  readonly name: string;
  readonly kind: Kind;
  readonly units: number;
  /** Of one piece. Without it, a coin's weight. */
  readonly cn?: number | undefined;
  /** Of one piece, in gold pieces. */
  readonly worth: number;
  /** For money. */
  readonly denomination: string | null;
  /** What the new item is to have, where the asker must find it again. */
  readonly newId?: string | undefined;
  /** The occasion for which it is given back. A taker who has had their refund for that gets no other. */
  readonly refund?: string | undefined;
  /** For something that was used up and now comes back: the item that it was, with its data as JSON. */
  readonly was?: { readonly id: string; readonly source: string } | undefined;
}

/** Where something is set down. */
export interface Ground {
  readonly sceneId?: string | undefined;
  readonly sceneName?: string | undefined;
}

export interface Destination {
  readonly actor: string;
  /** Null for none. Left out, a thing that stays with its owner stays in its container. */
  readonly container?: string | null | undefined;
  /** Null picks it up. Left out, a thing that stays with its owner stays as it is. */
  readonly ground?: Ground | null | undefined;
  /** True puts it on, and false takes it off. Left out, what is picked up is worn again if it was worn. */
  readonly equipped?: boolean | undefined;
  /** True marks it as the party's, with all that is in it. False makes it the taker's own. Left out, it stays as it is. */
  readonly haul?: boolean | undefined;
}

export interface Transfer {
  readonly from: ExistingStack | NewStack;
  /** Null uses it up. */
  readonly to: Destination | null;
}

/** A card in chat, in plain text, for once the move is made. */
export interface Receipt {
  /** A gift's is for those concerned, and any other for the whole party. */
  readonly kind: "gift" | "share" | "settlement";
  readonly heading: string;
  readonly lines: readonly string[];
  /** Kept with the card, so that the same thing is noticed when it is asked for again. */
  readonly about?: string | undefined;
}

export interface Move {
  readonly transfers: readonly Transfer[];
  readonly receipt?: Receipt | undefined;
}

export const existingStack = (actor: string, { thing, units }: Portion): ExistingStack => ({
  actor,
  id: thing.id,
  name: thing.name,
  units,
  had: thing.units,
  wasHaul: thing.haul,
});

export const isExisting = (from: Transfer["from"]): from is ExistingStack => "actor" in from;

export const actorsIn = ({ transfers }: Move): string[] => [
  ...new Set(
    transfers.flatMap(({ from, to }) => [...(isExisting(from) ? [from.actor] : []), ...(to ? [to.actor] : [])]),
  ),
];

/** An item's stored data. */
export type ItemSource = Record<string, unknown>;

/** Where the host keeps an item's state, or else the module does. */
export interface ItemLayout {
  readonly quantity: string | null;
  readonly equipped: string | null;
  readonly attuned: string | null;
  readonly container: string;
  /** The list of what is in a container, where the host keeps one as well. */
  readonly contents: string | null;
  readonly dropped: string;
  /** What `container` holds for an item in none, and `dropped` for one that is carried. Undefined removes the key. */
  readonly noContainerValue: unknown;
  readonly notDroppedValue: unknown;
}

/** What the host's own sheet does when an item is equipped. `fills` and `needs` are the host's names for a place. */
export interface EquipRule {
  readonly fills?: string | undefined;
  /** Whatever fills this place has to make room. */
  readonly needs?: string | undefined;
  /** The change by which this item makes room. Without one, it is taken off. */
  readonly makesRoom?: { readonly path: string; readonly value: unknown } | undefined;
}

/** What one actor has. An `id` is an item's, and null stands for the actor itself. */
export interface StoredInventory {
  readonly name: string;
  readonly things: readonly Thing[];
  /** A copy. */
  sourceOf(id: string): ItemSource;
  storedAt(id: string | null, path: string): unknown;
  /** 0 where it is blank. Null where it cannot be read, or is too large to be counted exactly. */
  countAt(id: string | null, path: string): number | null;
  pursesOf(id: string | null): readonly { readonly denomination: string; readonly path: string }[];
  canHold(id: string): boolean;
  /** Null for an item that the host does not let anybody equip. */
  equipRuleOf(id: string): EquipRule | null;
  /** The same for things that may be one stack: for plain money, its denomination. Null for what cannot be stacked. */
  mergeKeyOf(thing: Thing): string | null;
}

export interface PlanContext {
  /** By UUID. An actor that has been deleted is left out. */
  readonly inventories: ReadonlyMap<string, StoredInventory>;
  readonly layout: ItemLayout;
  newItemSource(made: NewStack): ItemSource;
  newId(): string;
}

export const flagKeyPath = (key: string): string => `flags.burthen.${key}`;

/** The flags that say where a thing lies, and who left it there. */
export const GROUND_FLAGS = ["leftAt", "leftIn", "leftBy"] as const;

/** The flags that say that a thing on the ground was equipped, and with which other suits or shields. */
export const WORN_FLAGS = ["wasWorn", "wornWith"] as const;

/** Ends the planning of a move that cannot be made. */
export class PlanRefusal<Key extends TextKey> extends Error {
  readonly reason: Phrase;

  constructor(key: Key, ...data: TextArgs<Key>) {
    super(key);
    this.reason = phrase(key, ...data);
  }
}
