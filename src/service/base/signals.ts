/** Events from the service to the windows and cards, which it may not import. */

import type { Fatigue } from "../../rules/fatigue";
import type { Rating } from "../../rules/load/assess";
import type { Difference } from "../../rules/moves/steps";
import type { FatigueRecord } from "../../storage/fatigue";
import type { Undo } from "../../storage/message-flags";
import type { Journal } from "../../storage/moves";

interface Signal<Detail> {
  listen(listener: (detail: Detail) => unknown): void;
  /** Returns what the listeners return, for a sender that waits for them. */
  send(detail: Detail): unknown[];
}

function signal<Detail>(): Signal<Detail> {
  const listeners: ((detail: Detail) => unknown)[] = [];
  return {
    listen: (listener) => void listeners.push(listener),
    send: (detail) => listeners.map((listener) => listener(detail)),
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

/** Sent in the tab that is to post an order's card, or to rewrite the message with this id. It waits for that. */
export const orderMade = signal<TravelReport & { readonly id: string }>();

/** Sent in every tab when it first sees a journal, and when that has ended, however it did. */
export const journalOpened = signal<Journal>();
export const journalEnded = signal<Journal>();

/** Sent when a move is whole, in the tab that is to post its receipt. Its journal stays open until that is done. */
export const moveMade = signal<Journal>();

/** Counts that a move has left wrong. */
export interface DifferenceReport {
  /** For the card. Every tab that saw it happen has the same one. */
  readonly id: string;
  readonly differences: readonly Difference[];
}

/** Sent in a tab that is to post the card. */
export const differencesFound = signal<DifferenceReport>();
