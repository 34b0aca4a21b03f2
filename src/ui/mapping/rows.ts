/** A mapping as the rows of a form, and the form as a mapping. */
import { t } from "../../foundry/text";
import { characterTypes, gearTypes, typeLabel, typesOf } from "../../hosts/mapped/document-types";
import { CHOICES, LONGEST_PATH, type Mapping, MOST_PATHS } from "../../hosts/mapped/mapping";
import { isItemField } from "../../hosts/mapped/suggestions";
import { type Field, HELP } from "./sections";

const TYPE_LISTS = ["characterTypes", "gearTypes", "containerTypes", "spellTypes"] as const;

type TypeList = (typeof TYPE_LISTS)[number];

const isTypeList = (field: Field): field is TypeList => TYPE_LISTS.some((other) => other === field);

const isChoice = (field: Field): field is keyof typeof CHOICES => field in CHOICES;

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
  if (isChoice(field)) {
    const options = CHOICES[field].map((option) => [option, t(`mapping.option.${option}`)]);
    return { options: Object.fromEntries(options), value: mapping[field] };
  }
  if (field === "willTarget") return { isNumber: true, value: mapping[field] };
  const paths = [mapping[field]].flat();
  return {
    paths: paths.length ? paths : [""],
    longest: LONGEST_PATH,
    source: isItemField(field) ? "items" : "actor",
    grows: Array.isArray(mapping[field]) && paths.length < MOST_PATHS,
  };
}

export const rowOf = (mapping: Mapping, field: Field): object => ({
  field,
  label: t(`mapping.field.${field}`),
  help: HELP[field] && t(HELP[field]),
  unticked: (field === "characterTypes" || field === "gearTypes") && t(`mapping.unticked.${field}`),
  ...controls(mapping, field),
});

/** What the form holds, as typed: paths are not yet tidied, and a list keeps its blank boxes. */
export function readRows(form: HTMLElement, shown: Mapping): Mapping {
  const fields = Object.entries(shown).map(([field, before]) => {
    const inputs = [...form.querySelectorAll<HTMLInputElement>(`[data-field="${field}"]`)];
    const values = inputs.filter(({ type, checked }) => type !== "checkbox" || checked).map(({ value }) => value);
    if (Array.isArray(before)) return [field, values];
    return [field, typeof before === "number" ? Number(values[0]) : values[0]];
  });
  return { ...shown, ...Object.fromEntries(fields) };
}
