import { isSetDown, type Place } from "../../rules/gear/nesting";
import type { Spot } from "../../rules/kit/spots";
import type { Destination, Move } from "../../rules/moves/move";
import { transfersOf } from "./carried";
import { groundUnder } from "./ground";
import { makeMove } from "./mover";

export function destinationOf(actor: Actor.Implementation, place: Place, spot: Spot): Destination {
  if (spot === "ground") return { actor: actor.uuid, ground: groundUnder(actor) };
  const container = spot === "person" ? null : spot.thing.id;
  return { actor: actor.uuid, container, ...(isSetDown(place) && { ground: null }) };
}

export const moveFor = (actor: Actor.Implementation, place: Place, units: number, spot: Spot): Move => ({
  transfers: transfersOf(actor, [{ thing: place.thing, units }], destinationOf(actor, place, spot)),
});

/** Moves some or all of an actor's own stack. Refused if the stack is no longer as it was when it was chosen. */
export const moveTo = (actor: Actor.Implementation, place: Place, units: number, spot: Spot): Promise<void> =>
  makeMove(() => moveFor(actor, place, units, spot));
