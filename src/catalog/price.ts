/** What a stack is worth, from a price that may be for a piece or for a bundle. */
import { exact, type Fraction, ONE } from "../rules/exact";
import { isTreasure } from "../rules/gear/kinds";
import { FEET_IN_A_COIL } from "../rules/gear/things";
import type { CountedStack } from "./count";
import { COIN_WORTH, isDenomination } from "./entries";
import type { HostItem } from "./host-item";
import type { Recognition } from "./recognise";

/** In gold pieces. No shop sells a bundle for less, so a lower price has been typed for one piece. */
const LEAST_BUNDLE_PRICE = 0.5;

interface PricedStack {
  readonly item: HostItem;
  readonly found: Recognition;
  readonly counted: CountedStack;
  readonly quantity: Fraction;
  /** The parts that it can be split into. */
  readonly units: number;
  readonly denomination: string | null;
}

/** How much of the host's quantity the price buys. */
function quantityPriced({ item, found, counted, quantity }: PricedStack, price: number): Fraction {
  const { count, size, divisible } = counted;
  const { kind, parsed, magic, basis } = found;
  if (price < LEAST_BUNDLE_PRICE || quantity.equals(0)) return ONE;
  // The quantity counts a lantern's turns, or the parts of a set.
  if (!divisible && count.equals(1)) return quantity;
  if (kind === "rope" && !count.equals(quantity)) return exact(parsed.feet || item.soldIn || FEET_IN_A_COIL);
  if (basis === "entry" || magic || item.treasure || isTreasure(found) || kind === "potion") return ONE;
  // “Torches (6)” with a quantity of 4 is four torches.
  const stated = !divisible && count.mul(size).equals(quantity) ? (parsed.count ?? parsed.days) : null;
  return exact(item.soldIn || stated || 1);
}

/** Of one unit, in gold pieces. Null where the host gives no price. */
export function unitWorth(stack: PricedStack): number | null {
  const { item, counted, quantity, units, denomination } = stack;
  const { worth } = item;
  if (worth !== undefined && Number.isFinite(worth) && worth > 0) {
    const bought = quantityPriced(stack, worth).mul(units);
    return quantity.equals(0) || quantity.equals(bought) ? worth : exact(worth).mul(quantity).div(bought).valueOf();
  }
  // “Gold pieces (250)” is one unit.
  const coins = counted.divisible ? 1 : counted.count.valueOf();
  if (denomination !== null && isDenomination(denomination)) return COIN_WORTH[denomination] * coins;
  return worth === 0 ? 0 : null;
}
