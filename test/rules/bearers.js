import { exact } from "../../src/rules/exact.ts";
import { defaultThing } from "../../src/rules/gear/things.ts";
import { assess } from "../../src/rules/load/assess.ts";
import { DEFAULT_LOAD_INPUT } from "../../src/rules/load/ruleset.ts";
import { BUILT_IN, rulebookOf } from "../../src/rules/rulesets/list.ts";

let made = 0;

const typed = (value) => (value === undefined ? null : exact(value));

/** A stack of this kind. `inside` is its container. */
export function thing(kind, { count = 1, cn = 0, size = 1, typedCn, typedBurthen, inside, ...rest } = {}) {
  return {
    ...defaultThing(kind),
    id: `thing-${made++}`,
    name: kind,
    basis: "name",
    count: exact(count),
    size: exact(size),
    units: Number.isInteger(count) ? count : 1,
    cn: exact(cn),
    weighed: "host",
    typedCn: typed(typedCn),
    typedBurthen: typed(typedBurthen),
    containerId: inside?.id ?? null,
    ...rest,
  };
}

export const coins = (count, rest) => thing("coin", { count, cn: 1, worth: 1, denomination: "gp", ...rest });

/** Something in use that costs exactly this much, in cn and in Burthen. */
export const ballast = (load) => thing("gear", { name: "ballast", typedCn: load, typedBurthen: load, equipped: true });

/** `margin` is the bonus of a CON high enough to count. */
export const bearer = (things, { margin = 0, ...rest } = {}) => ({
  ...DEFAULT_LOAD_INPUT,
  things,
  strength: 12,
  con: 13,
  conBonus: margin,
  ...rest,
});

/** Of a built-in ruleset, by its id, or of any other. */
export const rulebook = (ruleset, rules) => rulebookOf(BUILT_IN.find(({ id }) => id === ruleset) ?? ruleset, rules);

export const rate = (ruleset, things, { rules, ...rest } = {}) =>
  assess(bearer(things, rest), rulebook(ruleset, rules));

/** The load as a mixed number: `13 7/12`. */
export const loadOf = (ruleset, things, rest) => rate(ruleset, things, rest).load.toFraction(true);

export const warningsOf = ({ warnings }) => warnings.map(({ key, data }) => `${key}: ${data.name}`);
