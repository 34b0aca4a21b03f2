import { hasStatus } from "../foundry/actors";
import { host } from ".";

/** By the status that Foundry puts on the defeated, or by the game system's own sign. */
export const isDead = (actor: Actor.Implementation): boolean =>
  hasStatus(actor, CONFIG.specialStatusEffects.DEFEATED) || (host().isDead?.(actor) ?? false);
