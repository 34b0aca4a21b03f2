/** The haul: treasure that belongs to the party, whoever carries it. */
import { nest, type PlacedThing } from "./nesting";
import { isMovable, type Thing } from "./things";

/** Coins that a host stores as a number on a container have no flag of their own, and go by the container's. */
export const isHaul = ({ thing, parent }: PlacedThing): boolean =>
  thing.purse ? parent?.thing.haul === true : thing.haul;

/** Leaves out stacks that have been spent down to 0. */
export const haulAmong = (things: readonly Thing[]): PlacedThing[] =>
  nest(things).places.filter((place) => isHaul(place) && isMovable(place.thing) && place.thing.count.gt(0));
