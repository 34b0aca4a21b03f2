/** What a user may know of an actor. Every window, card and API method gets an actor's name from here. */

import { actorAt, tokenName, tokensOf } from "../../foundry/actors";
import { t } from "../../foundry/text";
import { stashOf } from "../../storage/actor-flags";
import type { PartyId } from "../../storage/parties";
import { activeParty, allParties, members, partyOfMember, roster, wasAddedByGM } from "./roster";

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

/** Tokens are left behind on old maps, so the active scene comes first. */
function partyScene(): Scene.Implementation | undefined {
  const scenes = members(activeParty()).flatMap((member) => tokensOf(member).flatMap(({ parent }) => parent ?? []));
  return scenes.find(({ active }) => active) ?? scenes[0] ?? game.scenes.find(({ active }) => active);
}

/** The name on a token that every player can see and read. */
function nameplateOf(actor: Actor.Implementation): string | null {
  const token = tokensOf(actor).find(
    ({ hidden, displayName, disposition, parent }) =>
      !hidden &&
      (displayName === CONST.TOKEN_DISPLAY_MODES.HOVER || displayName === CONST.TOKEN_DISPLAY_MODES.ALWAYS) &&
      disposition !== CONST.TOKEN_DISPOSITIONS.SECRET &&
      parent === partyScene(),
  );
  return (token && tokenName(token)) || null;
}

const ownName = (actor: Actor.Implementation): string => (actor.token && tokenName(actor.token)) || actor.name;

/** A user who owns no member anywhere counts as a player of every party. */
function isInPartyOf(user: User.Implementation, actor: Actor.Implementation): boolean {
  const party = partyOfMember(actor);
  if (!party || user.isGM || allParties().length === 1) return party !== null;
  const playsIn = (id: PartyId) => roster(id).some((member) => member.testUserPermission(user, "OWNER"));
  return playsIn(party) || !allParties().some(({ id }) => playsIn(id));
}

/** What every one of these users may know of the actor. */
export function knowledgeOf(
  actor: Actor.Implementation,
  readers: readonly User.Implementation[] = [game.user],
): Knowledge {
  const allHave = (level: "LIMITED" | "OBSERVER") => readers.every((user) => actor.testUserPermission(user, level));
  const seesGear = allHave("OBSERVER");
  const isComrade = () =>
    (actor.hasPlayerOwner || wasAddedByGM(actor)) && readers.every((user) => isInPartyOf(user, actor));
  const seesTier = seesGear || ((allHave("LIMITED") || isComrade()) && !isHidden(actor));
  const isNamed = seesTier || allHave("LIMITED") || stashOf(actor) !== null;
  return { name: isNamed ? ownName(actor) : nameplateOf(actor), seesTier, seesGear };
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
