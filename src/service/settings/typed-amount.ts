import type { Fraction } from "../../rules/exact";
import { readAmount } from "../../rules/gear/amount";
import { type Phrase, phrase } from "../../rules/phrase";

const MOST = 1_000_000;
const LONGEST_QUOTE = 40;

/** A cn or Burthen value that somebody has typed, or the reason that it is refused. A blank field is null. */
export function typedAmount(text: string): { amount: Fraction | null } | { fault: Phrase } {
  const typed = text.trim().slice(0, LONGEST_QUOTE);
  if (typed === "") return { amount: null };
  const read = readAmount(text);
  if ("refused" in read) return { fault: phrase(`amount.${read.refused}`, { typed }) };
  return read.amount.gt(MOST) ? { fault: phrase("amount.tooLarge", { typed }) } : read;
}
