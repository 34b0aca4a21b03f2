/** A move of gear as somebody asks for it. It is plain JSON, since another client may carry it out. */
import type { Kind } from "../gear/kinds";
import type { Portion } from "../gear/things";

/** Some or all of a stack, with what is in it. Actors go by their UUIDs. */
export interface Held {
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
export interface Made {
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
  readonly from: Held | Made;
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

export const held = (actor: string, { thing, units }: Portion): Held => ({
  actor,
  id: thing.id,
  name: thing.name,
  units,
  had: thing.units,
  wasHaul: thing.haul,
});

export const isHeld = (from: Transfer["from"]): from is Held => "actor" in from;

export const actorsIn = ({ transfers }: Move): string[] => [
  ...new Set(transfers.flatMap(({ from, to }) => [...(isHeld(from) ? [from.actor] : []), ...(to ? [to.actor] : [])])),
];
