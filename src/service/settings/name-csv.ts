import Papa from "papaparse";
import { isBlank } from "../../catalog/stored-numbers";
import { Refusal } from "../../foundry/notify";
import { fieldCalled, LONGEST_QUOTE, rowFrom } from "./name-fields";
import { FIELDS, type NameRow } from "./name-rows";

/** What a spreadsheet would run. Leading apostrophes are allowed for, so that the one we add can be told from them. */
const FORMULA = /^'*[=+\-@\t\r]/;
/** A spreadsheet takes 1/4 for a date, and leaves it alone with this slash. */
const FRACTION_SLASH = "\u2044";
/** Without it, Excel takes the file for Windows-1252. */
const BYTE_ORDER_MARK = "\ufeff";
const SEPARATORS = [",", ";", "\t"];
const MOST_ROWS_ABOVE_HEADER = 50;

/** Kinds go by their ids, which are the same in every language. */
export function csvOf(rows: readonly NameRow[]): string {
  const data = rows.map((row) =>
    FIELDS.map((field) => (field === "name" ? row.name : row[field].replace("/", FRACTION_SLASH))),
  );
  // All in quotes, or a spreadsheet that splits at semicolons would start a new cell in the middle of a name.
  return BYTE_ORDER_MARK + Papa.unparse([[...FIELDS], ...data], { quotes: true, escapeFormulae: FORMULA });
}

const asTyped = (cell: string): string =>
  (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell).replace(FRACTION_SLASH, "/");

const isHeader = (cells: readonly string[]): boolean =>
  ["name", "kind"].every((field) => cells.some((cell) => fieldCalled(cell) === field));

/** The header shows the separator. A title, or decimal commas, would mislead a count of the signs. */
function headerIn(text: string, file: string): { delimiter: string; at: number; headings: string[] } {
  for (const delimiter of SEPARATORS) {
    const { data } = Papa.parse<string[]>(text, { delimiter, preview: MOST_ROWS_ABOVE_HEADER });
    const headings = data.find(isHeader);
    if (headings) return { delimiter, at: data.indexOf(headings), headings };
  }
  throw new Refusal("nameList.file.noHeader", { file });
}

/** The rows under the header, and the headings of the columns that are not ours. */
export function rowsInCsv(saved: string, file: string): { rows: NameRow[]; unread: string[] } {
  // The parser takes one kind of line end for a whole file, and rows that were pasted in may have another.
  const text = saved.replace(/\r\n?/g, "\n");
  const { delimiter, at, headings } = headerIn(text, file);
  const fields = headings.map(fieldCalled);
  const twice = fields.find((field, column) => field && fields.indexOf(field) < column);
  if (twice) throw new Refusal("nameList.file.columnTwice", { file, column: twice });

  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  if (errors[0]) throw new Refusal("nameList.file.quotes", { file, row: (errors[0].row ?? 0) + 1 });

  function rowsFor(cells: readonly string[], row: number): NameRow[] {
    if (cells.every(isBlank) || isHeader(cells)) return [];
    const mayBeSplitAmount = cells.length > headings.length && delimiter === "," && /\d,\d/.test(cells.join());
    if (mayBeSplitAmount || cells.some((cell, column) => !isBlank(cell) && isBlank(headings[column]))) {
      throw new Refusal("nameList.file.extraCell", { file, row });
    }
    const texts = Object.fromEntries(fields.map((field, column) => [field, asTyped(cells[column] ?? "")]));
    const read = rowFrom(texts);
    if (typeof read !== "string") return [read];
    if (read === "only")
      throw new Refusal("nameList.file.badScope", { file, row, scope: texts.only.trim().slice(0, LONGEST_QUOTE) });
    const kind = texts.kind.trim().slice(0, LONGEST_QUOTE);
    throw new Refusal(kind ? "nameList.file.badKind" : "nameList.file.noKind", { file, row, kind });
  }

  return {
    rows: data.flatMap((cells, index) => (index > at ? rowsFor(cells, index + 1) : [])),
    unread: headings.filter((heading, column) => !fields[column] && !isBlank(heading)),
  };
}
