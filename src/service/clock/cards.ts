/** One Fatigue card for each advance of time. Every client queues it; the tab whose write lands first posts it. */

import { t } from "../../foundry/text";
import type { Fatigue } from "../../rules/fatigue";
import { marcherOf } from "../../rules/load/assess";
import { type FatigueRecord, type IfHalted, isRedundant, readFatigueRecord, sameFatigue } from "../../storage/fatigue";
import { newUndo } from "../../storage/message-flags";
import type { PartyId } from "../../storage/parties";
import { type FatigueChange, type TravelReport, travelReported } from "../base/signals";
import { marchOf, partyOfActor } from "../rating/party";
import { activeParty, partyRecord } from "../rating/roster";
import { durationText } from "../rating/text";

const pendingCards = new Map<string, TravelReport>();

/** A new level, a collapse, or a WIL check that has fallen due. */
export function isWorthReporting({ rating, before, after }: FatigueChange): boolean {
  const isDue = (fatigue: Fatigue) =>
    rating.ruleset.features.fatigue?.conditionOf(fatigue, marcherOf(rating).tierAt(fatigue.level)) === "spent" &&
    fatigue.retryIn === 0;
  return after.level > before.level || (after.exerted && !before.exerted) || (isDue(after) && !isDue(before));
}

/** A card for each party, since each has its own Undo. */
export function queueFatigueCards(from: number, to: number, changes: readonly FatigueChange[]): void {
  const parties = changes.map(({ actor }) => partyOfActor(actor) ?? activeParty());
  for (const party of new Set(parties)) {
    queueCard(
      party,
      from,
      to,
      changes.filter((_, at) => parties[at] === party),
    );
  }
}

/** Undo goes back to when the party set out, however many steps a calendar has made of the time since. */
function queueCard(party: PartyId, from: number, to: number, changes: readonly FatigueChange[]): void {
  const reported = changes.filter(isWorthReporting);
  if (reported.length === 0) return;
  const travellers = changes.map(({ actor, after }) => ({
    uuid: actor.uuid,
    level: after.level,
    edition: after.edition,
    before: haltedStateOf(actor, after)?.fatigue ?? after,
  }));
  const hasChanged = changes.some(
    ({ actor, after }) => !sameFatigue(after, haltedStateOf(actor, after)?.fatigue ?? after),
  );
  const seconds = Math.max(to - from, ...reported.map(({ actor, after }) => haltedStateOf(actor, after)?.seconds ?? 0));
  pendingCards.set(`${party} ${from} ${to}`, {
    heading: t("card.timePassed", { time: durationText(seconds) }),
    fatigueChanges: reported,
    lines: [],
    undo: hasChanged ? newUndo({ kind: "time", party, ended: to, rests: partyRecord(party).rests, travellers }) : null,
  });
}

/** The keys to send with a write of this actor's Fatigue. Skips cards that a rest or another tab made obsolete. */
export function pendingCardKeys(subject: Actor.Implementation): string[] {
  const stored = readFatigueRecord(subject);
  const isUnstored = ({ actor, after }: FatigueChange) =>
    actor.uuid === subject.uuid && !(stored && isRedundant(after, stored));
  return [...pendingCards].flatMap(([key, { fatigueChanges: changes }]) => (changes.some(isUnstored) ? key : []));
}

/** Call when a write that carries these keys has landed. */
export function postPendingCards(keys: readonly string[], byThisTab: boolean): void {
  for (const key of keys) {
    const card = pendingCards.get(key);
    pendingCards.delete(key);
    if (card && byThisTab) travelReported.send(card);
  }
}

/** The Fatigue that the actor would have if the party had not set out. Null if it belongs to an earlier march. */
export function haltedStateOf(actor: Actor.Implementation, { ifHalted }: FatigueRecord): IfHalted | null {
  const { marching, marches } = marchOf(actor);
  return marching && ifHalted?.march === marches ? ifHalted : null;
}
