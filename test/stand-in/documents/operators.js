import { isPlain } from "../objects.js";

class DataFieldOperator {
  constructor(value) {
    this.value = value;
  }
  static create(value) {
    return new this(value);
  }
}

class ForcedDeletion extends DataFieldOperator {}
class ForcedReplacement extends DataFieldOperator {}

/** `foundry.data.operators`, on 14 only. */
export const operators = { ForcedDeletion, ForcedReplacement };

function mapEntries(changes, transform) {
  if (!isPlain(changes)) return changes;
  return Object.fromEntries(
    Object.entries(changes).map(([key, value]) => transform(key, value) ?? [key, mapEntries(value, transform)]),
  );
}

/** Spells 14's operators as 13's special keys, which is how the stand-in sends them. */
export function operatorsToKeys(changes, report) {
  return mapEntries(changes, (key, value) => {
    if (/^[-=]=/.test(key)) report(new Error(`The key "${key}" is deprecated on 14: use foundry.data.operators.`));
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    if (value instanceof ForcedReplacement) return [`==${key}`, value.value];
  });
}

export function keysToOperators(changes) {
  return mapEntries(changes, (key, value) => {
    if (key.startsWith("-=")) return [key.slice(2), new ForcedDeletion()];
    if (key.startsWith("==")) return [key.slice(2), new ForcedReplacement(value)];
  });
}
