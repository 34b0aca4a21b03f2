/** Every ruleset that a GM can choose. Nothing else imports one. */
import type { FieldSpec, Values } from "../fields";
import { GEAR_RULES } from "../gear/house-rules";
import { BEZ, BEZ_SIX } from "./bez";
import { BX } from "./bx";
import { ONUS } from "./onus";
import type { Rulebook, Ruleset } from "./ruleset";
import { STONE } from "./stone";
import { tableRuleset } from "./table";
import type { Table } from "./table-data";

/** The data of those that are only a table. */
export const TABLES: readonly [Table, ...Table[]] = [BEZ, BEZ_SIX, STONE, BX];

const BUILT_IN = [tableRuleset(BEZ), tableRuleset(BEZ_SIX), ONUS, tableRuleset(STONE), tableRuleset(BX)];

const listed = new Map(BUILT_IN.map((ruleset) => [ruleset.id, ruleset]));

/** In the order in which they are offered. */
export const rulesets = (): Ruleset[] => [...listed.values()];

export const rulesetById = (id: string): Ruleset | undefined => listed.get(id);

const added = new Map<string, Table>();

/** The module's own, then those that a GM or a package has added. */
export const tables = (): Table[] => [...TABLES, ...added.values()];

/** Takes the place of any with the same id. The table must be sound. */
export function addTable(table: Table): void {
  added.set(table.id, table);
  listed.set(table.id, tableRuleset(table));
}

export function removeTable(id: string): void {
  added.delete(id);
  listed.delete(id);
}

/** The fields of the `houseRules` setting. */
export const HOUSE_RULES: FieldSpec = Object.fromEntries(
  [...BUILT_IN.map(({ options }) => options.fields), GEAR_RULES].flatMap(Object.entries),
);

const NO_HOUSE_RULES: Values = {};

export const rulebookOf = (ruleset: Ruleset, houseRules = NO_HOUSE_RULES): Rulebook => ({
  ruleset,
  rules: ruleset.under(houseRules),
});
