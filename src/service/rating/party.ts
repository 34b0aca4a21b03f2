import { actorAt } from "../../foundry/actors";
import { host, isDead } from "../../hosts";
import { partySetting } from "../../storage/settings";
import { bearersOf, namedBearers, passengersOf } from "./passengers";
import { isTestCharacter, isTracked, trackedActors } from "./tracking";

const assignedCharacters = (): Actor.Implementation[] =>
  game.users.contents.flatMap(({ character }) => (character && isTracked(character) ? [character] : []));

function isDefaultMember(actor: Actor.Implementation): boolean {
  const assigned = assignedCharacters();
  return assigned.length > 0 ? assigned.includes(actor) : !actor.isToken && host().isCharacter(actor);
}

export function isMember(actor: Actor.Implementation): boolean {
  const { added, removed } = partySetting.get();
  if (removed.includes(actor.uuid) || !isTracked(actor) || isTestCharacter(actor)) return false;
  return added.includes(actor.uuid) || isDefaultMember(actor);
}

/** Everybody in the party, whoever may see them. */
export function members(): Actor.Implementation[] {
  const added = partySetting.get().added.flatMap((uuid) => actorAt(uuid) ?? []);
  return [...new Set([...trackedActors(), ...added])].filter(isMember);
}

/** The members, and whatever carries one of them. */
export function travellers(): Actor.Implementation[] {
  const all = new Set(members());
  for (const actor of all) for (const bearer of bearersOf(actor)) all.add(bearer);
  return [...all];
}

export const isTraveller = (actor: Actor.Implementation): boolean =>
  isMember(actor) || passengersOf(actor).some(isTraveller);

export const isMarkedRiding = ({ uuid }: Actor.Implementation): boolean => partySetting.get().riding.includes(uuid);

/** On a mount or a comrade's back; or else marked as riding, with no mount ever named. */
export const isRiding = (actor: Actor.Implementation): boolean =>
  bearersOf(actor).length > 0 || (isMarkedRiding(actor) && !namedBearers(actor));

export const isMarching = (actor: Actor.Implementation): boolean =>
  partySetting.get().marching && !isRiding(actor) && !isDead(actor) && isTraveller(actor);

/** On the march, but carried or dead. That can end without an order. */
export const isCarriedOnMarch = (actor: Actor.Implementation): boolean =>
  partySetting.get().marching && (bearersOf(actor).length > 0 || isDead(actor)) && isTraveller(actor);
