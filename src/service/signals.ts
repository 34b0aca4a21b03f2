/** How the service tells the windows and cards, which it may not import, that something happened. */
import type { Rating } from "../rules/assess";
import type { Fatigue } from "../rules/fatigue";
import type { Move } from "../rules/moves/move";
import type { Difference } from "../rules/moves/steps";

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
export const changed = signal<Actor.Implementation | null>();

/** Sent in the one tab that is to post the card. */
export const tierNews = signal<{ actor: Actor.Implementation; rating: Rating }>();

/** What one advance of time did. */
export interface March {
  readonly from: number;
  readonly to: number;
  readonly marchers: readonly { uuid: string; before: Fatigue; after: Fatigue }[];
}

/** Sent in the one tab that is to post the card. */
export const marchNews = signal<March>();

/** How a move of gear ended. */
export interface MoveNews {
  readonly move: Move;
  /** The id of the user who asked for it. */
  readonly by: string;
  /** Null if it was made. Otherwise why it was taken back. */
  readonly fault: string | null;
  readonly differences: readonly Difference[];
}

/** Sent in the one tab that is to post the receipt. */
export const moveNews = signal<MoveNews>();
