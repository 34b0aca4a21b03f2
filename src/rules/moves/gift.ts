import { isInside, type Place } from "../gear/nesting";
import { withUnits } from "../gear/stacks";
import type { Thing } from "../gear/things";

/** What a giver keeps, and what the taker gains, for weighing a gift before it is made. */
export function splitByGift(places: readonly Place[], given: Place, units: number): { kept: Thing[]; gained: Thing[] } {
  const { thing } = given;
  const arriving = { equipped: false, dropped: false };
  const others = places.filter((place) => place !== given);
  const top = { ...withUnits(thing, units), ...arriving, containerId: null };
  if (units < thing.units) {
    return { kept: [...others.map((place) => place.thing), withUnits(thing, thing.units - units)], gained: [top] };
  }
  const lieApart = others.filter((place) => place.thing.dropped && isInside(place, given));
  const goes = (place: Place) =>
    isInside(place, given) && !lieApart.some((apart) => place === apart || isInside(place, apart));
  return {
    kept: others.flatMap((place) => (goes(place) ? [] : place.thing)),
    gained: [top, ...others.filter(goes).map((place) => ({ ...place.thing, ...arriving }))],
  };
}
