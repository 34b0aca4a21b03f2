import { readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { valuesOf } from "../../rules/fields";
import { HARD } from "../../rules/penalties";
import { CN_PER_POUND } from "../../rules/rulesets/house-rules";
import { HOUSE_RULES, TABLES } from "../../rules/rulesets/list";
import { BONUS_ROWS } from "../../rules/scores";
import { readCatalog } from "../packs/catalog";
import { asPrinted, listedCost } from "../packs/listed-cost";
import { carrierTable, costsTable, kindsTable, limitsTable, penaltiesTable, spellTable } from "./tables";

const SOURCE = "packs/journal/rules.md";
export const DOCS_PAGE = "docs/rules.md";
export const REWRITE = "node src/tools/run.js src/tools/rules-page.ts";

/** The rules as Markdown, with their tables and figures taken from the code that applies them. */
export function rulesPage(): string {
  const catalog = readCatalog();
  const comrade = catalog.find(({ kind }) => kind === "comrade");
  const costsOf = (id: string) => TABLES.find((table) => table.id === id)?.costs ?? { other: { cost: 0 } };
  const helpers = {
    limits: (id: string) => limitsTable(asPrinted(id)),
    penalties: (id: string, loads: string) => penaltiesTable(asPrinted(id), loads.split("; ")),
    kinds: (id: string, unit: string, least: number) => kindsTable(asPrinted(id), unit, least),
    costs: (id: string, unit: string) => costsTable(costsOf(id), unit, catalog),
    spells: (id: string) => spellTable(asPrinted(id)),
    comradeCost: (id: string) => listedCost(asPrinted(id), "comrade")?.valueOf(),
    collapseLevels: (id: string) => asPrinted(id).ruleset.features.fatigue?.collapseLevels,
  };
  const figures = {
    rules: valuesOf(HOUSE_RULES),
    cnPerPound: CN_PER_POUND,
    hard: HARD,
    comradeCn: comrade?.cn.valueOf().toLocaleString("en-GB"),
    margins: BONUS_ROWS.toReversed()
      .map(({ from, bonus }) => `+${bonus} from ${from}`)
      .join(", "),
    carriers: carrierTable(),
  };
  return Handlebars.compile(readFileSync(SOURCE, "utf8"), { strict: true, noEscape: true })(figures, { helpers });
}

export const docsPage = (): string => `<!-- Made from ${SOURCE} by: ${REWRITE} -->\n\n${rulesPage()}`;
