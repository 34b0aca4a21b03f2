/** Changes to the party: its members, its march, and who carries whom. `rating/party.ts` reads them. */

import { isInWorld } from "../../foundry/actors";
import { keyDeletion } from "../../foundry/compatibility";
import { Refusal, requireGM, requireOwner } from "../../foundry/notify";
import { isDead } from "../../hosts";
import type { Terrain } from "../../rules/travel/pace";
import { carriedFlag } from "../../storage/actor-flags";
import { type PartyRecord, partySetting } from "../../storage/settings";
import { serialQueue, trackPending } from "../base/pending";
import { ratingOf } from "../rating";
import { isMarkedRiding } from "../rating/party";
import { formsLoop, namedBearers } from "../rating/passengers";
import { nameOf } from "../rating/secrets";
import { setTracked } from "../rating/tracking";
import { setDownWhere } from "./packs";

const oneAtATime = serialQueue();

/** Changes whenever who is marching may change. */
const marchingSignature = ({ added, removed, riding, marching }: PartyRecord): string =>
  JSON.stringify([added, removed, riding, marching]);

const changeParty = (change: (party: PartyRecord) => Partial<PartyRecord>): Promise<void> =>
  oneAtATime(async () => {
    requireGM();
    const party = partySetting.get();
    const next = { ...party, ...change(party) };
    if (JSON.stringify(next) === JSON.stringify(party)) return;
    await partySetting.set(
      marchingSignature(next) === marchingSignature(party) ? next : { ...next, since: game.time.worldTime },
    );
  });

const toggled = (uuids: readonly string[], { uuid }: Actor.Implementation, wanted: boolean): string[] =>
  uuids.filter((other) => other !== uuid).concat(wanted ? [uuid] : []);

export const setMarching = (marching: boolean): Promise<void> =>
  changeParty((party) => ({ marching, marches: party.marches + Number(marching && !party.marching) }));

/** Begins a new march, even if the party is marching already. */
export const startNewMarch = (): Promise<void> =>
  changeParty(({ marches }) => ({ marching: true, marches: marches + 1 }));

export const countRest = (): Promise<void> => changeParty(({ rests }) => ({ rests: rests + 1 }));

export const haltToRest = (): Promise<void> => changeParty(({ rests }) => ({ marching: false, rests: rests + 1 }));

export const setTerrain = (terrain: Terrain): Promise<void> => changeParty(() => ({ terrain }));

export const setRiding = (actor: Actor.Implementation, rides: boolean): Promise<void> =>
  changeParty(({ riding }) => ({ riding: toggled(riding, actor, rides) }));

/** Joining starts tracking the actor. Leaving does not stop it. */
export async function setMember(actor: Actor.Implementation, member: boolean): Promise<void> {
  if (member) await setTracked(actor, true);
  await changeParty(({ added, removed, riding }) => ({
    added: toggled(added, actor, member),
    removed: toggled(removed, actor, !member),
    riding: toggled(riding, actor, false),
  }));
}

function requireInWorld(actor: unknown): asserts actor is Actor.Implementation {
  if (!(actor instanceof Actor)) throw new Refusal("refusal.noActor");
  if (!isInWorld(actor)) throw new Refusal("carry.gone", { name: actor.name });
}

/** Why `bearer` cannot take `passenger`. Null if it can. */
export function carryRefusal(bearer: Actor.Implementation, passenger: Actor.Implementation): Refusal | null {
  const names = { name: nameOf(passenger), bearer: nameOf(bearer) };
  if (bearer === passenger) return new Refusal("carry.self", names);
  if (!bearer.isOwner) return new Refusal("refusal.ownerOnly", { name: names.bearer });
  if (formsLoop(passenger.uuid, [bearer.uuid])) return new Refusal("carry.loop", names);
  if (isDead(bearer)) return new Refusal("carry.dead", names);
  return ratingOf(bearer) ? null : new Refusal("carry.unrated", names);
}

async function saveBearers(passenger: Actor.Implementation, bearers: string[]): Promise<void> {
  // Only a GM can edit the party's riders, so a player dismounts by storing an empty list, which takes precedence.
  const isNeeded = bearers.length > 0 || (isMarkedRiding(passenger) && !game.user.isGM);
  const stored = namedBearers(passenger);
  if (isNeeded ? String(stored) !== String(bearers) : stored) {
    const change = isNeeded
      ? carriedFlag.change({ passenger: passenger.uuid, bearers })
      : keyDeletion(carriedFlag.path);
    await passenger.update(change);
    if (String(namedBearers(passenger) ?? []) !== String(bearers)) {
      throw new Refusal("refusal.cancelled", { name: nameOf(passenger) });
    }
  }
  if (game.user.isGM) await setRiding(passenger, false);
}

function checkedBearers(passenger: Actor.Implementation, bearers: Iterable<Actor.Implementation>): string[] {
  requireInWorld(passenger);
  if (!(Symbol.iterator in Object(bearers)) || typeof bearers === "string") throw new Refusal("carry.notAList");
  requireOwner(passenger);
  if (carriedFlag.isNewer(passenger)) throw new Refusal("refusal.newer", { name: nameOf(passenger) });
  return [...new Set(bearers)].map((bearer) => {
    requireInWorld(bearer);
    const refusal = carryRefusal(bearer, passenger);
    if (refusal) throw refusal;
    return bearer.uuid;
  });
}

/** Puts a passenger on one bearer or several, in place of any others. With none, puts them down. */
export async function carry(passenger: Actor.Implementation, bearers: Iterable<Actor.Implementation>): Promise<void> {
  await trackPending(saveBearers(passenger, checkedBearers(passenger, bearers)));
}

/** Sets the passenger's gear down first. */
export async function carryWithoutGear(
  passenger: Actor.Implementation,
  bearers: readonly Actor.Implementation[],
): Promise<void> {
  if (checkedBearers(passenger, bearers).length === 0) throw new Refusal("carry.noBearer");
  await setDownWhere([passenger], () => true);
  await carry(passenger, bearers);
}

/** For a mount that has no sheet, and so no load. */
export async function markRiding(actor: Actor.Implementation): Promise<void> {
  await setRiding(actor, true);
  if (namedBearers(actor)) await actor.update(keyDeletion(carriedFlag.path));
}
