import * as v from "valibot";
import type { NameRule } from "../../catalog/name-list";
import { Refusal } from "../../foundry/notify";
import { KIND_IDS } from "../../rules/gear/kinds";
import { namesFormat } from "../../storage/names";
import type { NameRow } from "./name-rows";

const FILE = v.object({ rules: v.array(v.unknown()) });
const AMOUNT = v.pipe(v.nullish(v.union([v.string(), v.number()]), ""), v.transform(String), v.trim());
const ROW = v.strictObject({
  // A text field would drop a line break, and join the words around it.
  name: v.pipe(
    v.string(),
    v.transform((name) => name.replace(/\s+/g, " ")),
    v.trim(),
  ),
  kind: v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(KIND_IDS)),
  cn: AMOUNT,
  burthen: AMOUNT,
});
const LONGEST_QUOTE = 40;

export const nameFile = (rules: readonly NameRule[]): object => ({
  burthen: "names",
  format: namesFormat.version,
  rules,
});

function rowIn(entry: unknown, file: string, row: number): NameRow {
  const result = v.safeParse(ROW, entry);
  if (result.success) return result.output;
  const { path, expected, input } = result.issues.find((issue) => issue.expected === "never") ?? result.issues[0];
  if (!path || input === undefined) throw new Refusal("nameList.file.notRule", { file, row });
  const key = String(path[0].key).slice(0, LONGEST_QUOTE);
  if (expected === "never") throw new Refusal("nameList.file.unknownKey", { file, row, key });
  throw new Refusal("nameList.file.badValue", { file, row, key, value: JSON.stringify(input).slice(0, LONGEST_QUOTE) });
}

/** The rows in the parsed contents of a file. Amounts are left as they are written, for the GM to correct. */
export function rowsIn(contents: unknown, file: string): NameRow[] {
  if (namesFormat.isNewer(contents)) throw new Refusal("nameList.file.newer", { file });
  const list = namesFormat.migrate(contents);
  if (!v.is(FILE, list)) throw new Refusal("nameList.file.notList", { file });
  return list.rules.map((entry, index) => rowIn(entry, file, index + 1));
}
