/** The places that an actor's own thing can be moved to, and what a move would come to. */
import { assess, ifRated, type Rating } from "../assess";
import { isInside, isSetDown, type Place } from "../gear/nesting";
import { isMovable } from "../gear/stacks";
import type { Thing } from "../gear/things";

/** A place stands for the inside of that container. */
export type Spot = "person" | "ground" | Place;

/** Whether moving it there is possible, and would change anything. */
export function canGo(place: Place, spot: Spot): boolean {
  if (!isMovable(place.thing) || place.thing.units === 0) return false;
  if (spot === "ground") return !isSetDown(place);
  if (spot === "person") return isSetDown(place) || place.parent !== null;
  return spot !== place && !isInside(spot, place) && (spot !== place.parent || isSetDown(place));
}

/** The thing as it would be there. */
export const movedTo = (thing: Thing, spot: Spot): Thing =>
  spot === "ground"
    ? { ...thing, dropped: true, equipped: false }
    : { ...thing, dropped: false, containerId: spot === "person" ? null : spot.thing.id };

export const ratingWithThings = (rating: Rating, things: readonly Thing[]): Rating | null =>
  ifRated(assess({ ...rating.bearer, things }, rating));

export const ratingAfterMove = (rating: Rating, moved: Thing, spot: Spot): Rating | null =>
  ratingWithThings(
    rating,
    rating.bearer.things.map((thing) => (thing === moved ? movedTo(thing, spot) : thing)),
  );
