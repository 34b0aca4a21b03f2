/** One card for one advance of time. The first write to land that names an advance decides which tab posts it. */
import { marcherOf, type Rating } from "../../rules/assess";
import type { Fatigue } from "../../rules/fatigue";
import { sameFatigue } from "../../storage/fatigue";
import { type March, marchNews } from "../signals";

interface Step {
  readonly actor: Actor.Implementation;
  readonly rating: Rating;
  readonly before: Fatigue;
  readonly after: Fatigue;
}

const untold = new Map<string, March>();

/** A new level, a collapse, or a WIL check that has fallen due. */
export function isWorthTelling(rating: Rating, before: Fatigue, after: Fatigue): boolean {
  const isDue = (fatigue: Fatigue) =>
    rating.ruleset.features.fatigue?.conditionOf(fatigue, marcherOf(rating).tierAt(fatigue.level)) === "spent" &&
    fatigue.retryIn === 0;
  return after.level > before.level || after.exerted !== before.exerted || (isDue(after) && !isDue(before));
}

export function noteMarch(from: number, to: number, steps: readonly Step[]): void {
  if (!steps.some(({ rating, before, after }) => isWorthTelling(rating, before, after))) return;
  const changed = steps.filter(({ before, after }) => !sameFatigue(before, after));
  const marchers = changed.map(({ actor, before, after }) => ({ uuid: actor.uuid, before, after }));
  untold.set(`${from} ${to}`, { from, to, marchers });
}

/** The advances that a write of this actor's Fatigue is to name. */
export const untoldOf = (actor: Actor.Implementation): string[] =>
  [...untold].flatMap(([key, { marchers }]) => (marchers.some(({ uuid }) => uuid === actor.uuid) ? key : []));

/** Call when a write that names these advances has landed. */
export function tell(keys: readonly string[], byThisTab: boolean): void {
  for (const key of keys) {
    const march = untold.get(key);
    untold.delete(key);
    if (march && byThisTab) marchNews.send(march);
  }
}
