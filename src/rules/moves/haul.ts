/** The haul: treasure that belongs to the party, whoever carries it. */
import { exact, type Fraction, ZERO } from "../exact";
import type { PlacedThing } from "../gear/nesting";
import type { Portion } from "../gear/things";

/** Coins that a host keeps as a number on a container have no mark of their own, and go by the container's. */
export const isHaul = ({ thing, parent }: PlacedThing): boolean =>
  thing.purse ? parent?.thing.haul === true : thing.haul;

/** In gold pieces. What has no price that the players may know is worth nothing until the GM gives it one. */
export const goldIn = ({ thing, units }: Portion): Fraction =>
  thing.worth && thing.count.gt(0) ? exact(thing.worth).mul(units) : ZERO;
