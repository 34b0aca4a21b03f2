/** What a user may know of an actor. Every window, card and API method gets an actor's name from here. */

import { actorAt, tokenName, tokensOf } from "../../foundry/actors";
import { t } from "../../foundry/text";
import { stashOf } from "../../storage/actor-flags";
import type { PartyId } from "../../storage/parties";
import { allParties, members, partyOfMember, roster, wasAddedByGM } from "./roster";

export interface Knowledge {
  /** Its own name, or only its token's. Null if it is secret. */
  readonly name: string | null;
  /** Its tier and speed. */
  readonly seesTier: boolean;
  /** Its gear, load and Fatigue. */
  readonly seesGear: boolean;
}

/** It has tokens, and the GM has hidden them all. */
export function isHidden(actor: Actor.Implementation): boolean {
  const tokens = tokensOf(actor);
  return tokens.length > 0 && tokens.every(({ hidden }) => hidden);
}

/** A GM, and a player who owns no member anywhere, count as players of every party. */
function partiesOf(user: User.Implementation): PartyId[] {
  const all = allParties().map(({ id }) => id);
  if (user.isGM || all.length === 1) return all;
  const own = all.filter((party) => roster(party).some((member) => member.testUserPermission(user, "OWNER")));
  return own.length > 0 ? own : all;
}

/** Tokens are left behind on old maps, so the active scene comes first. */
function sceneOfParty(party: PartyId): Scene.Implementation | undefined {
  const seen = members(party)
    .flatMap(tokensOf)
    .filter(({ hidden }) => !hidden);
  const scenes = seen.flatMap(({ parent }) => parent ?? []);
  return scenes.find(({ active }) => active) ?? scenes[0] ?? game.scenes.find(({ active }) => active);
}

/** The name on a token that all these users can see and read. */
function nameplateOf(actor: Actor.Implementation, readers: readonly User.Implementation[]): string | null {
  const token = tokensOf(actor).find(
    ({ hidden, displayName, disposition, parent }) =>
      !hidden &&
      (displayName === CONST.TOKEN_DISPLAY_MODES.HOVER || displayName === CONST.TOKEN_DISPLAY_MODES.ALWAYS) &&
      disposition !== CONST.TOKEN_DISPOSITIONS.SECRET &&
      readers.every((user) => partiesOf(user).some((party) => sceneOfParty(party) === parent)),
  );
  return (token && tokenName(token)) || null;
}

const ownName = (actor: Actor.Implementation): string => (actor.token && tokenName(actor.token)) || actor.name;

/** A member of the user's party whom a player owns or the GM added. */
function isComrade(actor: Actor.Implementation, user: User.Implementation): boolean {
  const party = actor.hasPlayerOwner || wasAddedByGM(actor) ? partyOfMember(actor) : null;
  return party !== null && partiesOf(user).includes(party);
}

/** What every one of these users may know of the actor. */
export function knowledgeOf(
  actor: Actor.Implementation,
  readers: readonly User.Implementation[] = [game.user],
): Knowledge {
  const outsiders = readers.filter((user) => !actor.testUserPermission(user, "OBSERVER"));
  if (outsiders.length === 0) return { name: ownName(actor), seesTier: true, seesGear: true };
  const strangers = outsiders.filter((user) => !actor.testUserPermission(user, "LIMITED"));
  const seesTier = strangers.every((user) => isComrade(actor, user)) && !isHidden(actor);
  const isNamed = seesTier || strangers.length === 0 || stashOf(actor) !== null;
  return { name: isNamed ? ownName(actor) : nameplateOf(actor, strangers), seesTier, seesGear: false };
}

/** Whether this user may see the actor's name, tier and speed. */
export const isKnown = (actor: Actor.Implementation): boolean => knowledgeOf(actor).seesTier;

/** Whether this user may see the actor's gear, load and Fatigue. */
export const mayObserve = (actor: Actor.Implementation): boolean => knowledgeOf(actor).seesGear;

export const nameFor = (actor: Actor.Implementation | null, readers: readonly User.Implementation[]): string =>
  (actor && knowledgeOf(actor, readers).name) ?? t("somebody");

/** For this user's own screen. Text that goes to chat needs `mention`. */
export const nameOf = (actor: Actor.Implementation): string => nameFor(actor, [game.user]);

/** Stands for the actor in the text of a card or a receipt. `postCard` names it as all the card's readers know it. */
export const mention = ({ uuid }: Pick<Actor.Implementation, "uuid">): string => `\uFFF9${uuid}\uFFFB`;

/** Splits text into its plain parts and the actors that it mentions. Null is an actor that has been deleted. */
export const splitMentions = (text: string): (string | Actor.Implementation | null)[] =>
  text.split(/\uFFF9([\w.]+)\uFFFB/).map((part, index) => (index % 2 === 0 ? part : actorAt(part)));
