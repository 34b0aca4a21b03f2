import { exact, type Fraction, greatest, ONE, ZERO } from "../../exact";
import { isAmmunition, KINDS, type Kind } from "../../gear/kinds";
import type { Thing } from "../../gear/things";
import { phrase } from "../../phrase";
import { CN_PER_POUND } from "../house-rules";
import { countedLine, kindName, lineFor } from "../lines";
import type { Pool } from "../pools";
import type { Line, Price } from "../ruleset";
import type { Options } from "./options";

/** Burthen for one piece. A kind that is not here goes by weight. */
const ROWS: readonly (readonly [number | string, readonly Kind[]])[] = [
  [0, ["ring", "hat", "natural", "transport"]],
  ["1/4", ["amulet", "potion", "dose", "oil", "dagger", "jewellery", "torch", "cloak", "wand", "scroll", "dart"]],
  ["1/2", ["clothes", "food", "focus"]],
  [1, ["tools", "spellbook", "water", "rope", "lantern", "shield", "helmet", "cold-clothes", "staff"]],
  [1, ["small-weapon", "sling", "bow", "crossbow", "light-armour", "magic-1"]],
  [1, ["wound", "obligation", "curse", "staggered"]],
  [2, ["weapon", "heavy-crossbow", "medium-armour", "magic-2"]],
  [3, ["heavy-armour", "magic-3"]],
  [8, ["comrade"]],
];

const COSTS = new Map(ROWS.flatMap(([cost, kinds]) => kinds.map((kind) => [kind, exact(cost)])));

/** Coins, and all that goes by weight. */
export const BULK: Pool = { name: phrase("line.rounding"), round: "down", step: exact("1/4") };

/** The part that a stack may play in an allowance. */
type Part = "wearable" | "bow" | "ammunition" | "staggered" | "backpack";

function partOf(thing: Thing, pool: Pool | null): Part | null {
  const { kind, count } = thing;
  if (KINDS[kind].oneWorn) return "wearable";
  if (KINDS[kind].shoots) return "bow";
  if (isAmmunition(thing)) return pool && "ammunition";
  return kind === "staggered" || (kind === "backpack" && count.gte(1)) ? kind : null;
}

export interface OnusPrice extends Price {
  /** For one piece. */
  readonly each: Fraction;
  /** The same as a plain number, which is enough to sort by. */
  readonly roughly: number;
  readonly part: Part | null;
}

export const cnPerBurthen = (options: Options): Fraction => exact(options.poundsPerBurthen).mul(CN_PER_POUND);

export const weightOf = (thing: Thing): Fraction => thing.typedCn ?? thing.cn;

export function price(thing: Thing, options: Options): OnusPrice {
  const traits = KINDS[thing.kind];
  const kind = kindName(thing);
  const oneFree = traits.oneWorn === true && !thing.typedBurthen && thing.count.gte(1);
  const swayed = Boolean(traits.oneWorn || traits.shoots) || isAmmunition(thing) || thing.kind === "backpack";
  const priced = (line: Line, each: Fraction, pool: Pool | null) => ({
    line,
    each,
    pool,
    oneFree,
    swayed,
    roughly: each.valueOf(),
    part: partOf(thing, pool),
  });
  const fixed = (each: Fraction, why = kind) => priced(countedLine(thing, each, why), each, null);

  if (thing.typedBurthen) return fixed(thing.typedBurthen, phrase("reason.typed"));
  const cost = COSTS.get(thing.kind);
  if (cost) {
    const sized = phrase("reason.sized", { kind, size: thing.size });
    return fixed(cost.mul(thing.size), thing.size.equals(1) ? kind : sized);
  }

  if (thing.kind === "coin" || thing.kind === "gem") {
    const each = thing.size.div(exact(options.coinsPerBurthen));
    const why = phrase("reason.coins", { count: thing.count, coins: options.coinsPerBurthen });
    return priced(lineFor(thing, each.mul(thing.count), why), each, BULK);
  }

  const each = weightOf(thing).div(cnPerBurthen(options));
  if (thing.magic && thing.kind !== "missile" && !traits.oneWorn) {
    return fixed(greatest(ONE, each.ceil()), phrase("reason.magic"));
  }
  if (thing.weighed === "none" && !thing.typedCn)
    return priced(lineFor(thing, ZERO, phrase("reason.unrated")), each, BULK);
  const pounds = weightOf(thing).mul(thing.count).div(CN_PER_POUND);
  const key = thing.basis === "none" ? "reason.unrecognised" : "reason.byWeight";
  const why = phrase(key, { pounds, per: options.poundsPerBurthen });
  return priced(lineFor(thing, each.mul(thing.count), why), each, BULK);
}
