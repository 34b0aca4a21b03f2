/** Who is a member of the party. It reads no rating, since a rating asks `secrets.ts`, which asks this. */

import { actorAt } from "../../foundry/actors";
import { host } from "../../hosts";
import { partySetting } from "../../storage/settings";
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

/** Not filtered by what this user may see. */
export function members(): Actor.Implementation[] {
  const added = partySetting.get().added.flatMap((uuid) => actorAt(uuid) ?? []);
  return [...new Set([...trackedActors(), ...added])].filter(isMember);
}

/** As opposed to a member who joined unasked. */
export const wasAddedByGM = ({ uuid }: Actor.Implementation): boolean => partySetting.get().added.includes(uuid);
