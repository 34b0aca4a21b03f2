import { type Fraction, multipleOf, ZERO } from "../exact";
import type { Text } from "../phrase";

/** Things that are counted together: their sum is rounded to a step, or any number of them cost one flat amount. */
export type Pool = { readonly name: Text } & (
  | { readonly round: "down" | "up"; readonly step: Fraction }
  | { readonly flat: Fraction }
);

/** What a pool adds to a load. The sum of a flat one is the units of its stacks. */
export function counted(pool: Pool, sum: Fraction): Fraction {
  if (sum.n === 0n) return ZERO;
  if ("flat" in pool) return pool.flat;
  if (sum.d === 1n && pool.step.n === 1n) return sum;
  return multipleOf(pool.step, sum, pool.round);
}
