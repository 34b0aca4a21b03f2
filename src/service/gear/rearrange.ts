import { isSetDown, type Place } from "../../rules/gear/nesting";
import type { Spot } from "../../rules/kit/spots";
import type { Destination } from "../../rules/moves/move";
import { transfersOf } from "./carried";
import { groundUnder } from "./ground";
import { makeMove } from "./mover";

function destinationOf(actor: Actor.Implementation, spot: Spot): Destination {
  if (spot === "ground") return { actor: actor.uuid, ground: groundUnder(actor) };
  return { actor: actor.uuid, container: spot === "person" ? null : spot.thing.id };
}

/** Moves some or all of an actor's own stack. Refused if the stack is no longer as it was when it was chosen. */
export const moveTo = (actor: Actor.Implementation, place: Place, units: number, spot: Spot): Promise<void> =>
  makeMove(() => {
    const to = { ...(isSetDown(place) && { ground: null }), ...destinationOf(actor, spot) };
    return { transfers: transfersOf(actor, [{ thing: place.thing, units }], to) };
  });
