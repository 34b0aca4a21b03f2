/** The game systems' own parties and groups. Apart from the adapters, so that only a GM who asks downloads this. */
import * as v from "valibot";
import { storedAt } from "../foundry/data";
import { hostSetting } from "../foundry/settings";
import { host } from ".";
import { dcc } from "./dcc";
import { dnd5e } from "./dnd5e";
import { dolmenwood } from "./dolmenwood";
import { fantasticDepths } from "./fantastic-depths";
import { ose } from "./ose";

export interface HostGroup {
  /** Null where the system has one party, with no name. */
  readonly name: string | null;
  readonly members: readonly Actor.Implementation[];
}

/** The entries of a stored list that have the expected shape. */
const entriesOf = <Entry>(schema: v.GenericSchema<Entry>, stored: unknown): Entry[] =>
  Array.isArray(stored) ? stored.filter((entry) => v.is(schema, entry)) : [];

const actorsWithIds = (ids: readonly string[]): Actor.Implementation[] =>
  ids.flatMap((id) => game.actors.get(id) ?? []);

const groupActors = (type: string, memberIds: (group: Actor.Implementation) => string[]): HostGroup[] =>
  game.actors
    .filter((actor) => String(actor.type) === type)
    .map((group) => ({ name: group.name, members: actorsWithIds(memberIds(group)) }));

const dnd5eGroups = (): HostGroup[] =>
  groupActors("group", (group) =>
    entriesOf(v.object({ actor: v.string() }), storedAt(group, "system.members")).map(({ actor }) => actor),
  );

const dccParties = (): HostGroup[] =>
  groupActors("Party", (party) =>
    entriesOf(v.object({ id: v.string() }), storedAt(party, "flags.dcc.partyMembers")).map(({ id }) => id),
  );

function oseParty(): HostGroup[] {
  const isInParty = (actor: Actor.Implementation) => storedAt(actor, `flags.${game.system.id}.party`) === true;
  return [{ name: null, members: game.actors.filter((actor) => ose.isCharacter(actor) && isInParty(actor)) }];
}

function dolmenwoodParty(): HostGroup[] {
  const tokens = entriesOf(v.object({ sceneId: v.string(), tokenId: v.string() }), hostSetting("partyMembers"));
  const members = tokens.flatMap(({ sceneId, tokenId }) => game.scenes.get(sceneId)?.tokens.get(tokenId)?.actor ?? []);
  return [{ name: null, members }];
}

const fantasticDepthsParty = (): HostGroup[] => [
  { name: null, members: actorsWithIds(entriesOf(v.string(), hostSetting("partyTrackerData"))) },
];

const READERS = new Map([
  [dnd5e, dnd5eGroups],
  [dcc, dccParties],
  [ose, oseParty],
  [dolmenwood, dolmenwoodParty],
  [fantasticDepths, fantasticDepthsParty],
]);

export const hostGroups = (): HostGroup[] => READERS.get(host())?.() ?? [];
