import { type Fraction, runningSum, sum, ZERO } from "../../exact";
import { counted } from "../pools";
import type { Carried } from "./allowances";
import { BULK } from "./prices";

/** Burthen that is counted exactly, and bulk, whose sum is rounded down to a quarter. */
export interface Heap {
  readonly fixed: Fraction;
  readonly bulk: Fraction;
}

export const quarters = (bulk: Fraction): Fraction => counted(BULK, bulk);

export const total = ({ fixed, bulk }: Heap): Fraction => fixed.add(quarters(bulk));

export const together = (a: Heap, b: Heap): Heap => ({ fixed: a.fixed.add(b.fixed), bulk: a.bulk.add(b.bulk) });

export const less = ({ fixed, bulk }: Heap, taken: Fraction): Heap => ({ fixed, bulk: bulk.sub(taken) });

const fixedIn = ({ price, line }: Carried): Fraction => (price.pool ? ZERO : line.load);
const bulkIn = ({ price, line }: Carried): Fraction => (price.pool ? line.load : ZERO);

export const heapOf = (stacks: readonly Carried[]): Heap => ({
  fixed: sum(stacks.map(fixedIn)),
  bulk: sum(stacks.map(bulkIn)),
});

/** `heapOf` for a list that is mostly what it was the last time. */
export function runningHeap(): (stacks: readonly Carried[]) => Heap {
  const [fixed, bulk] = [runningSum(fixedIn), runningSum(bulkIn)];
  return (stacks) => ({ fixed: fixed(stacks), bulk: bulk(stacks) });
}
