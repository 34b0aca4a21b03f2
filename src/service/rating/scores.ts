/** A thing that is set down gives no Strength for carrying, though most systems go on applying its effect. */
import { changesOf } from "../../foundry/generation";
import { EFFECT_ID } from "../../foundry/module";
import { unsavedActor } from "../../foundry/unsaved";
import { host } from "../../hosts";
import { isCargo } from "../../hosts/effect-result";
import type { Scores } from "../../hosts/host";
import { isSetDown, nest } from "../../rules/gear/nesting";
import type { Thing } from "../../rules/gear/things";

/** Older worlds have a copy of an item's effect on the actor. A potion that was drunk has an origin too, and goes on. */
export function itemBehind(
  effect: ActiveEffect.Implementation,
  actor: Actor.Implementation,
): Item.Implementation | undefined {
  if (effect.parent instanceof Item) return effect.parent as Item.Implementation;
  const item = actor.items.get(/\.Item\.(\w+)/.exec(effect.origin ?? "")?.[1] ?? "");
  return item?.effects.some(({ transfer, name }) => transfer && name === effect.name) ? item : undefined;
}

export function setDownIds(things: readonly Thing[]): Set<string | null | undefined> {
  const places = things.some(({ dropped }) => dropped) ? nest(things).places : [];
  return new Set(places.filter(isSetDown).map(({ thing }) => thing.id));
}

/** Preparing a copy is slow, and is needed again only when the actor's own data or its effects have changed. */
const lastScores = new WeakMap<Actor.Implementation, { readonly state: string; readonly scores: Scores }>();

/** Each system derives its scores in its own way, so it is asked about a copy that lacks what is set down. */
export function scoresForCarrying(actor: Actor.Implementation, things: readonly Thing[]): Scores {
  const scores = host().scores(actor);
  const down = setDownIds(things);
  if (down.size === 0) return scores;
  const isDown = (effect: ActiveEffect.Implementation): boolean => down.has(itemBehind(effect, actor)?.id);
  const applied = actor.appliedEffects.filter(({ id }) => id !== EFFECT_ID);
  if (!applied.some(isDown)) return scores;

  const effects = applied.map((effect) => [isDown(effect), changesOf(effect)]);
  const state = JSON.stringify([scores, actor._source.system, effects]);
  const last = lastScores.get(actor);
  if (last?.state === state) return last.scores;
  const copy = unsavedActor({
    ...actor._source,
    items: actor.items.filter((item) => !down.has(item.id) && !isCargo(item)).map(({ _source }) => _source),
    effects: actor.effects.filter((effect) => !isDown(effect)).map(({ _source }) => _source),
  });
  const without = host().scores(copy);
  lastScores.set(actor, { state, scores: without });
  return without;
}
