/** A mapping as the rows of a form, and the form as a mapping. */
import { t, wordText } from "../../foundry/text";
import { characterTypes, gearTypes, typeLabel, typesOf } from "../../hosts/mapped/document-types";
import { isItemField } from "../../hosts/mapped/inspect";
import { isPathField, MAPPING_FIELDS, MAX_PATH_LENGTH, MAX_PATHS, type Mapping } from "../../hosts/mapped/mapping";
import type { FieldSpec, FormInput } from "../../rules/fields";
import { choicesOf } from "../fields";
import type { Sample } from "./sample";
import { type Field, HELP } from "./sections";

const TYPE_LISTS = ["characterTypes", "gearTypes", "containerTypes", "spellTypes"] as const;

type TypeList = (typeof TYPE_LISTS)[number];

const isTypeList = (field: Field): field is TypeList => TYPE_LISTS.some((other) => other === field);

function ticks(mapping: Mapping, field: TypeList): object[] {
  const documentName = field === "characterTypes" ? "Actor" : "Item";
  const ticked = { ...mapping, characterTypes: characterTypes(mapping), gearTypes: gearTypes(mapping) }[field];
  return typesOf(documentName).map((type) => ({
    type,
    label: typeLabel(documentName, type),
    ticked: ticked.includes(type),
  }));
}

function controls(mapping: Mapping, field: Field): object {
  if (isTypeList(field)) return { ticks: ticks(mapping, field) };
  const { control } = MAPPING_FIELDS[field];
  if (control.type === "list") return { options: choicesOf(control), value: mapping[field] };
  if (!isPathField(field)) return { isNumber: true, value: mapping[field] };
  const paths = [mapping[field]].flat();
  return {
    paths: paths.length ? paths : [""],
    longest: MAX_PATH_LENGTH,
    source: isItemField(field) ? "items" : "actor",
    grows: Array.isArray(mapping[field]) && paths.length < MAX_PATHS,
  };
}

export const rowOf = (mapping: Mapping, field: Field): object => ({
  field,
  label: wordText(MAPPING_FIELDS[field].label),
  help: HELP[field] && t(HELP[field]),
  unticked: (field === "characterTypes" || field === "gearTypes") && t(`mapping.unticked.${field}`),
  ...controls(mapping, field),
});

/** What the form holds, with each path as the GM means it. */
export function typedRows(form: HTMLElement, { resolve }: Sample): FormInput {
  const fields = Object.keys(MAPPING_FIELDS).map((field) => {
    const inputs = [...form.querySelectorAll<HTMLInputElement>(`[data-field="${field}"]`)];
    const texts = inputs.filter(({ type, checked }) => type !== "checkbox" || checked).map(({ value }) => value);
    return [field, isPathField(field) ? texts.map((text) => resolve(field, text)) : texts];
  });
  return Object.fromEntries(fields);
}

/** The mapping so far. Paths stay as they are, blank or bad, so that their boxes do; any other bad value is `shown`'s. */
export function draftOf(typed: FormInput, shown: Mapping): Mapping {
  const spec: FieldSpec = MAPPING_FIELDS;
  const fields = Object.entries(spec).flatMap(([key, field]) => {
    const texts = typed[key] ?? [];
    if (isPathField(key)) return [[key, Array.isArray(shown[key]) ? texts : texts[0]]];
    const reading = field.read(texts);
    return "value" in reading ? [[key, reading.value]] : [];
  });
  return { ...shown, ...Object.fromEntries(fields) };
}
