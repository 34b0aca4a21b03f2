import { COIN_WORTH, isDenomination } from "../../../catalog/coins";
import { entryById } from "../../../catalog/entries";
import { letters } from "../../../catalog/words";
import { flagsOf } from "../../../foundry/data";
import { host } from "../../../hosts";
import type { Thing } from "../../../rules/gear/things";
import { placedIn, withValues } from "../../gear/portions";

/** "GP" and "Gold coins" are money. "Cursed gold coins", or gold coins with an effect or a price, are more than that. */
function isMoney(thing: Thing, item: Item.Implementation): boolean {
  const { name, denomination, worth, magic, typedCn, typedBurthen } = thing;
  if (denomination === null || magic || typedCn || typedBurthen || item.effects.size > 0) return false;
  if (flagsOf(item).purse) return true;
  const entry = entryById(`coin-${denomination}`);
  const usual = isDenomination(denomination) && worth === COIN_WORTH[denomination];
  return usual && entry !== undefined && [entry.name, ...entry.names].map(letters).includes(letters(name));
}

/**
 * Coins that may be put into one stack, or one purse, have the same key: the denomination for plain money, and
 * otherwise all that the item says. Null for anything that is not a count of coins.
 */
export function mergeKeyOf(thing: Thing, item: Item.Implementation | undefined): string | null {
  if (thing.purse) return thing.denomination;
  const { quantity } = host().inventory.paths;
  const counted = thing.count.equals(thing.units) || thing.count.equals(0);
  if (thing.kind !== "coin" || !item || !quantity || !counted || !thing.size.equals(1)) return null;
  if (isMoney(thing, item)) return thing.denomination;
  const { name, type, img, system, flags, effects } = item.toObject();
  const source = { name, type, img, system, flags, effects: effects.map(({ _stats, ...effect }) => effect) };
  return JSON.stringify(withValues(source, { [quantity]: 0, ...placedIn(null) }));
}
