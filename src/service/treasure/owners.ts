/** Things that a stash or another bearer keeps for their owner. */
import { deltaOf } from "../../foundry/actors";
import { flagsOf } from "../../foundry/data";
import { host } from "../../hosts";
import { isHaul, storedOwner } from "../../rules/gear/haul";
import { nest, type PlacedThing } from "../../rules/gear/nesting";
import { wholeStack } from "../../rules/gear/stacks";
import type { Destination } from "../../rules/moves/move";
import { stashOf, wagesFlag } from "../../storage/actor-flags";
import { transfersOf } from "../gear/transfers";
import { makeMove } from "../mover";
import { isMarkedFor, namedOwner } from "../mover/permission";
import { belongingsOf } from "../rating";
import { isTraveller } from "../rating/party";
import { carrierOf, isTracked } from "../rating/tracking";

const isHireling = (actor: Actor.Implementation): boolean =>
  wagesFlag.raw(actor) !== null ||
  (isTraveller(actor) && (!host().isCharacter(actor) || host().isRetainer?.(actor) === true));

const isStorage = (actor: Actor.Implementation): boolean => stashOf(actor) !== null || carrierOf(actor) !== null;

/**
 * A stash, a carrier or a hireling keeps a gift for its giver. Anybody else becomes its owner, unless it is haul, or
 * belongs to a character that is not this user's.
 */
export function ownershipOfGift(
  giver: Actor.Implementation,
  place: PlacedThing,
  taker: Actor.Implementation,
): Pick<Destination, "owner" | "lent"> {
  if (isStorage(taker) || isHireling(taker))
    return { lent: !isStorage(giver) && (giver.hasPlayerOwner || isTraveller(giver)) };
  return isMarkedFor(game.user, place) ? { owner: "bearer" } : {};
}

/** What an actor has of the haul, or of other characters'. */
export const placesKeptBy = (actor: Actor.Implementation): PlacedThing[] =>
  nest(belongingsOf(actor).things).places.filter(
    (place) => (isHaul(place) || (namedOwner(place) ?? actor) !== actor) && place.thing.count.gt(0),
  );

/** What this bearer carries for the user's characters. For a GM, that is everybody's. */
export const carriedForUser = (bearer: Actor.Implementation): PlacedThing[] =>
  placesKeptBy(bearer).filter((place) => isMarkedFor(game.user, place));

/** An actor, and the things that it has of the haul or of other characters'. */
export interface Keeper {
  readonly actor: Actor.Implementation;
  readonly places: readonly PlacedThing[];
}

const isMarked = (item: object): boolean => storedOwner(flagsOf(item)) !== "bearer";

/**
 * The stashes and tracked actors among these that keep anything for others. What a merchant has bought keeps its mark,
 * and does not count. Nor does what a token only inherits. The flags are checked first to avoid reading everybody's gear.
 */
export function keepersAmong(
  actors: readonly Actor.Implementation[],
  tokens: readonly TokenDocument.Implementation[],
): Keeper[] {
  const ownItems = (token: TokenDocument.Implementation) => (token.actorLink ? [] : (deltaOf(token).items ?? []));
  const marked = [
    ...actors.filter(({ items }) => items.some(isMarked)),
    ...tokens.flatMap((token) => (ownItems(token).some(isMarked) && token.actor) || []),
  ];
  return marked.flatMap((actor) => {
    if (!isTracked(actor) && !stashOf(actor)) return [];
    const ownIds = actor.token && new Set(ownItems(actor.token).map(({ _id }) => _id));
    const places = placesKeptBy(actor).filter(({ thing }) => ownIds?.has(thing.purse?.holderId ?? thing.id) ?? true);
    return places.length > 0 ? { actor, places } : [];
  });
}

/** Leaves a thing in a stash for anybody, or lets its bearer keep it. The owner's things inside it go with it. */
export const giveUpClaim = (holder: Actor.Implementation, place: PlacedThing): Promise<void> =>
  makeMove(() => ({ transfers: transfersOf(holder, [wholeStack(place)], { owner: "bearer" }) }));
