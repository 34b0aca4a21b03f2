import type { Entry } from "../../catalog/source";
import { showAmount } from "../../foundry/amount";

import { exact } from "../../rules/exact";
import { plainThing } from "../../rules/gear/things";
import { asPrinted } from "./listed-cost";

const escapeHtml = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** For the stack as it is sold, since most small things are listed by the bundle. */
function stones({ id, kind, cn, quantity }: Entry): string {
  const { line, pool } = asPrinted("stone").rules.price({ ...plainThing(kind), entry: id, cn, count: exact(quantity) });
  if (pool) return "added up with others like it";
  return quantity > 1 ? `${showAmount(line.load)} for ${quantity}` : showAmount(line.load);
}

/** The entry's description as HTML, ending with what it costs under each ruleset. */
export function description(entry: Entry): string {
  const each = entry.quantity > 1 ? " each" : "";
  const burthen = entry.burthen === "weight" ? "by weight" : showAmount(entry.burthen) + each;
  const costs = `<strong>Burthen:</strong> ${burthen}. <strong>Stones:</strong> ${stones(entry)}. <strong>Weight:</strong> ${showAmount(entry.cn)} cn${each}.`;
  return `<p>${escapeHtml(entry.description)}</p><p>${costs}</p>`;
}
