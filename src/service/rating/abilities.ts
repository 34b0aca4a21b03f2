/**
 * The scores and bonuses that decide how much an actor can carry. Effects of gear that is set down are left out, though
 * most systems go on applying them.
 */

import { storedFlags } from "../../foundry/actors";
import { changesOf } from "../../foundry/compatibility";
import { asNumber, flagPath, flagsOf } from "../../foundry/data";
import { unsavedActor } from "../../foundry/documents";
import { EFFECT_ID } from "../../foundry/module";
import { afterOtherEffects } from "../../foundry/other-effects";
import { host } from "../../hosts";
import { mappingSetting } from "../../hosts/mapped/mapping";
import { affectsNoStats } from "../../hosts/penalties";
import type { Scores } from "../../hosts/shared/host";
import { isSetDown, nest } from "../../rules/gear/nesting";
import type { Thing } from "../../rules/gear/things";
import type { LoadInput } from "../../rules/load/ruleset";
import { gearRules } from "../settings";

/**
 * The item that grants an effect. Older worlds copy an item's effect onto the actor, so `origin` is checked too, but
 * only for transferred effects: a drunk potion's effect no longer depends on the potion.
 */
function sourceItemOf(
  effect: ActiveEffect.Implementation,
  actor: Actor.Implementation,
): Item.Implementation | undefined {
  if (effect.parent?.documentName === "Item") return effect.parent;
  const item = actor.items.get(/\.Item\.(\w+)/.exec(effect.origin ?? "")?.[1] ?? "");
  return item?.effects.some(({ transfer, name }) => transfer && name === effect.name) ? item : undefined;
}

function setDownIds(things: readonly Thing[]): Set<string | null | undefined> {
  const places = things.some(({ dropped }) => dropped) ? nest(things).places : [];
  return new Set(places.filter(isSetDown).map(({ thing }) => thing.id));
}

/** Preparing a copy is slow, and is needed again only when the actor's own data or its effects have changed. */
const lastScores = new WeakMap<Actor.Implementation, { readonly state: string; readonly scores: Scores }>();

/** Each system derives its scores in its own way, so it is asked about a copy that lacks what is set down. */
function scoresForCarrying(actor: Actor.Implementation, things: readonly Thing[]): Scores {
  const scores = host().scores(actor);
  const down = setDownIds(things);
  if (down.size === 0) return scores;
  const isDown = (effect: ActiveEffect.Implementation): boolean => down.has(sourceItemOf(effect, actor)?.id);
  const applied = actor.appliedEffects.filter(({ id }) => id !== EFFECT_ID);
  if (!applied.some(isDown)) return scores;

  const effects = applied.map((effect) => [isDown(effect), changesOf(effect)]);
  const state = JSON.stringify([scores, actor._source.system, effects]);
  const last = lastScores.get(actor);
  if (last?.state === state) return last.scores;
  const copy = unsavedActor({
    ...actor._source,
    items: actor.items.filter((item) => !down.has(item.id) && !affectsNoStats(item)).map(({ _source }) => _source),
    effects: actor.effects.filter((effect) => !isDown(effect)).map(({ _source }) => _source),
  });
  const without = host().scores(copy);
  lastScores.set(actor, { state, scores: without });
  return without;
}

const MAX_FACTOR = 1000;

/** Effect keys that affect carrying: Strength, Constitution and speed in every supported system, and our own flags. */
const AIDING_KEY =
  /\b(?:str|strength|con|constitution|sta|speed|move|movement)\b|^flags\.burthen\.(?:bonus|ignoreSpeed|capacityFactor)/i;

function aidingItemIds(actor: Actor.Implementation): string[] {
  return actor.appliedEffects.flatMap((effect) => {
    const id = sourceItemOf(effect, actor)?.id;
    if (!id) return [];
    const { strength, con } = mappingSetting.get();
    return changesOf(effect).some(({ key }) => AIDING_KEY.test(key) || key === strength || key === con) ? id : [];
  });
}

function allowancesOf(
  actor: Actor.Implementation,
  things: readonly Thing[],
  isCarrier: boolean,
): Pick<LoadInput, "bonusCn" | "bonusBurthen" | "ignoreSpeed" | "capacityFactor" | "effectSourceIds"> {
  const isCarried = (effect: ActiveEffect.Implementation): boolean =>
    !setDownIds(things).has(sourceItemOf(effect, actor)?.id);

  /** A flag of `true` counts as 1. */
  function afterEffects(key: string, usual: number): number {
    const stored = storedFlags(actor)[key];
    const base = stored === true || stored === "true" ? 1 : (asNumber(stored) ?? usual);
    return afterOtherEffects(actor, flagPath(key), base, isCarried);
  }

  const added = (key: string): number => (flagsOf(actor)[key] === undefined ? 0 : afterEffects(key, 0));
  // A carrier's limits already allow for its size.
  const size = (gearRules().followSize && !isCarrier && host().sizeFactor?.(actor)) || 1;
  const factor = afterEffects("capacityFactor", 1);
  return {
    bonusCn: added("bonusCn"),
    bonusBurthen: added("bonusBurthen"),
    ignoreSpeed: added("ignoreSpeed") > 0,
    capacityFactor: Math.min(MAX_FACTOR, (factor > 0 ? factor : 1) * (size > 0 ? size : 1)),
    effectSourceIds: aidingItemIds(actor),
  };
}

/** What an actor can carry, which the effects of its gear may change. */
export function abilitiesOf(actor: Actor.Implementation, things: readonly Thing[], isCarrier: boolean) {
  const { strength, con, conBonus, casterLevel, all } = scoresForCarrying(actor, things);
  return {
    strength: strength ?? 0,
    con: con ?? 0,
    conBonus,
    scores: all,
    casterLevel: Math.max(1, casterLevel ?? 1),
    ...allowancesOf(actor, things, isCarrier),
  };
}
