import { exact, type Fraction, greatest, ONE, ZERO } from "../../exact";
import { showAmount } from "../../gear/amount";
import { KINDS, type KindRule } from "../../gear/kinds";
import type { Thing } from "../../gear/things";
import { phrase } from "../../phrase";
import { remembered } from "../../remembered";
import { CN_PER_POUND, type HouseRules } from "../house-rules";
import { countedLine, kindName, lineFor } from "../lines";
import type { Line } from "../ruleset";

/** What a stack costs by itself, before the allowances that depend on what else is carried. */
export interface Price {
  readonly line: Line;
  /** For one piece. */
  readonly each: Fraction;
  /** Goes into the sum that is rounded down to a quarter. */
  readonly bulk: boolean;
  readonly rule: KindRule;
}

export const cnPerBurthen = (rules: HouseRules): Fraction => exact(rules.poundsPerBurthen).mul(CN_PER_POUND);

export const weightOf = (thing: Thing): Fraction => thing.typedCn ?? thing.cn;

function price(thing: Thing, rules: HouseRules): Price {
  const rule = KINDS[thing.kind];
  const kind = kindName(thing);
  const fixed = (each: Fraction, why = kind): Price => ({
    line: countedLine(thing, each, why),
    each,
    bulk: false,
    rule,
  });

  if (thing.typedBurthen) return fixed(thing.typedBurthen, phrase("reason.typed"));
  if (rule.burthen) {
    const sized = phrase("reason.sized", { kind, size: showAmount(thing.size) });
    return fixed(rule.burthen.mul(thing.size), thing.size.equals(1) ? kind : sized);
  }

  if (thing.kind === "coin" || thing.kind === "gem") {
    const each = thing.size.div(exact(rules.coinsPerBurthen));
    const why = phrase("reason.coins", { count: showAmount(thing.count), coins: rules.coinsPerBurthen });
    return { line: lineFor(thing, each.mul(thing.count), why), each, bulk: true, rule };
  }

  const each = weightOf(thing).div(cnPerBurthen(rules));
  if (thing.magic && thing.kind !== "missile" && !rule.oneWorn) {
    return fixed(greatest(ONE, each.ceil()), phrase("reason.magic"));
  }
  if (thing.weighed === "none" && !thing.typedCn) {
    return { line: lineFor(thing, ZERO, phrase("reason.unrated")), each, bulk: true, rule };
  }
  const pounds = showAmount(weightOf(thing).mul(thing.count).div(CN_PER_POUND));
  const key = thing.basis === "none" ? "reason.unrecognised" : "reason.byWeight";
  const why = phrase(key, { pounds, per: rules.poundsPerBurthen });
  return { line: lineFor(thing, each.mul(thing.count), why), each, bulk: true, rule };
}

/** The price list under these house rules. */
export const pricesUnder = remembered((rules: HouseRules) => remembered((thing: Thing) => price(thing, rules)));
