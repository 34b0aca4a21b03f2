/** Builds the changes of the module's Active Effect. */

import type { Change, ChangeType } from "../../foundry/compatibility";

/** After every default priority, so that the speed which other effects grant is slowed too. */
const LATE = 100;

const change = (type: ChangeType, priority: number) => (key: string, value: number | string) => ({
  key,
  type,
  value: String(value),
  priority,
});

export const multiply = (key: string, factor: number): Change[] =>
  factor === 1 ? [] : [change("multiply", LATE)(key, factor)];

export const add = (key: string, amount: number): Change[] => (amount ? [change("add", LATE + 1)(key, amount)] : []);

const atLeast = (key: string, floor: number): Change[] => [change("upgrade", LATE + 2)(key, floor)];

export const override = (key: string, value: number | string): Change[] => [change("override", LATE + 3)(key, value)];

/** Slows a speed that is stored as a number: by a factor, then by a flat cut, and never below 0. */
export const slowSpeed = (key: string, factor: number, cut: number): Change[] => [
  ...multiply(key, factor),
  ...add(key, -cut),
  ...(cut ? atLeast(key, 0) : []),
];
