/** One card for one advance of time. The first write to land that names an advance decides which tab posts it. */
import { t } from "../../foundry/text";
import type { Fatigue } from "../../rules/fatigue";
import { marcherOf } from "../../rules/load/assess";
import { type FatigueRecord, type IfHalted, isRedundant, readFatigueRecord, sameFatigue } from "../../storage/fatigue";
import { newUndo } from "../../storage/message-flags";
import { partySetting } from "../../storage/settings";
import { type FatigueChange, type TravelReport, travelReported } from "../base/signals";
import { durationText } from "../rating/text";

const pendingCards = new Map<string, TravelReport>();

/** A new level, a collapse, or a WIL check that has fallen due. */
export function isWorthReporting({ rating, before, after }: FatigueChange): boolean {
  const isDue = (fatigue: Fatigue) =>
    rating.ruleset.features.fatigue?.conditionOf(fatigue, marcherOf(rating).tierAt(fatigue.level)) === "spent" &&
    fatigue.retryIn === 0;
  return after.level > before.level || (after.exerted && !before.exerted) || (isDue(after) && !isDue(before));
}

/** Undo goes back to when the party set out, however many steps a calendar has made of the time since. */
export function queueFatigueCard(from: number, to: number, tolls: readonly FatigueChange[]): void {
  const told = tolls.filter(isWorthReporting);
  if (told.length === 0) return;
  const travellers = tolls.map(({ actor, after }) => ({
    uuid: actor.uuid,
    level: after.level,
    edition: after.edition,
    before: haltedStateOf(after)?.fatigue ?? after,
  }));
  const tookToll = tolls.some(({ after }) => !sameFatigue(after, haltedStateOf(after)?.fatigue ?? after));
  const seconds = Math.max(to - from, ...told.map(({ after }) => haltedStateOf(after)?.seconds ?? 0));
  pendingCards.set(`${from} ${to}`, {
    heading: t("card.timePassed", { time: durationText(seconds) }),
    fatigueChanges: told,
    lines: [],
    undo: tookToll ? newUndo({ kind: "time", ended: to, rests: partySetting.get().rests, travellers }) : null,
  });
}

/** The advances that a write of this actor's Fatigue is to name. One that a rest or another tab has overtaken is no news. */
export function pendingCardKeys(subject: Actor.Implementation): string[] {
  const stored = readFatigueRecord(subject);
  const isUnstored = ({ actor, after }: FatigueChange) =>
    actor.uuid === subject.uuid && !(stored && isRedundant(after, stored));
  return [...pendingCards].flatMap(([key, { fatigueChanges: tolls }]) => (tolls.some(isUnstored) ? key : []));
}

/** Call when a write that names these advances has landed. */
export function postPendingCards(keys: readonly string[], byThisTab: boolean): void {
  for (const key of keys) {
    const news = pendingCards.get(key);
    pendingCards.delete(key);
    if (news && byThisTab) travelReported.send(news);
  }
}

/** Only for the march that the party is on. */
export function haltedStateOf({ ifHalted }: FatigueRecord): IfHalted | null {
  const { marching, marches } = partySetting.get();
  return marching && ifHalted?.march === marches ? ifHalted : null;
}
