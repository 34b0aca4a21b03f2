/** Setting down and picking up for several actors, as one move. */
import { nest, type Place } from "../../rules/gear/nesting";
import { isMovable } from "../../rules/gear/stacks";
import type { Thing } from "../../rules/gear/things";
import type { Ground } from "../../rules/moves/move";
import { transfersOf } from "../gear/carried";
import { groundUnder, whereLeft } from "../gear/ground";
import { makeMove } from "../gear/mover";
import { belongingsOf } from "../rating";

const placesOf = (actor: Actor.Implementation): readonly Place[] => nest(belongingsOf(actor).things).places;

function moveWhole(
  actors: readonly Actor.Implementation[],
  placesFor: (actor: Actor.Implementation) => readonly Place[],
  groundFor: (actor: Actor.Implementation) => Ground | null,
): Promise<void> {
  const transfersFor = (actor: Actor.Implementation) => {
    const portions = placesFor(actor).map(({ thing }) => ({ thing, units: thing.units }));
    return transfersOf(actor, portions, { ground: groundFor(actor) });
  };
  return makeMove(() => ({ transfers: actors.flatMap(transfersFor) }));
}

/** What is in no container, and could be set down. */
export const inHand = (actor: Actor.Implementation): Place[] =>
  placesOf(actor).filter(({ thing, parent }) => !parent && !thing.dropped && thing.count.gt(0) && isMovable(thing));

export const isPack = ({ kind }: Thing): boolean => kind === "backpack";

export const setDownWhere = (actors: readonly Actor.Implementation[], goes: (thing: Thing) => boolean): Promise<void> =>
  moveWhole(actors, (actor) => inHand(actor).filter(({ thing }) => goes(thing)), groundUnder);

/** What was set down by itself, and not only with its container. */
export const onTheGround = (actor: Actor.Implementation): Place[] =>
  placesOf(actor).filter(({ spared }) => spared === "dropped");

export const isFar = (actor: Actor.Implementation, place: Place): boolean => whereLeft(actor, place)?.isFar ?? false;

export const pickUpWhere = (
  actors: readonly Actor.Implementation[],
  comes: (actor: Actor.Implementation, place: Place) => boolean,
): Promise<void> =>
  moveWhole(
    actors,
    (actor) => onTheGround(actor).filter((place) => comes(actor, place)),
    () => null,
  );
