/** The places that an actor's own thing can be moved to. */
import { isInside, isSetDown, type Place } from "../gear/nesting";
import { isMovable } from "../gear/stacks";

/** A place stands for the inside of that container. `worn` equips a thing, and `unworn` unequips it where it is. */
export type Spot = "person" | "ground" | "worn" | "unworn" | Place;

/** Whether moving it there is possible, and would change anything. */
export function canGo(place: Place, spot: Spot): boolean {
  if (!isMovable(place.thing) || place.thing.units === 0) return false;
  if (spot === "ground") return !isSetDown(place);
  if (spot === "worn") return !place.thing.equipped || isSetDown(place);
  if (spot === "unworn") return place.thing.equipped && !isSetDown(place);
  if (spot === "person") return isSetDown(place) || place.parent !== null;
  return spot !== place && !isInside(spot, place) && (spot !== place.parent || isSetDown(place));
}
