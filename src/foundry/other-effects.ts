import { type Change, type ChangeType, changesOf } from "./compatibility";
import { asNumber } from "./data";
import { EFFECT_ID } from "./module";

type EffectFilter = (effect: ActiveEffect.Implementation) => boolean;

/** The changes that every effect but the module's own makes to `key`, in the order in which they apply. */
export const changesByOthers = (actor: Actor.Implementation, key: string, counts?: EffectFilter): Change[] =>
  actor.appliedEffects
    .filter(({ id }) => id !== EFFECT_ID)
    .flatMap((effect) => changesOf(effect).filter((change) => change.key === key && counts?.(effect) !== false))
    .sort((a, b) => a.priority - b.priority);

const ARITHMETIC: Readonly<Record<ChangeType, (current: number, value: number) => number>> = {
  custom: (_current, value) => value,
  multiply: (current, value) => current * value,
  add: (current, value) => current + value,
  subtract: (current, value) => current - value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_current, value) => value,
};

const BOOLEANS: Readonly<Record<string, number>> = { true: 1, false: 0 };

/** `base` after other effects, by arithmetic. Foundry itself joins text, or a missing value, as text. */
export function afterOtherEffects(
  actor: Actor.Implementation,
  key: string,
  base: number,
  counts?: EffectFilter,
): number {
  return changesByOthers(actor, key, counts).reduce((current, { type, value }) => {
    const amount = asNumber(BOOLEANS[value.trim().toLowerCase()] ?? value);
    return amount === null ? current : (ARITHMETIC[type]?.(current, amount) ?? current);
  }, base);
}
