import { host } from ".";

/** By the status that Foundry puts on the defeated, or by the game system's own sign. */
export const isDead = (actor: Actor.Implementation): boolean =>
  actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED) || (host().isDead?.(actor) ?? false);
