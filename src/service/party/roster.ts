/** Changes to who is in a party. `rating/roster.ts` reads them. */

import { onDocuments } from "../../foundry/hooks";
import { attempt, Refusal } from "../../foundry/notify";
import { wagesFlag } from "../../storage/actor-flags";
import { type PartiesRecord, type PartyId, type PartyRecord, partiesSetting } from "../../storage/parties";
import { firstRunSetting } from "../../storage/settings";
import { trackPending } from "../base/pending";
import { bearersOf, passengersOf } from "../rating/passengers";
import { activeParty, isAway, isMember, partyOfMember, partyRecord, roster, usualMembers } from "../rating/roster";
import { setTracked } from "../rating/tracking";
import { rulesetSetting } from "../settings";
import { carry, changeParties, changeParty, mapParties, toggled } from ".";

export const uuidsOf = (actors: readonly Actor.Implementation[]): string[] => actors.map(({ uuid }) => uuid);

const without = (uuids: readonly string[], others: readonly string[]): string[] =>
  uuids.filter((uuid) => !others.includes(uuid));

/** Stores the members of the only party who joined it unasked, so that they stay when the rule no longer applies. */
export const withRosterStored = (record: PartiesRecord): PartiesRecord => ({
  ...mapParties(record, ({ id, added }) =>
    record.parties.length > 1 ? {} : { joined: without(uuidsOf(roster(id)), added) },
  ),
  usesOldRoster: false,
});

/** Keeps out the players' characters who are not members now, when the only party would otherwise take them in. */
export function withOthersKeptOut(record: PartiesRecord): PartiesRecord {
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
export function withMoved(record: PartiesRecord, uuids: readonly string[], party: PartyId | null): PartiesRecord {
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

/** Call when actors have changed party, or gone away or come back. */
export async function afterRosterChange(actors: readonly Actor.Implementation[]): Promise<void> {
  await putDownSeparated(actors);
  await recountAnyWages(actors);
}

async function recountAnyWages(actors: readonly Actor.Implementation[]): Promise<void> {
  if (actors.some(wagesFlag.raw)) await (await trackPending(import("./wages"))).recountWages(actors);
}

/** Joining starts tracking the actor, and takes it out of any other party. */
export async function addMember(party: PartyId, actor: Actor.Implementation): Promise<void> {
  partyRecord(party);
  await setTracked(actor, true);
  await changeParties((record) => withMoved(record, [actor.uuid], party));
  await afterRosterChange([actor]);
}

/** The actor stays tracked. */
export async function removeMember(actor: Actor.Implementation): Promise<void> {
  await changeParties((record) => withMoved(record, [actor.uuid], null));
  await recountAnyWages([actor]);
}

export async function setAway(actor: Actor.Implementation, isAway: boolean): Promise<void> {
  const party = partyOfMember(actor);
  if (!party) throw new Refusal("parties.notMember", { name: actor.name });
  await changeParty(party, ({ away }) => ({ away: toggled(away, actor, isAway) }));
  await afterRosterChange([actor]);
}
