/** Changes to a party: its march, and who carries whom. `rating/party.ts` reads them. */

import { isInWorld } from "../../foundry/actors";
import { keyDeletion } from "../../foundry/compatibility";
import { Refusal, requireGM, requireOwner } from "../../foundry/notify";
import { isDead } from "../../hosts";
import { settingOut } from "../../rules/travel/day";
import type { Terrain } from "../../rules/travel/pace";
import { carriedFlag } from "../../storage/actor-flags";
import { type PartiesRecord, type PartyId, type PartyRecord, partiesSetting } from "../../storage/parties";
import { serialQueue, trackPending } from "../base/pending";
import { advanceWorldTime } from "../clock/world-time";
import { ratingOf } from "../rating";
import { isMarkedRiding, partyOfActor } from "../rating/party";
import { formsLoop, namedBearers } from "../rating/passengers";
import { activeParty, allParties, findParty, partyRecord } from "../rating/roster";
import { nameOf } from "../rating/secrets";
import { setDownWhere } from "./packs";

const oneAtATime = serialQueue();

/** Changes whenever who is marching may change. */
const marchingSignature = ({ added, joined, away, riding, marching }: PartyRecord, removed: string[]): string =>
  JSON.stringify([added, joined, away, riding, marching, removed]);

export function mapParties(record: PartiesRecord, change: (party: PartyRecord) => Partial<PartyRecord>): PartiesRecord {
  const [first, ...others] = record.parties;
  const changed = (party: PartyRecord) => ({ ...party, ...change(party) });
  return { ...record, parties: [changed(first), ...others.map(changed)] };
}

/** Every change to any party goes through here. It writes only if something differs. */
export const changeParties = (change: (record: PartiesRecord) => PartiesRecord): Promise<void> =>
  oneAtATime(async () => {
    requireGM();
    const record = partiesSetting.get();
    const next = change(record);
    if (JSON.stringify(next) === JSON.stringify(record)) return;
    // Taking out a member who joined unasked changes only `removed`.
    const signature = (party: PartyRecord, { parties, removed }: PartiesRecord) =>
      marchingSignature(party, parties.length === 1 ? removed : []);
    const stamped = mapParties(next, (party) => {
      const before = findParty(party.id);
      return before && signature(before, record) === signature(party, next) ? {} : { since: game.time.worldTime };
    });
    await partiesSetting.set(stamped);
  });

export const changeParty = (party: PartyId, change: (party: PartyRecord) => Partial<PartyRecord>): Promise<void> =>
  changeParties((record) => {
    const chosen = partyRecord(party);
    return mapParties(record, (other) => (other.id === chosen.id ? change(other) : {}));
  });

export const toggled = (uuids: readonly string[], { uuid }: Actor.Implementation, wanted: boolean): string[] =>
  uuids.filter((other) => other !== uuid).concat(wanted ? [uuid] : []);

/** No two parties' marches have the same number, since a member may go from one to the other. */
export const nextMarchNumber = (): number => 1 + Math.max(...allParties().map(({ marches }) => marches));

export const setMarching = (party: PartyId, marching: boolean): Promise<void> =>
  changeParty(party, (was) =>
    marching && !was.marching
      ? { marching, marches: nextMarchNumber(), log: settingOut(was.log, game.time.worldTime) }
      : { marching },
  );

/** Starts the count of days and miles again. That ends the offer of Undo, which would bring the old count back. */
export const resetTravelLog = (party: PartyId): Promise<void> =>
  changeParty(party, ({ log, rests }) => ({ log: { ...log, days: 0, miles: 0, turns: 0 }, rests: rests + 1 }));

export const setLights = (party: PartyId, lights: number): Promise<void> => changeParty(party, () => ({ lights }));

export const setTerrain = (party: PartyId, terrain: Terrain): Promise<void> => changeParty(party, () => ({ terrain }));

/** Moves the shared clock for one party. For the others that time is no marching, and it ends their Undo. */
export async function advanceTimeFor(party: PartyId, seconds: number, mark: object = { ordered: true }): Promise<void> {
  await Promise.all([
    changeParties((record) => mapParties(record, ({ id, rests }) => (id === party ? {} : { rests: rests + 1 }))),
    advanceWorldTime(seconds, { ...mark, party }),
  ]);
}

export function setRiding(actor: Actor.Implementation, rides: boolean): Promise<void> {
  const party = partyOfActor(actor) ?? activeParty();
  return changeParties((record) =>
    mapParties(record, ({ id, riding }) => ({ riding: toggled(riding, actor, rides && id === party) })),
  );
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
