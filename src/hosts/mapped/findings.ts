/** What one path of a mapping finds on an actor, in words for the GM. */
import { amountOf, isBlank, readWeight } from "../../catalog/stored-values";
import { storedAt, valueAt } from "../../foundry/data";
import { type Phrase, phrase } from "../../rules/phrase";
import { accessTo, isWay } from "./effect-access";
import { type ItemField, type Mapping, type PathField, PENALISED, type Penalised } from "./mapping";
import { scoreAt } from "./scores";
import { isItemField } from "./suggestions";
import { isDataPath } from "./typed-path";

export interface Finding {
  readonly ok: boolean;
  readonly says: Phrase;
}

const LONGEST_QUOTE = 30;

const quote = (value: unknown): string => String(value).slice(0, LONGEST_QUOTE);

const isPenalised = (field: PathField): field is Penalised => PENALISED.some((other) => other === field);

function noNumber(value: unknown, name: string): Finding {
  if (isBlank(value)) return { ok: false, says: phrase("mapping.finds.nothing", { name }) };
  if (typeof value === "object") return { ok: false, says: phrase("mapping.finds.group") };
  return { ok: false, says: phrase("mapping.finds.text", { value: quote(value) }) };
}

function isUsable(field: ItemField, value: unknown): boolean {
  if (typeof value === "object") return false;
  if (field === "weight") return readWeight({ name: "", weight: value }).value !== null;
  if (field === "container") return typeof value === "string";
  return field === "equipped" || field === "prepared" || amountOf(value) !== null;
}

function onItems(actor: Actor.Implementation, field: ItemField, path: string): Finding {
  const all = actor.items.map((item) => ({ name: item.name, value: valueAt(item, path) }));
  const filled = all.filter(({ value }) => !isBlank(value));
  const usable = filled.filter(({ value }) => isUsable(field, value));
  const [example] = usable;
  if (example) {
    const data = { value: quote(example.value), name: example.name, count: usable.length, total: all.length };
    return { ok: true, says: phrase("mapping.finds.items", data) };
  }
  if (filled[0]) return noNumber(filled[0].value, filled[0].name);
  return { ok: false, says: phrase("mapping.finds.noItem", { name: actor.name }) };
}

function onPenalised(actor: Actor.Implementation, mapping: Mapping, field: Penalised, path: string): Finding {
  const access = accessTo(actor, mapping, field, path);
  if (access === "missing") return noNumber(valueAt(actor, path), actor.name);
  if (!isWay(access)) return { ok: false, says: phrase(`mapping.finds.${access}`) };
  const value = access === "derived" ? valueAt(actor, path) : storedAt(actor, path);
  return { ok: true, says: phrase("mapping.finds.value", { value: quote(value) }) };
}

export function findingOf(actor: Actor.Implementation, mapping: Mapping, field: PathField, path: string): Finding {
  if (!isDataPath(path)) return { ok: false, says: phrase("mapping.finds.forbidden") };
  if (isItemField(field)) return onItems(actor, field, path);
  if (isPenalised(field)) return onPenalised(actor, mapping, field, path);
  const value = scoreAt(actor, path);
  if (value === null) return noNumber(valueAt(actor, path), actor.name);
  return { ok: true, says: phrase("mapping.finds.value", { value }) };
}
