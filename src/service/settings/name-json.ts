import * as v from "valibot";
import { isBlank } from "../../catalog/stored-numbers";
import { Refusal } from "../../foundry/notify";
import { twoMeanings } from "../../rules/gear/amount";
import { namesFormat } from "../../storage/names";
import { fieldCalled, LONGEST_QUOTE, rowFrom } from "./name-fields";
import { type Field, hasAmount, type NameRow } from "./name-rows";

const FILE = v.object({ rules: v.array(v.unknown()) });
const ENTRY = v.record(v.string(), v.unknown());

function rowsFor(entry: unknown, file: string, row: number): NameRow[] {
  const badValue = (key: string, value: unknown) =>
    new Refusal("nameList.file.badValue", { file, row, key, value: JSON.stringify(value).slice(0, LONGEST_QUOTE) });

  if (!v.is(ENTRY, entry) || Array.isArray(entry)) throw new Refusal("nameList.file.notRule", { file, row });
  const given = Object.entries(entry).filter(([, value]) => !isBlank(value));
  if (given.length === 0) return [];
  const texts: Partial<Record<Field, string>> = {};
  for (const [key, value] of given) {
    const field = fieldCalled(key);
    if (!field) throw new Refusal("nameList.file.unknownKey", { file, row, key: key.slice(0, LONGEST_QUOTE) });
    if (typeof value !== "string" && typeof value !== "number") throw badValue(field, value);
    // A JSON number has one meaning, which its text might not.
    texts[field] = (typeof value === "number" && twoMeanings(String(value))?.decimal) || String(value);
  }
  if (!texts.kind && !hasAmount(texts)) throw new Refusal("nameList.file.notRule", { file, row });
  const read = rowFrom(texts);
  if (typeof read === "string") throw badValue(read, texts[read]);
  return [read];
}

/** The rows in a parsed JSON file: the list as it is stored, or its rules alone. */
export function rowsInJson(contents: unknown, file: string): NameRow[] {
  if (namesFormat.isNewer(contents)) throw new Refusal("nameList.file.newer", { file });
  const list = namesFormat.migrate(Array.isArray(contents) ? { rules: contents } : contents);
  if (!v.is(FILE, list)) throw new Refusal("nameList.file.notList", { file });
  return list.rules.flatMap((entry, index) => rowsFor(entry, file, index + 1));
}
