/** The haul: treasure that belongs to the party, whoever carries it. */
import type { PlacedThing } from "./nesting";

/** Coins that a host keeps as a number on a container have no mark of their own, and go by the container's. */
export const isHaul = ({ thing, parent }: PlacedThing): boolean =>
  thing.purse ? parent?.thing.haul === true : thing.haul;
