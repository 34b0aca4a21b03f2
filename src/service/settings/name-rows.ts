import type { NameRule } from "../../catalog/name-list";
import { nameKey } from "../../catalog/names";
import { type Phrase, phrase } from "../../rules/phrase";
import { typedAmount } from "./typed-amount";

/** A rule of the name list as it is typed, which may be at fault. */
export type NameRow = Record<"name" | "cn" | "burthen", string> & { kind: NonNullable<NameRule["kind"]> };

export const FIELDS = ["name", "kind", "cn", "burthen"] as const;

export type Field = (typeof FIELDS)[number];

export interface RowFault {
  readonly index: number;
  readonly field: Field;
  readonly fault: Phrase;
}

export const toRow = ({ name, kind = "gear", cn = "", burthen = "" }: NameRule): NameRow => ({
  name,
  kind,
  cn,
  burthen,
});

const isBlank = ({ name, cn, burthen }: NameRow): boolean => `${name}${cn}${burthen}`.trim() === "";

export function faultsIn(rows: readonly NameRow[]): RowFault[] {
  const faults: RowFault[] = [];
  const seen = new Map<string, { other: string; otherRow: number }>();
  for (const [index, typed] of rows.entries()) {
    if (isBlank(typed)) continue;
    const [row, name, key] = [index + 1, typed.name.trim(), nameKey(typed.name)];
    const first = seen.get(key);
    if (key === "") faults.push({ index, field: "name", fault: phrase("nameList.fault.noName", { row }) });
    else if (first)
      faults.push({ index, field: "name", fault: phrase("nameList.fault.twice", { row, name, ...first }) });
    else seen.set(key, { other: name, otherRow: row });

    for (const field of ["cn", "burthen"] as const) {
      const read = typedAmount(typed[field]);
      if (!("fault" in read)) continue;
      const data = { row, name, field: phrase(`nameList.${field}`), fault: read.fault };
      faults.push({ index, field, fault: phrase("nameList.fault.amount", data) });
    }
  }
  return faults;
}

/** The rules to keep, without blank rows or fields. */
export const toRules = (rows: readonly NameRow[]): NameRule[] =>
  rows
    .filter((row) => !isBlank(row))
    .map(({ name, kind, cn, burthen }) => ({
      name: name.trim(),
      kind,
      ...(cn.trim() && { cn: cn.trim() }),
      ...(burthen.trim() && { burthen: burthen.trim() }),
    }));

function meaning({ name, kind, cn, burthen }: NameRow): string {
  const amounts = [cn, burthen].map((text) => {
    const read = typedAmount(text);
    return "fault" in read ? text : read.amount?.toFraction();
  });
  return JSON.stringify([nameKey(name), kind, ...amounts]);
}

/** The rows of `more` that say something new. One that disagrees with a row is kept, for the GM to choose. */
export function newAmong(more: readonly NameRow[], rows: readonly NameRow[]): NameRow[] {
  const known = new Set(rows.map(meaning));
  return more.filter((row) => !isBlank(row) && known.size < known.add(meaning(row)).size);
}

/** Each of `newer` takes the place of the one for its name, or else goes last. */
export function replacing<Rule extends NameRule>(rules: readonly Rule[], newer: readonly Rule[]): Rule[] {
  const byKey = new Map(newer.map((rule) => [nameKey(rule.name), rule]));
  return [...new Set([...rules.map((rule) => byKey.get(nameKey(rule.name)) ?? rule), ...byKey.values()])];
}
