import type { Condition } from "../rules/fatigue";
import { NO_PENALTIES, type Penalties } from "../rules/penalties";
import type { Tier } from "../rules/rulesets/ruleset";
import { flagsOf } from "./data";

/** The module's one effect on an actor. The fixed id lets an unlinked token override its base actor's. */
export const EFFECT_ID = "burthenLoad00000";

/** Always written whole, since an update cannot remove a key by leaving it out. */
export interface EffectFlags {
  readonly format: number;
  /** Null on the inert effect with which a token hides an inherited one. */
  readonly tier: Tier | null;
  readonly fatigue: number;
  readonly condition: Condition;
  readonly penalties: Penalties;
  readonly byHand: readonly string[];
}

export const effectOn = (actor: Actor.Implementation): ActiveEffect.Implementation | undefined =>
  actor.effects.get(EFFECT_ID);

export const effectFlags = (effect: ActiveEffect.Implementation | undefined): Partial<EffectFlags> => flagsOf(effect);

/** What the actor's prepared numbers and rolls are subject to right now. */
export function penaltiesOn(actor: Actor.Implementation | null | undefined): Penalties {
  const effect = actor ? effectOn(actor) : undefined;
  return effect && !effect.disabled ? { ...NO_PENALTIES, ...effectFlags(effect).penalties } : NO_PENALTIES;
}
