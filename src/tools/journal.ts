/** Builds the rules journal, and docs/rules.md, from one Markdown template. */
import { readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { marked } from "marked";
import { valuesOrDefaults } from "../rules/fields";
import { CN_PER_POUND } from "../rules/gear/things";
import { SCORE_BONUSES } from "../rules/load/scores";
import { HARD } from "../rules/penalties";
import { HOUSE_RULES, TABLES } from "../rules/rulesets/list";
import { CommandError } from "./command";
import { documentId, documentStats, type PackDocument } from "./compendiums";
import { carrierTable, costsTable, kindsTable, limitsTable, penaltiesTable, spellTable } from "./journal-tables";
import { defaultRulebook, listedCost } from "./listed-cost";
import { readCatalog } from "./read-catalog";

const SOURCE = "packs/journal/rules.md";
export const DOCS_PAGE = "docs/rules.md";
export const REGENERATE_COMMAND = "node src/tools/run.js src/tools/rules-page.ts";

/** The rules as Markdown, with their tables and figures taken from the code that applies them. */
function rulesPage(): string {
  const catalog = readCatalog();
  const comrade = catalog.find(({ kind }) => kind === "comrade");
  const costsOf = (id: string) => TABLES.find((table) => table.id === id)?.costs ?? { other: { cost: 0 } };
  const helpers = {
    limits: (id: string) => limitsTable(defaultRulebook(id)),
    penalties: (id: string, loads: string) => penaltiesTable(defaultRulebook(id), loads.split("; ")),
    kinds: (id: string, unit: string, least: number) => kindsTable(defaultRulebook(id), unit, least),
    costs: (id: string, unit: string) => costsTable(costsOf(id), unit, catalog),
    spells: (id: string) => spellTable(defaultRulebook(id)),
    comradeCost: (id: string) => listedCost(defaultRulebook(id), "comrade")?.valueOf(),
    collapseLevels: (id: string) => defaultRulebook(id).ruleset.features.fatigue?.collapseLevels,
  };
  const figures = {
    rules: valuesOrDefaults(HOUSE_RULES),
    cnPerPound: CN_PER_POUND,
    hard: HARD,
    comradeCn: comrade?.cn.valueOf().toLocaleString("en-GB"),
    margins: SCORE_BONUSES.toReversed()
      .map(({ from, bonus }) => `+${bonus} from ${from}`)
      .join(", "),
    carriers: carrierTable(),
  };
  return Handlebars.compile(readFileSync(SOURCE, "utf8"), { strict: true, noEscape: true })(figures, { helpers });
}

export const docsPage = (): string => `<!-- Made from ${SOURCE} by: ${REGENERATE_COMMAND} -->\n\n${rulesPage()}`;

/** One for each section, in order. Ids come from these and not from the headings, so that links survive rewording. */
const PAGE_NAMES = [
  "authors",
  "general",
  "bez",
  "onus",
  "costs",
  "fatigue",
  "stone",
  "bx",
  "itemSlots",
  "gameSystem",
  "road",
];
const HTML_FORMAT = 1;

/** One journal entry, with a page for each section of the rules. */
export function journalPack(): PackDocument[] {
  const _id = documentId("journal:rules");
  const sections = rulesPage().split(/^## /m).slice(1);
  if (sections.length !== PAGE_NAMES.length)
    throw new CommandError("Each section of the rules needs a name in PAGE_NAMES.");
  const pages = sections.map((section, index) => {
    const [name, ...lines] = section.split("\n");
    const pageId = documentId(`page:${PAGE_NAMES[index]}`);
    // The page's name is its first-level heading.
    const content = marked.parse(lines.join("\n").replace(/^###/gm, "##"), { async: false });
    return {
      _id: pageId,
      _key: `!journal.pages!${_id}.${pageId}`,
      name,
      type: "text",
      title: { show: true, level: 1 },
      text: { format: HTML_FORMAT, content },
      sort: (index + 1) * 100_000,
      _stats: documentStats(),
    };
  });
  return [{ _id, _key: `!journal!${_id}`, name: "Burthen: the rules", pages, categories: [], _stats: documentStats() }];
}
