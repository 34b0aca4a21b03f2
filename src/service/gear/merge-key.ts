import { COIN_WORTH, entryById, isDenomination } from "../../catalog/entries";
import { englishKey } from "../../catalog/grammar";
import { flagsOf, numberAt } from "../../foundry/data";
import { MODULE_ID } from "../../foundry/module";
import { host } from "../../hosts";
import { coinName } from "../../hosts/belongings";
import type { Thing } from "../../rules/gear/things";
import { put } from "../../rules/moves/draft";
import { GROUND_MARKS, WORN_MARKS } from "../../rules/moves/snapshot";

/** The flags that say where a stack is or how its owner treats it, and not what it is. */
const INCIDENTAL: readonly string[] = [
  ...GROUND_MARKS,
  ...WORN_MARKS,
  "keep",
  "dropped",
  "packed",
  "splitFrom",
  "haul",
  "quantity",
];

/** "GP" and "Gold coins" are money. "Cursed gold", or gold coins with an effect or a price, are more than that. */
function isMoney(thing: Thing, item: Item.Implementation): boolean {
  const { name, denomination, worth, magic, typedCn, typedBurthen, typedSlots, size } = thing;
  if (
    denomination === null ||
    magic ||
    typedCn ||
    typedBurthen ||
    typedSlots ||
    !size.equals(1) ||
    item.effects.size > 0
  )
    return false;
  const entry = entryById(`coin-${denomination}`);
  const names = [coinName(denomination), ...(entry ? [entry.name, ...entry.names] : [])];
  if (flagsOf(item).purse) return names.some((known) => englishKey(known).includes(englishKey(name)));
  const usual = isDenomination(denomination) && worth === COIN_WORTH[denomination];
  return usual && names.map(englishKey).includes(englishKey(name));
}

/**
 * Things that may be put into one stack, or one purse, have the same key: the denomination for plain money, and
 * otherwise all that the item says. Null for a container, and for anything whose quantity is not a count of its parts.
 */
export function mergeKeyOf(thing: Thing, item: Item.Implementation | undefined): string | null {
  if (!item) return thing.denomination;
  const { paths, attuned, filledIn = [], isContainer, mayStack } = host().inventory;
  const quantity = paths.quantity && numberAt(item._source, paths.quantity);
  const counted = quantity === thing.units || (quantity === 0 && thing.count.equals(0));
  if (!counted || (thing.kind !== "coin" && (isContainer(item) || thing.kind === "backpack"))) return null;
  if (isMoney(thing, item)) return thing.denomination;
  if (thing.kind !== "coin" && mayStack?.(item) === false) return null;
  const { name, type, img, system, flags, effects } = item.toObject();
  const own = Object.entries(flagsOf(item._source)).filter(([key]) => !INCIDENTAL.includes(key));
  const source = { name, type, img, system, flags, own, effects: effects.map(({ _stats, ...effect }) => effect) };
  for (const path of [...Object.values(paths), ...filledIn, attuned, `flags.${MODULE_ID}`])
    if (path) put(source, path, undefined);
  return JSON.stringify(source);
}
