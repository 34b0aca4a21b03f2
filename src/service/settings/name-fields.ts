/** The headings and values of an imported name list, whatever kind of file it is. */
import { nameKey } from "../../catalog/names";
import { t } from "../../foundry/text";
import { isKind, KIND_IDS, type Kind } from "../../rules/gear/kinds";
import { FIELDS, type Field, type NameRow } from "./name-rows";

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

/** Null if the kind is none that we know. Amounts are left as they are written, for the GM to correct. */
export function rowFrom({
  name = "",
  kind = "",
  cn = "",
  burthen = "",
}: Partial<Record<Field, string>>): NameRow | null {
  const known = kindCalled(kind);
  return known ? { name: oneLine(name), kind: known, cn: oneLine(cn), burthen: oneLine(burthen) } : null;
}
