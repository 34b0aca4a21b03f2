import { assess } from "../../src/rules/assess.ts";
import { exact } from "../../src/rules/exact.ts";
import { FRESH } from "../../src/rules/fatigue.ts";
import { DEFAULT_RULES } from "../../src/rules/rulesets/house-rules.ts";

let made = 0;

const typed = (value) => (value === undefined ? null : exact(value));

/** A stack of this kind. `inside` is its container. */
export function thing(kind, { count = 1, cn = 0, size = 1, typedCn, typedBurthen, inside, ...rest } = {}) {
  return {
    id: `thing-${made++}`,
    name: kind,
    kind,
    basis: "name",
    count: exact(count),
    size: exact(size),
    units: Number.isInteger(count) ? count : 1,
    cn: exact(cn),
    weighed: "host",
    typedCn: typed(typedCn),
    typedBurthen: typed(typedBurthen),
    magic: false,
    treasure: ["coin", "gem", "jewellery"].includes(kind),
    worth: null,
    equipped: false,
    dropped: false,
    containerId: inside?.id ?? null,
    weightless: false,
    purse: null,
    denomination: null,
    warnings: [],
    ...rest,
  };
}

export const coins = (count, rest) => thing("coin", { count, cn: 1, worth: 1, denomination: "gp", ...rest });

/** Something in use that costs exactly this much, in cn and in Burthen. */
export const ballast = (load) => thing("gear", { name: "ballast", typedCn: load, typedBurthen: load, equipped: true });

export const bearer = (things, rest) => ({
  things,
  spells: [],
  strength: 12,
  margin: 0,
  casterLevel: 1,
  carrier: null,
  bonusCn: 0,
  bonusBurthen: 0,
  ignoreSpeed: false,
  hostSlows: false,
  equips: true,
  staggered: false,
  fatigue: FRESH,
  ...rest,
});

export const rulebook = (ruleset, rules) => ({
  ruleset,
  rules: rules ? { ...DEFAULT_RULES, ...rules } : DEFAULT_RULES,
});

export const rate = (ruleset, things, { rules, ...rest } = {}) =>
  assess(bearer(things, rest), rulebook(ruleset, rules));

/** The load as a mixed number: `13 7/12`. */
export const loadOf = (ruleset, things, rest) => rate(ruleset, things, rest).load.toFraction(true);

export const warningsOf = ({ warnings }) => warnings.map(({ key, data }) => `${key}: ${data.name}`);
