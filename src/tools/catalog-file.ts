import type { SourceEntry } from "../catalog/source-entry";
import { showAmount } from "../foundry/amount";
import { exact } from "../rules/exact";
import type { Kind } from "../rules/gear/kinds";
import { defaultThing } from "../rules/gear/things";
import { iconUrl } from "./icons";
import { defaultRulebook } from "./listed-cost";
import { folderName, readCatalog } from "./read-catalog";

const escapeHtml = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** For the stack as it is sold, since most small things are listed by the bundle. */
function stoneCostText({ id, kind, cn, quantity }: SourceEntry): string {
  const { line, pool } = defaultRulebook("stone").rules.cost({
    ...defaultThing(kind),
    entry: id,
    cn,
    count: exact(quantity),
  });
  if (pool) return "added up with others like it";
  return quantity > 1 ? `${showAmount(line.load)} for ${quantity}` : showAmount(line.load);
}

/** The entry's description as HTML, ending with what it costs under each ruleset. */
export function descriptionHtml(entry: SourceEntry): string {
  const each = entry.quantity > 1 ? " each" : "";
  const burthen = entry.burthen === "weight" ? "by weight" : showAmount(entry.burthen) + each;
  const costs = `<strong>Burthen:</strong> ${burthen}. <strong>Stones:</strong> ${stoneCostText(entry)}. <strong>Weight:</strong> ${showAmount(entry.cn)} cn${each}.`;
  return `<p>${escapeHtml(entry.description)}</p><p>${costs}</p>`;
}

interface CatalogRow {
  readonly id: string;
  readonly name: string;
  readonly folder: string;
  readonly img: string;
  readonly description: string;
  readonly kind: Kind;
  readonly cn: number;
  readonly quantity: number;
  readonly container: boolean;
}

/** What ships as catalog.json, from which the module makes world items on a system that has no pack. */
export function catalogFile(entries: readonly SourceEntry[] = readCatalog()): CatalogRow[] {
  return entries.map((entry) => ({
    id: entry.id,
    name: entry.name,
    folder: folderName(entry.folder),
    img: iconUrl(entry.id),
    description: descriptionHtml(entry),
    kind: entry.kind,
    cn: entry.cn.valueOf(),
    quantity: entry.quantity,
    container: entry.container,
  }));
}
