/** The arithmetic of the game systems' own rules, on what an adapter has read from each item. */
import { exact, type Fraction, ZERO } from "../exact";
import type { SystemItem, Thing } from "../gear/things";
import { type LoadLine, thingLine } from "../load/lines";
import { type Phrase, phrase } from "../phrase";
import type { SystemCost } from "./system-costs";

/** The planners ask about parts of a stack. */
export const quantityOf = ({ units }: Thing, { quantity, units: whole = units }: SystemItem): Fraction =>
  units === whole ? exact(quantity) : exact(quantity).mul(units).div(whole);

function stackCost(each: Fraction, quantity: Fraction, { bundle, roundsUp }: SystemItem): [Fraction, Phrase] {
  const why = phrase("reason.system");
  if (bundle && bundle !== 1) {
    const figures = { count: quantity, cost: each, per: bundle };
    return [each.mul(quantity.div(exact(bundle)).ceil()), phrase("reason.startedBundles", figures)];
  }
  const load = each.mul(quantity);
  const times = quantity.equals(1) ? why : phrase("reason.times", { why, count: quantity, each });
  return roundsUp && load.d !== 1n ? [load.ceil(), phrase("reason.stackRoundedUp", { why: times })] : [load, times];
}

export function systemItemCost(thing: Thing, item: SystemItem): SystemCost {
  const { pool, isOnce } = item;
  const track = thing.equipped && !item.isAlwaysPacked ? "equipped" : "packed";
  const each = exact(thing.equipped ? (item.eachEquipped ?? item.each) : item.each);
  if (thing.units === 0 || each.equals(0)) return { load: ZERO, reason: phrase("reason.notCounted"), pool, track };
  const [load, reason] = stackCost(each, isOnce ? exact(1) : quantityOf(thing, item), item);
  return { load, reason, pool, track };
}

/** Lines for the stacks that are carried free in part. The allowance is given once for each name. */
export function freeCarryLines(carried: readonly Thing[]): LoadLine[] {
  const given = new Map<string, number>();
  return carried.flatMap((thing) => {
    const { name, system, units } = thing;
    if (!system?.free || units === 0) return [];
    const free = Math.max(0, system.free - (given.get(name) ?? 0));
    given.set(name, (given.get(name) ?? 0) + free);
    const load = systemItemCost(thing, system).load.sub(exact(system.each).mul(free));
    return free > 0 ? thingLine(thing, load, phrase("reason.carriedFree", { free })) : [];
  });
}
