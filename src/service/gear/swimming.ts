/** Onus warns of swimming with a loaded backpack and gives no number, so there is a reminder and no penalty. */

import type { Thing } from "../../rules/gear/things";
import type { Rating } from "../../rules/load/assess";
import { ratingOf } from "../rating";
import { sceneOf } from "./ground";
import { setDownPortions } from "./set-down";

export const swims = ({ movementAction }: TokenDocument.Implementation): boolean => movementAction === "swim";

function isSwimming(actor: Actor.Implementation): boolean {
  if (actor.token) return swims(actor.token);
  return sceneOf(actor)?.tokens.some((token) => token.actorLink && token.actorId === actor.id && swims(token)) ?? false;
}

/** The worn backpack, if there is anything in it. Null under a ruleset that has none. */
export function loadedBackpack({ backpack, places, input: bearer }: Rating): Thing | null {
  const isLoaded = backpack && places.some(({ root, thing }) => root?.thing === backpack.thing && !thing.dropped);
  return isLoaded && !bearer.carrier ? backpack.thing : null;
}

export const swimsLoaded = (actor: Actor.Implementation, rating: Rating): boolean =>
  loadedBackpack(rating) !== null && isSwimming(actor);

export async function setDownBackpack(actor: Actor.Implementation): Promise<void> {
  const rating = ratingOf(actor);
  const thing = rating && loadedBackpack(rating);
  if (thing) await setDownPortions(actor, [{ thing, units: thing.units }]);
}
