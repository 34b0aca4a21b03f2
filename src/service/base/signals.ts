/** Events from the service to the windows and cards, which it may not import. */

import type { Fatigue } from "../../rules/fatigue";
import type { Rating } from "../../rules/load/assess";
import type { Move } from "../../rules/moves/move";
import type { Difference } from "../../rules/moves/steps";
import type { FatigueRecord } from "../../storage/fatigue";
import type { Undo } from "../../storage/message-flags";

interface Signal<Detail> {
  listen(listener: (detail: Detail) => void): void;
  send(detail: Detail): void;
}

function signal<Detail>(): Signal<Detail> {
  const listeners: ((detail: Detail) => void)[] = [];
  return {
    listen: (listener) => void listeners.push(listener),
    send(detail) {
      for (const listener of listeners) listener(detail);
    },
  };
}

/** Displays of this actor may be out of date. Null means every actor. */
export const actorChanged = signal<Actor.Implementation | null>();

/** Sent in the one tab that is to post the card. */
export const tierChanged = signal<{ actor: Actor.Implementation; rating: Rating }>();

/** How time or a rest changed one actor's Fatigue. */
export interface FatigueChange {
  readonly actor: Actor.Implementation;
  readonly rating: Rating;
  readonly before: Fatigue;
  readonly after: FatigueRecord;
}

/** The contents of a card about a march, a camp, a rest, passing time, or packs left after a fight. */
export interface TravelReport {
  readonly heading: string;
  readonly fatigueChanges: readonly FatigueChange[];
  /** Each is a sentence about one actor. */
  readonly lines: readonly { readonly actor: Actor.Implementation; readonly text: string }[];
  readonly undo: Undo | null;
  readonly offersPickUp?: true;
}

/** Sent in the one tab that is to post the card. */
export const travelReported = signal<TravelReport>();

/** How a move of gear ended. */
export interface MoveReport {
  readonly move: Move;
  /** The id of the user who asked for it. */
  readonly by: string;
  /** Why the move was rolled back. Null if it succeeded. */
  readonly fault: string | null;
  readonly differences: readonly Difference[];
}

/** Sent in the one tab that is to post the receipt. */
export const moveNews = signal<MoveReport>();
