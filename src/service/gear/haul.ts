/** What actors have of the party's treasure. */
import { type Fraction, sum } from "../../rules/exact";
import { isSetDown, nest, type PlacedThing } from "../../rules/gear/nesting";
import { isMovable, type Portion } from "../../rules/gear/things";
import { goldIn, isHaul } from "../../rules/moves/haul";
import { belongingsOf } from "../rating";

export const whole = ({ thing }: Pick<PlacedThing, "thing">): Portion => ({ thing, units: thing.units });

export const goldInAll = (portions: readonly Portion[]): Fraction => sum(portions.map(goldIn));

/** A stack that has been spent down to 0 is no part of it. */
const haulPlaces = (actor: Actor.Implementation): PlacedThing[] =>
  nest(belongingsOf(actor).things).places.filter(
    (place) => isHaul(place) && isMovable(place.thing) && place.thing.count.gt(0),
  );

export const haulWith = (actor: Actor.Implementation): Portion[] =>
  haulPlaces(actor).flatMap((place) => (isSetDown(place) ? [] : whole(place)));

export const haulSetDownBy = (actor: Actor.Implementation): Portion[] => haulPlaces(actor).filter(isSetDown).map(whole);
