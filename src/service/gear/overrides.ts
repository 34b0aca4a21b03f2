import { booleanFlag } from "../../catalog/stored-values";
import { keyDeletion } from "../../foundry/compatibility";
import { flagPath, flagsOf } from "../../foundry/data";
import { update } from "../../foundry/documents";
import { MODULE_ID } from "../../foundry/module";
import { Refusal } from "../../foundry/notify";
import type { Override } from "../../hosts/belongings";
import { isKind } from "../../rules/gear/kinds";
import { parseTypedAmount } from "../settings/typed-amount";

/** What to store for the text of a field: a number where that is exact, and null for the automatic value. */
export function storable(key: Override, text: string): string | number | boolean | null {
  if (key === "kind") return isKind(text) ? text : null;
  if (key === "weightless" || key === "keep") return booleanFlag(text);
  const read = parseTypedAmount(text);
  if ("fault" in read) throw new Refusal(read.fault.key, read.fault.data);
  if (!read.amount) return null;
  return 1_000_000n % read.amount.d === 0n ? read.amount.valueOf() : text.trim();
}

/** Sets one of an item's own values or marks. Blank text takes it off again, and leaves no trace. */
export async function setOverride(item: Item.Implementation, key: Override, text: string): Promise<void> {
  const value = storable(key, text);
  const flags = flagsOf(item._source);
  if (value !== null) {
    if (value !== flags[key]) await update(item, { [flagPath(key)]: value });
  } else if (flags[key] !== undefined) {
    await update(item, keyDeletion(Object.keys(flags).length === 1 ? `flags.${MODULE_ID}` : flagPath(key)));
  }
}
