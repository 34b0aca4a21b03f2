import type { Ruleset } from "../../rules/load/ruleset";
import { BUILT_IN, GAME_SYSTEM_ID, TABLES } from "../../rules/rulesets/list";
import { tableRuleset } from "../../rules/rulesets/table";
import type { Table } from "../../rules/rulesets/table-data";
import { systemRule } from "./system-rule";

const listed = new Map(BUILT_IN.map((ruleset) => [ruleset.id, ruleset]));

/** In the order in which they are offered. */
export const rulesets = (): Ruleset[] => [...listed.values()];

export const rulesetById = (id: string): Ruleset | undefined =>
  id === GAME_SYSTEM_ID ? systemRule()?.ruleset : listed.get(id);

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
