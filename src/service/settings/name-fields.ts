/** The headings and values of an imported name list, whatever kind of file it is. */
import { SCOPES } from "../../catalog/name-list";
import { nameKey } from "../../catalog/names";
import { t } from "../../foundry/text";
import { isKind, KIND_IDS, type Kind } from "../../rules/gear/kinds";
import { FIELDS, type Field, hasAmount, type NameRow, type SomeFields, toRow } from "./name-rows";

export const LONGEST_QUOTE = 40;

/** A text field would drop a line break, and join the words around it. */
const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

const asId = (text: string): string => oneLine(text).toLowerCase().replace(/[ _]/g, "-");

/** By its id, or by its heading in the window. */
export const fieldCalled = (heading: string): Field | undefined =>
  FIELDS.find((field) => [field, asId(t(`nameList.${field}`))].includes(asId(heading)));

let kindsByLabel: ReadonlyMap<string, Kind> | undefined;

function kindCalled(text: string): Kind | undefined {
  const id = asId(text);
  if (isKind(id)) return id;
  kindsByLabel ??= new Map(KIND_IDS.map((kind) => [nameKey(t(`kind.${kind}`)), kind]));
  return kindsByLabel.get(nameKey(text));
}

/** By its id, or by its name in the window. Blank is for all. */
function scopeCalled(text: string): string | undefined {
  const scope = (["all", ...SCOPES] as const).find((id) => [id, asId(t(`nameList.scope.${id}`))].includes(asId(text)));
  return scope === "all" || asId(text) === "" ? "" : scope;
}

/** The field at fault, for a kind or scope that we do not know. Amounts stay as they are written, for the GM to correct. */
export function rowFrom(texts: SomeFields): NameRow | "kind" | "only" {
  const row = toRow(Object.fromEntries(FIELDS.map((field) => [field, oneLine(texts[field] ?? "")])));
  const kind = row.kind === "" && hasAmount(row) ? "" : kindCalled(row.kind);
  const only = scopeCalled(row.only);
  if (kind === undefined) return "kind";
  return only === undefined ? "only" : { ...row, kind, only };
}
