import { actorAt } from "../../foundry/actors";
import { requireGM } from "../../foundry/notify";
import { host } from "../../hosts";
import { isDead } from "../../hosts/death";
import type { Terrain } from "../../rules/travel/pace";
import { type Party, partySetting } from "../../storage/party";
import { isTestCharacter, isTracked, setTracked, trackedActors } from "../rating/tracking";
import { bearersOf, namedBearers, passengersOf } from "../travel/bearers";
import { inTurn } from "../work";

const assignedCharacters = (): Actor.Implementation[] =>
  game.users.contents.flatMap(({ character }) => (character && isTracked(character) ? [character] : []));

function isUsualMember(actor: Actor.Implementation): boolean {
  const assigned = assignedCharacters();
  return assigned.length > 0 ? assigned.includes(actor) : !actor.isToken && host().isCharacter(actor);
}

export function isMember(actor: Actor.Implementation): boolean {
  const { added, removed } = partySetting.get();
  if (removed.includes(actor.uuid) || !isTracked(actor) || isTestCharacter(actor)) return false;
  return added.includes(actor.uuid) || isUsualMember(actor);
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
export const isBorneAlong = (actor: Actor.Implementation): boolean =>
  partySetting.get().marching && (bearersOf(actor).length > 0 || isDead(actor)) && isTraveller(actor);

const oneAtATime = inTurn();

/** All that says who is marching. */
const ordersOf = ({ added, removed, riding, marching }: Party): string =>
  JSON.stringify([added, removed, riding, marching]);

const changeParty = (change: (party: Party) => Partial<Party>): Promise<void> =>
  oneAtATime(async () => {
    requireGM();
    const party = partySetting.get();
    const next = { ...party, ...change(party) };
    if (JSON.stringify(next) === JSON.stringify(party)) return;
    await partySetting.set(ordersOf(next) === ordersOf(party) ? next : { ...next, since: game.time.worldTime });
  });

const listed = (uuids: readonly string[], { uuid }: Actor.Implementation, wanted: boolean): string[] =>
  uuids.filter((other) => other !== uuid).concat(wanted ? [uuid] : []);

export const setMarching = (marching: boolean): Promise<void> =>
  changeParty((party) => ({ marching, marches: party.marches + Number(marching && !party.marching) }));

/** Begins a new march, even if the party is marching already. */
export const setOut = (): Promise<void> => changeParty(({ marches }) => ({ marching: true, marches: marches + 1 }));

export const countRest = (): Promise<void> => changeParty(({ rests }) => ({ rests: rests + 1 }));

export const haltToRest = (): Promise<void> => changeParty(({ rests }) => ({ marching: false, rests: rests + 1 }));

export const setTerrain = (terrain: Terrain): Promise<void> => changeParty(() => ({ terrain }));

export const setRiding = (actor: Actor.Implementation, rides: boolean): Promise<void> =>
  changeParty(({ riding }) => ({ riding: listed(riding, actor, rides) }));

/** Joining opts an actor in. Leaving does not opt it out. */
export async function setMember(actor: Actor.Implementation, member: boolean): Promise<void> {
  if (member) await setTracked(actor, true);
  await changeParty(({ added, removed, riding }) => ({
    added: listed(added, actor, member),
    removed: listed(removed, actor, !member),
    riding: listed(riding, actor, false),
  }));
}
