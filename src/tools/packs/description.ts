import type { Entry } from "../../catalog/source";
import { showAmount } from "../../rules/gear/amount";

const escapeHtml = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** The entry's description as HTML, ending with what it costs under each ruleset. */
export function description(entry: Entry): string {
  const each = entry.quantity > 1 ? " each" : "";
  const burthen = entry.burthen === "weight" ? "by weight" : showAmount(entry.burthen) + each;
  const costs = `<strong>Burthen:</strong> ${burthen}. <strong>Weight:</strong> ${showAmount(entry.cn)} cn${each}.`;
  return `<p>${escapeHtml(entry.description)}</p><p>${costs}</p>`;
}
