import { exact, type Fraction, sum, ZERO } from "../exact";
import type { PlacedThing } from "./nesting";
import type { Portion } from "./things";

/** In gold pieces. What has no price that the players may know is worth nothing until the GM gives it one. */
export const goldValue = ({ thing, units }: Portion): Fraction =>
  thing.worth && thing.count.gt(0) ? exact(thing.worth).mul(units) : ZERO;

export const wholeStack = ({ thing }: Pick<PlacedThing, "thing">): Portion => ({ thing, units: thing.units });

export const totalGold = (portions: readonly Portion[]): Fraction => sum(portions.map(goldValue));
