/**
 * What an effect's changes do to the system's own numbers. They are tried on an unsaved copy of the actor, so the answer
 * is there before the effect is written, never depends on the one that is, and is the same on every client.
 */

import { type Change, changesOf, effectFields } from "../foundry/compatibility";
import { amend, unsavedActor } from "../foundry/documents";
import { EFFECT_ID } from "../foundry/module";
import { remembered } from "../rules/remembered";
import type { Speed } from "../rules/speed";
import { host } from ".";
import type { Aspect } from "./host";

export interface EffectResult {
  /** Those with a number that stays as it was, or with none that can be read. */
  readonly unmoved: readonly Aspect[];
  readonly freeSpeed: Speed | null;
}

/** Preparing a hoard or a spell list is slow, and neither has a bearing on an actor's scores, speed or AC. */
export function isCargo(item: Item.Implementation): boolean {
  if (item.type.toLowerCase() === "spell") return !item.effects.some(({ transfer }) => transfer);
  const gear = item.effects.size === 0 && host().inventory.read(item);
  return gear ? !gear.equipped : false;
}

function tryOut(actor: Actor.Implementation, changes: readonly Change[]): EffectResult {
  const { items: _all, effects, ...source } = actor._source;
  const ours = { _id: EFFECT_ID, name: source.name, disabled: true, ...effectFields(changes, false) };
  const copy = unsavedActor({
    ...source,
    items: actor.items.filter((item) => !isCargo(item)).map(({ _source }) => _source),
    effects: [...effects.filter(({ _id }) => _id !== EFFECT_ID), ours],
  });
  // Some systems apply effects the first time that an actor is prepared, and never again.
  copy.reset();
  const [free, freeSpeed] = [host().preparedNumbers(copy), host().freeSpeed(copy)];
  for (const effect of copy.effects) if (effect.id === EFFECT_ID) amend(effect, { disabled: false });
  copy.reset();
  const loaded = host().preparedNumbers(copy);

  const isUnmoved = (aspect: Aspect): boolean => {
    const read = free.filter((number) => number.aspect === aspect && number.value !== null);
    const movable = read.filter(({ value }) => value !== 0 || (aspect !== "speed" && aspect !== "run"));
    const stays = movable.some(({ path, value }) => loaded.some((now) => now.path === path && now.value === value));
    return stays || read.length === 0;
  };
  return { unmoved: [...new Set(free.map(({ aspect }) => aspect))].filter(isUnmoved), freeSpeed };
}

const known = remembered((_actor: Actor.Implementation) => ({ state: "", results: new Map<string, EffectResult>() }));

/** Tried again only when one of the actor's numbers or other effects has changed. */
export function resultOf(actor: Actor.Implementation, changes: readonly Change[]): EffectResult {
  const others = actor.appliedEffects.filter(({ id }) => id !== EFFECT_ID).map(changesOf);
  const state = JSON.stringify([host().preparedNumbers(actor), others]);
  const memory = known(actor);
  if (memory.state !== state) Object.assign(memory, { state, results: new Map() });
  const key = JSON.stringify(changes);
  const result = memory.results.get(key) ?? tryOut(actor, changes);
  memory.results.set(key, result);
  return result;
}
