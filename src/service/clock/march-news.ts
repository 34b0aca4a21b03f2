/** One card for one advance of time. The first write to land that names an advance decides which tab posts it. */
import { t } from "../../foundry/text";
import { marcherOf } from "../../rules/assess";
import type { Fatigue } from "../../rules/fatigue";
import { undoOf } from "../../storage/card";
import { addsNothing, sameFatigue, storedRecord } from "../../storage/fatigue";
import { partySetting } from "../../storage/party";
import { durationText } from "../rating/describe";
import { type RoadNews, roadNews, type Toll } from "../signals";
import { ifHaltedIn } from "./counting";

const untold = new Map<string, RoadNews>();

/** A new level, a collapse, or a WIL check that has fallen due. */
export function isWorthTelling({ rating, before, after }: Toll): boolean {
  const isDue = (fatigue: Fatigue) =>
    rating.ruleset.features.fatigue?.conditionOf(fatigue, marcherOf(rating).tierAt(fatigue.level)) === "spent" &&
    fatigue.retryIn === 0;
  return after.level > before.level || (after.exerted && !before.exerted) || (isDue(after) && !isDue(before));
}

/** Undo goes back to when the party set out, however many steps a calendar has made of the time since. */
export function noteMarch(from: number, to: number, tolls: readonly Toll[]): void {
  const told = tolls.filter(isWorthTelling);
  if (told.length === 0) return;
  const travellers = tolls.map(({ actor, after }) => ({
    uuid: actor.uuid,
    level: after.level,
    edition: after.edition,
    before: ifHaltedIn(after)?.fatigue ?? after,
  }));
  const tookToll = tolls.some(({ after }) => !sameFatigue(after, ifHaltedIn(after)?.fatigue ?? after));
  const seconds = Math.max(to - from, ...told.map(({ after }) => ifHaltedIn(after)?.seconds ?? 0));
  untold.set(`${from} ${to}`, {
    heading: t("card.timePassed", { time: durationText(seconds) }),
    tolls: told,
    lines: [],
    undo: tookToll ? undoOf({ kind: "time", ended: to, rests: partySetting.get().rests, travellers }) : null,
  });
}

/** The advances that a write of this actor's Fatigue is to name. One that a rest or another tab has overtaken is no news. */
export function untoldOf(subject: Actor.Implementation): string[] {
  const stored = storedRecord(subject);
  const isUnstored = ({ actor, after }: Toll) => actor.uuid === subject.uuid && !(stored && addsNothing(after, stored));
  return [...untold].flatMap(([key, { tolls }]) => (tolls.some(isUnstored) ? key : []));
}

/** Call when a write that names these advances has landed. */
export function tell(keys: readonly string[], byThisTab: boolean): void {
  for (const key of keys) {
    const news = untold.get(key);
    untold.delete(key);
    if (news && byThisTab) roadNews.send(news);
  }
}
