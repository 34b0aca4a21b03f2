import type { Fraction } from "../../rules/exact";
import { readExact } from "../../rules/fields";
import type { Phrase } from "../../rules/phrase";

const RANGE = { least: 0, most: 1_000_000 };

/** A cn or Burthen value that somebody has typed, or the reason that it is refused. A blank field is null. */
export function parseTypedAmount(text: string): { amount: Fraction | null } | { fault: Phrase } {
  const read = text.trim() ? readExact(text, RANGE) : { value: null };
  return "fault" in read ? read : { amount: read.value };
}
