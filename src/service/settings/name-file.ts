import { importJson } from "../../foundry/json-file";
import { Refusal } from "../../foundry/notify";
import { exportText, importText } from "../../foundry/text-file";
import { csvOf, rowsInCsv } from "./name-csv";
import { rowsInJson } from "./name-json";
import type { NameRow } from "./name-rows";

const MOST_ROWS = 50_000;

export const exportNames = (rows: readonly NameRow[]): void => exportText("burthen-names.csv", "text/csv", csvOf(rows));

/** The rows of a CSV or JSON file, and the headings of any columns that were not read. */
export async function importNames(file: File): Promise<{ rows: NameRow[]; unread: string[] }> {
  const found = /\.json$/i.test(file.name)
    ? { rows: rowsInJson(await importJson(file), file.name), unread: [] }
    : rowsInCsv(await importText(file), file.name);
  if (found.rows.length > MOST_ROWS) throw new Refusal("nameList.file.tooLong", { file: file.name, most: MOST_ROWS });
  return found;
}
