/** One description of a form's fields, from which come its defaults, what may be stored, its controls and its reading. */
import * as v from "valibot";
import { exact, type Fraction } from "./exact";
import { readAmount, readCount, twoMeanings } from "./gear/amount";
import { type Phrase, phrase, type Text } from "./phrase";

export interface Wording {
  readonly label: Text;
  readonly hint?: Text;
}

export type Control =
  | { readonly type: "checkbox" }
  | { readonly type: "list"; readonly choices: Readonly<Record<string, Text>> }
  | { readonly type: "box"; readonly keyboard: "numeric" | "decimal" | "text" }
  | { readonly type: "boxes"; readonly parts: readonly Text[] };

export type Reading<Value> = { readonly value: Value } | { readonly fault: Phrase };

export interface Field<Value> extends Wording {
  readonly initial: Value;
  readonly schema: v.GenericSchema<unknown, Value>;
  readonly control: Control;
  /** What is in each of its boxes. A checkbox that is not ticked has none. */
  show(value: Value): readonly (string | number)[];
  read(typed: readonly string[]): Reading<Value>;
}

export type Values = Readonly<Record<string, unknown>>;

export type FieldSpec<Given = Values> = { readonly [Key in keyof Given]: Field<Given[Key]> };

/** What a form holds, by field. */
export type Typed = Readonly<Record<string, readonly string[]>>;

export const checkboxField = (wording: Wording, initial: boolean): Field<boolean> => ({
  ...wording,
  initial,
  schema: v.boolean(),
  control: { type: "checkbox" },
  show: (ticked) => (ticked ? ["on"] : []),
  read: (typed) => ({ value: typed.length > 0 }),
});

const LONGEST_QUOTE = 40;

export const quoted = (typed = ""): string => typed.trim().slice(0, LONGEST_QUOTE);

export function choiceField<Choice extends string>(
  wording: Wording,
  choices: Readonly<Record<Choice, Text>>,
  initial: NoInfer<Choice>,
): Field<Choice> {
  const isChoice = (value: unknown): value is Choice => typeof value === "string" && Object.hasOwn(choices, value);
  return {
    ...wording,
    initial,
    schema: v.custom<Choice>(isChoice),
    control: { type: "list", choices },
    show: (choice) => [choice],
    read: ([typed]) =>
      isChoice(typed) ? { value: typed } : { fault: phrase("field.choice", { typed: quoted(typed) }) },
  };
}

export const textField = (wording: Wording, initial = ""): Field<string> => ({
  ...wording,
  initial,
  schema: v.string(),
  control: { type: "box", keyboard: "text" },
  show: (text) => [text],
  read: ([value = ""]) => ({ value }),
});

export interface Range {
  readonly least: number;
  readonly most: number;
  readonly whole?: boolean;
  /** What people type with the number and mean nothing by, such as its unit. */
  readonly ignores?: RegExp;
}

const within = ({ least, most }: Range) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));

/** An amount of 0 or more, exactly as it was typed. */
export function readExact(text: string, { least, most, whole, ignores }: Range): Reading<Fraction> {
  const [typed, bare] = [quoted(text), ignores ? text.replace(ignores, "") : text];
  if (whole) {
    const count = readCount(bare);
    const fits = count !== null && count >= least && count <= most;
    return fits ? { value: exact(count) } : { fault: phrase("refusal.count", { typed, least, most }) };
  }
  // Not left to `readAmount`, since a 1.500 that is already stored must keep its meaning.
  const meanings = twoMeanings(bare);
  if (meanings) return { fault: phrase("amount.twoMeanings", { typed, ...meanings }) };
  const read = readAmount(bare);
  if ("refused" in read) return { fault: phrase("amount.unreadable", { typed }) };
  if (read.amount.lt(least)) return { fault: phrase("field.tooLow", { typed, bound: least }) };
  return read.amount.gt(most) ? { fault: phrase("field.tooHigh", { typed, bound: most }) } : { value: read.amount };
}

export function readNumber(text: string, range: Range): Reading<number> {
  const reading = readExact(text, range);
  return "value" in reading ? { value: reading.value.valueOf() } : reading;
}

export const numberField = (wording: Wording, range: Range, initial: number): Field<number> => ({
  ...wording,
  initial,
  schema: within(range),
  control: { type: "box", keyboard: range.whole ? "numeric" : "decimal" },
  show: (value) => [value],
  read: ([typed = ""]) => readNumber(typed, range),
});

/** Null while it is left blank. */
export const optionalNumberField = (
  wording: Wording,
  range: Range,
  initial: number | null = null,
): Field<number | null> => ({
  ...numberField(wording, range, range.least),
  initial,
  schema: v.nullable(within(range)),
  show: (value) => [value ?? ""],
  read: ([typed = ""]) => (typed.trim() ? readNumber(typed, range) : { value: null }),
});

const rises = (limits: number[]): boolean => limits.every((limit, at) => limit > (limits[at - 1] ?? -Infinity));

/** A number for each part, and each higher than the one before. */
export function limitsField(
  wording: Wording,
  range: Range,
  parts: readonly Text[],
  initial: number[],
): Field<number[]> {
  return {
    ...wording,
    initial,
    schema: v.pipe(v.array(within(range)), v.length(parts.length), v.check(rises)),
    control: { type: "boxes", parts },
    show: (limits) => limits,
    read(typed) {
      const readings = parts.map((_part, at) => readNumber(typed[at] ?? "", range));
      const value = readings.flatMap((reading) => ("value" in reading ? reading.value : []));
      const refused = readings.find((reading) => "fault" in reading);
      return refused ?? (rises(value) ? { value } : { fault: phrase("field.order") });
    },
  };
}

const fieldsIn = (spec: FieldSpec): [string, Field<unknown>][] => Object.entries(spec);

const forEachField = <Made>(spec: FieldSpec, make: (field: Field<unknown>, key: string) => Made) =>
  Object.fromEntries(fieldsIn(spec).map(([key, field]) => [key, make(field, key)]));

/** Of an object that holds any of the fields, or none. */
export const schemaOf = (spec: FieldSpec): v.GenericSchema<unknown, Values> =>
  v.object(forEachField(spec, ({ schema }) => v.optional(schema)));

/** The entries of an object schema that fills in the initial value of each field that is left out. */
export function entriesOf<Given extends Values>(spec: FieldSpec<Given>): Entries<Given> {
  const entries: Entries<Values> = forEachField(spec, ({ schema, initial }) => v.optional(schema, initial));
  return entries as Entries<Given>;
}

type Entries<Given> = { readonly [Key in keyof Given]: v.GenericSchema<unknown, Given[Key]> };

/** Every field's value: the one given, or its initial one where none is given that it can hold. */
export function valuesOf<Given extends Values>(spec: FieldSpec<Given>, given: Values = {}): Given {
  return forEachField(spec, ({ schema, initial }, key) => v.parse(v.fallback(schema, initial), given[key])) as Given;
}

/** The values, or for each field that is refused a sentence with the reason and, if there are others, its label. */
export function readFields<Given extends Values>(
  spec: FieldSpec<Given>,
  typed: Typed,
): { values: Given } | { faults: [Phrase, ...Phrase[]] } {
  const values: Record<string, unknown> = {};
  const faults: Phrase[] = [];
  const fields = fieldsIn(spec);
  for (const [key, field] of fields) {
    const reading = field.read(typed[key] ?? []);
    if ("value" in reading) values[key] = reading.value;
    else
      faults.push(
        fields.length > 1 ? phrase("field.fault", { label: field.label, fault: reading.fault }) : reading.fault,
      );
  }
  const [first, ...rest] = faults;
  return first ? { faults: [first, ...rest] } : { values: valuesOf(spec, values) };
}
