/** Making, naming and deleting parties, and changing who is in them. `rating/roster.ts` reads them. */

import { isInWorld } from "../../foundry/actors";
import { onDocuments } from "../../foundry/hooks";
import { attempt, Refusal, requireGM } from "../../foundry/notify";
import { newParty, type PartiesRecord, type PartyId, type PartyRecord, partiesSetting } from "../../storage/parties";
import { firstRunSetting } from "../../storage/settings";
import { bearersOf, passengersOf } from "../rating/passengers";
import {
  activeParty,
  allParties,
  isAway,
  isMember,
  partyName,
  partyOfMember,
  partyRecord,
  roster,
  usualMembers,
} from "../rating/roster";
import { canBeTracked, setTracked } from "../rating/tracking";
import { rulesetSetting } from "../settings";
import { carry, changeParties, changeParty, mapParties, toggled } from ".";

export const MAX_PARTIES = 50;

const MAX_NAME_LENGTH = 60;

const uuidsOf = (actors: readonly Actor.Implementation[]): string[] => actors.map(({ uuid }) => uuid);

const without = (uuids: readonly string[], others: readonly string[]): string[] =>
  uuids.filter((uuid) => !others.includes(uuid));

/** Stores the members of the only party who joined it unasked, so that they stay when the rule no longer applies. */
const withRosterStored = (record: PartiesRecord): PartiesRecord => ({
  ...mapParties(record, ({ id, added }) =>
    record.parties.length > 1 ? {} : { joined: without(uuidsOf(roster(id)), added) },
  ),
  usesOldRoster: false,
});

/** Keeps out the players' characters who are not members now, when the only party would otherwise take them in. */
function withOthersKeptOut(record: PartiesRecord): PartiesRecord {
  const stored = record.parties.flatMap(({ added, joined }) => [...added, ...joined]);
  return { ...record, removed: without([...new Set([...record.removed, ...uuidsOf(usualMembers())])], stored) };
}

/** Call at log-in. A world that has been played keeps the members that it had. */
export async function upgradeRoster(): Promise<void> {
  const maySave = game.user.isGM && game.user.can("SETTINGS_MODIFY") && !partiesSetting.fault();
  if (!maySave || !partiesSetting.get().usesOldRoster) return;
  const wasPlayed = firstRunSetting.get().done || rulesetSetting.get() !== "off";
  await changeParties((record) =>
    wasPlayed ? withOthersKeptOut(withRosterStored(record)) : { ...record, usesOldRoster: false },
  );
}

/** A character who joined as a player's stays a member if the GM takes it from the player, as for a charm. */
export function keepDisownedMembers(): void {
  const wereMembers = new WeakSet<Actor.Implementation>();
  Hooks.on("preUpdateActor", (actor, changes) => {
    const changesOwners = Object.keys(changes).some((key) => key.includes("ownership"));
    if (changesOwners && game.user.isGM && isMember(actor)) wereMembers.add(actor);
  });
  onDocuments("Actor", (actor, { action }) => {
    if (action !== "update" || !wereMembers.delete(actor) || actor.hasPlayerOwner || isMember(actor)) return;
    void attempt(() => changeParty(activeParty(), ({ joined }) => ({ joined: toggled(joined, actor, true) })));
  });
}

/** Takes the actors out of whatever party they are in, and adds them to `party` if there is one. */
function withMoved(record: PartiesRecord, uuids: readonly string[], party: PartyId | null): PartiesRecord {
  const change = ({ id, added, joined, away, riding }: PartyRecord) => ({
    added: without(added, uuids).concat(id === party ? uuids : []),
    joined: without(joined, uuids),
    away: without(away, uuids),
    riding: without(riding, uuids),
  });
  return { ...mapParties(record, change), removed: without(record.removed, uuids).concat(party ? [] : uuids) };
}

/** Nobody rides with another party, or stays on a mount while one of the two is away. */
async function putDownSeparated(actors: readonly Actor.Implementation[]): Promise<void> {
  for (const passenger of new Set([...actors, ...actors.flatMap((actor) => passengersOf(actor))])) {
    const [party, bearers] = [partyOfMember(passenger), bearersOf(passenger)];
    const staying = bearers.filter((bearer) => {
      const theirs = partyOfMember(bearer);
      return !party || !theirs || (party === theirs && isAway(bearer) === isAway(passenger));
    });
    if (staying.length < bearers.length) await carry(passenger, staying);
  }
}

/** Joining starts tracking the actor, and takes it out of any other party. */
export async function addMember(party: PartyId, actor: Actor.Implementation): Promise<void> {
  partyRecord(party);
  await setTracked(actor, true);
  await changeParties((record) => withMoved(record, [actor.uuid], party));
  await putDownSeparated([actor]);
}

/** The actor stays tracked. */
export const removeMember = (actor: Actor.Implementation): Promise<void> =>
  changeParties((record) => withMoved(record, [actor.uuid], null));

export async function setAway(actor: Actor.Implementation, isAway: boolean): Promise<void> {
  const party = partyOfMember(actor);
  if (!party) throw new Refusal("parties.notMember", { name: actor.name });
  await changeParty(party, ({ away }) => ({ away: toggled(away, actor, isAway) }));
  await putDownSeparated([actor]);
}

function requireFreeName(typed: unknown, own?: PartyId): string {
  const name = typeof typed === "string" ? typed.normalize().trim().replace(/\s+/g, " ") : "";
  if (!name) throw new Refusal("parties.noName");
  if (name.length > MAX_NAME_LENGTH) throw new Refusal("parties.longName", { most: MAX_NAME_LENGTH });
  const isTaken = ({ id }: PartyRecord) => id !== own && partyName(id).toLowerCase() === name.toLowerCase();
  if (allParties().some(isTaken)) throw new Refusal("parties.nameTaken", { name });
  return name;
}

function checkedMembers(given: Iterable<Actor.Implementation>): Actor.Implementation[] {
  const listed = Symbol.iterator in Object(given) && typeof given !== "string" ? [...new Set(given)] : [null];
  return listed.map((actor) => {
    if (!(actor instanceof Actor)) throw new Refusal("parties.notActors");
    if (!isInWorld(actor)) throw new Refusal("carry.gone", { name: actor.name });
    if (!canBeTracked(actor)) throw new Refusal("refusal.neverTracked", { name: actor.name });
    return actor;
  });
}

function requireRoomFor(name: unknown): string {
  if (allParties().length >= MAX_PARTIES) throw new Refusal("parties.tooMany", { most: MAX_PARTIES });
  return requireFreeName(name);
}

/** The members leave any other party. Resolves to the new party's id. */
export async function formParty(name: string, given: Iterable<Actor.Implementation>): Promise<PartyId> {
  requireGM();
  requireRoomFor(name);
  const [actors, id] = [checkedMembers(given), foundry.utils.randomID()];
  await changeParties((record) => {
    const stored = withRosterStored(record);
    // Checked again, since another party may have been made while this change waited for its turn.
    const party = newParty({ id, name: requireRoomFor(name) });
    return withMoved({ ...stored, parties: [...stored.parties, party] }, uuidsOf(actors), id);
  });
  await Promise.all(actors.map((actor) => setTracked(actor, true)));
  await putDownSeparated(actors);
  return id;
}

export const renameParty = (party: PartyId, name: string): Promise<void> =>
  changeParty(party, () => ({ name: requireFreeName(name, party) }));

export const activateParty = (party: PartyId): Promise<void> =>
  changeParties((record) => ({ ...record, active: partyRecord(party).id }));

/** Its members are then in no party. `treasure/haul.ts` has `disbandParty`, which first checks for haul. */
export const deleteParty = (party: PartyId): Promise<void> =>
  changeParties((record) => {
    const { id } = partyRecord(party);
    const [first, ...others] = record.parties.filter((other) => other.id !== id);
    if (!first) throw new Refusal("parties.lastOne");
    const rest: PartiesRecord = { ...record, parties: [first, ...others] };
    return others.length > 0 ? rest : withOthersKeptOut(rest);
  });
