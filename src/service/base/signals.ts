/** How the service tells the windows and cards, which it may not import, that something happened. */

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

/** What is shown of this actor may be stale. Null: of anything. */
export const actorChanged = signal<Actor.Implementation | null>();

/** Sent in the one tab that is to post the card. */
export const tierChanged = signal<{ actor: Actor.Implementation; rating: Rating }>();

/** What some time, or a rest, did to one actor. */
export interface FatigueChange {
  readonly actor: Actor.Implementation;
  readonly rating: Rating;
  readonly before: Fatigue;
  readonly after: FatigueRecord;
}

/** What happened on a march, in a camp or a rest, or while the clock ran; or what a fight has left on the ground. */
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
  /** Null if it was made. Otherwise why it was taken back. */
  readonly fault: string | null;
  readonly differences: readonly Difference[];
}

/** Sent in the one tab that is to post the receipt. */
export const moveNews = signal<MoveReport>();
