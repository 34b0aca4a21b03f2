import * as v from "valibot";
import { isItemPile, storedFlags } from "../../foundry/actors";
import { keyDeletion } from "../../foundry/compatibility";
import { flagPath } from "../../foundry/data";
import { Refusal, requireGM } from "../../foundry/notify";
import { host } from "../../hosts";
import type { CarrierLimits } from "../../rules/load/tiers";
import { CARRIER, carrierFlag, stashFlag } from "../../storage/actor-flags";
import { playsSystemRule } from "../settings";

export const carrierOf = (actor: Actor.Implementation): CarrierLimits | null => carrierFlag.get(actor);

export const canBeTracked = (actor: Actor.Implementation): boolean =>
  !isItemPile(actor) && stashFlag.raw(actor) === null && !host().isTemplate?.(actor);

const isTrackedByDefault = (actor: Actor.Implementation): boolean =>
  host().isCharacter(actor) || carrierFlag.raw(actor) !== null;

export function isTracked(actor: Actor.Implementation): boolean {
  // An editor of flags may save either word as text.
  const tracked = String(storedFlags(actor).tracked);
  return (tracked === "true" || (tracked !== "false" && isTrackedByDefault(actor))) && canBeTracked(actor);
}

/** The character that "Check this world" makes and removes. */
export const isTestCharacter = (actor: Actor.Implementation): boolean => storedFlags(actor).trial === true;

export const trackedActors = (): Actor.Implementation[] =>
  game.actors.filter((actor) => isTracked(actor) && !isTestCharacter(actor));

/** A token always stores the flag, or it would inherit its base actor's. */
const trackedChange = (actor: Actor.Implementation, tracked: boolean): Record<string, unknown> =>
  tracked === isTrackedByDefault(actor) && !actor.isToken
    ? keyDeletion(flagPath("tracked"))
    : { [flagPath("tracked")]: tracked };

export async function setTracked(actor: Actor.Implementation, tracked: boolean): Promise<void> {
  requireGM();
  if (tracked && !canBeTracked(actor)) throw new Refusal("refusal.neverTracked", { name: actor.name });
  if (tracked !== isTracked(actor)) await actor.update(trackedChange(actor, tracked));
}

/** False for a golem or a hound, once the GM has said so. */
export const needsMeals = (actor: Actor.Implementation): boolean => String(storedFlags(actor).eats) !== "false";

export async function setNeedsMeals(actor: Actor.Implementation, eats: boolean): Promise<void> {
  requireGM();
  await actor.update(eats && !actor.isToken ? keyDeletion(flagPath("eats")) : { [flagPath("eats")]: eats });
}

/** Null makes the actor go by Strength again. */
export async function setCarrier(actor: Actor.Implementation, limits: CarrierLimits | null): Promise<void> {
  requireGM();
  if (limits && !v.is(CARRIER, limits)) throw new Refusal("refusal.carrierLimits");
  if (carrierFlag.isNewer(actor)) throw new Refusal("refusal.newer", { name: actor.name });
  const { path } = carrierFlag;
  if (limits) await actor.update(carrierFlag.change(limits));
  else if (carrierFlag.raw(actor) !== null) await actor.update(actor.isToken ? { [path]: null } : keyDeletion(path));
}

/** Whether the system's own encumbrance slows a tracked actor, or would slow the first character of an empty world. */
export function isOwnSchemeOn(): boolean {
  const { ownScheme, isCharacter } = host();
  if (!ownScheme) return false;
  const actors = trackedActors();
  return actors.some(ownScheme.isOn) || (!actors.some(isCharacter) && ownScheme.isChosen());
}

/** Whether it is on although the world plays a ruleset that would set speed itself. */
export const isOwnSchemeInTheWay = (): boolean => !playsSystemRule() && isOwnSchemeOn();
