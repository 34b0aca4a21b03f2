import { readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { COLLAPSE_LEVELS } from "../../rules/fatigue";
import { KINDS } from "../../rules/gear/kinds";
import { HARD } from "../../rules/penalties";
import { SIX_BANDS, THREE_BANDS } from "../../rules/rulesets/bez";
import { CN_PER_POUND, DEFAULT_RULES } from "../../rules/rulesets/house-rules";
import { BONUS_ROWS } from "../../rules/rulesets/onus";
import { MISSILES_PER_BOW } from "../../rules/rulesets/onus/allowances";
import { readCatalog } from "../packs/catalog";
import { bezTable, carrierTable, costTable, fixedWeightTable, onusTable, spellTable } from "./tables";

const SOURCE = "packs/journal/rules.md";
export const DOCS_PAGE = "docs/rules.md";
export const REWRITE = "node src/tools/run.js src/tools/rules-page.ts";

/** The rules as Markdown, with their tables and figures taken from the code that applies them. */
export function rulesPage(): string {
  const comrade = readCatalog().find(({ kind }) => kind === "comrade");
  return Handlebars.compile(readFileSync(SOURCE, "utf8"), { strict: true, noEscape: true })({
    rules: DEFAULT_RULES,
    cnPerPound: CN_PER_POUND,
    collapseLevels: COLLAPSE_LEVELS,
    hard: HARD,
    missiles: MISSILES_PER_BOW,
    comrade: `${comrade?.cn.valueOf().toLocaleString("en-GB")} cn, or ${KINDS.comrade.burthen} Burthen`,
    margins: BONUS_ROWS.toReversed()
      .map(({ from, bonus }) => `+${bonus} from ${from}`)
      .join(", "),
    threeBands: bezTable(THREE_BANDS, DEFAULT_RULES.bezLimits),
    sixBands: bezTable(SIX_BANDS, DEFAULT_RULES.bezSixLimits),
    fixedWeights: fixedWeightTable(),
    onusTiers: onusTable(),
    costs: costTable(),
    spells: spellTable(),
    carriers: carrierTable(),
  });
}

export const docsPage = (): string => `<!-- Made from ${SOURCE} by: ${REWRITE} -->\n\n${rulesPage()}`;
