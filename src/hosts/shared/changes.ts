import type { Change, ChangeType } from "../../foundry/compatibility";
import { numberAt } from "../../foundry/data";
import type { Penalties } from "../../rules/penalties";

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

export const atLeast = (key: string, floor: number): Change[] => [change("upgrade", LATE + 2)(key, floor)];

export const override = (key: string, value: number | string): Change[] => [change("override", LATE + 3)(key, value)];

/** The DEX bonus that is lost, as a penalty: 0 or less. */
export const lostDex = (actor: Actor.Implementation, path: string, { losesDex }: Penalties): number =>
  losesDex ? 0 - Math.max(0, numberAt(actor, path) ?? 0) : 0;
