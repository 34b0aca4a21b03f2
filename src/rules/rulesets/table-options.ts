/** The house rules of a table: their form fields, and how they change the table. */
import { exact } from "../exact";
import {
  checkboxField,
  type Field,
  type FieldSpec,
  type FieldValues,
  limitsField,
  numberField,
  valuesOrDefaults,
} from "../fields";
import { phrase } from "../phrase";
import type { Table, TableTier } from "./table-data";

/** One house rule. */
interface Adjustment {
  readonly key: string;
  readonly field: Field<unknown>;
  apply(table: Table, houseRules: FieldValues): Table;
}

function adjustment<Value>(
  key: string | undefined,
  field: Field<Value>,
  change: (table: Table, value: Value) => Partial<Table>,
): Adjustment[] {
  if (!key) return [];
  const valueIn = (houseRules: FieldValues) => valuesOrDefaults({ value: field }, { value: houseRules[key] }).value;
  return [{ key, field, apply: (table, houseRules) => ({ ...table, ...change(table, valueIn(houseRules)) }) }];
}

const fieldLabel = (name: "scaling" | "coinWeight" | "initiative" | "initiativePenalty") => ({
  label: phrase(`houseRules.${name}`),
  hint: phrase(`houseRules.${name}Hint`),
});

const initiativeOf = ({ penalties }: TableTier) => penalties?.initiative ?? 0;

const withInitiative = (tier: TableTier, initiative: number): TableTier => ({
  ...tier,
  penalties: { ...tier.penalties, initiative },
});

const isRollPenalty = (tier: TableTier): boolean => ![0, "last"].includes(initiativeOf(tier));

/** A limit is often typed with its unit, and a penalty with its sign. */
const LIMIT = { least: 1, most: 1_000_000, whole: true, ignores: /cn\s*$/i };
const PENALTY = { least: 0, most: 100, whole: true, ignores: /^\s*[-−–]/ };

function adjustmentsOf({ adjustable, tiers, costs }: Table): Adjustment[] {
  if (!adjustable) return [];
  const limited = tiers.slice(0, -1);
  const { key, ...wording } = adjustable.limits ?? { key: undefined, label: "" };
  const limits = limited.map(({ upTo = 0 }) => exact(upTo).valueOf());
  const penalty = -Number(tiers.filter(isRollPenalty).map(initiativeOf)[0] ?? 0);
  return [
    ...adjustment(
      key,
      limitsField(
        wording,
        LIMIT,
        limited.map(({ label }) => label),
        limits,
      ),
      (table, changed) => ({
        tiers: table.tiers.map((tier, at) => (changed[at] ? { ...tier, upTo: changed[at] } : tier)),
      }),
    ),
    ...adjustment(adjustable.scaling, checkboxField(fieldLabel("scaling"), true), (_table, on) =>
      on ? {} : { capacity: { by: "nothing" } },
    ),
    ...adjustment(
      adjustable.coinWeight,
      numberField(
        fieldLabel("coinWeight"),
        { least: 0, most: 100, ignores: LIMIT.ignores },
        Number(costs.kinds?.coin?.cost),
      ),
      (table, cost) => ({ costs: { ...table.costs, kinds: { ...table.costs.kinds, coin: { cost } } } }),
    ),
    ...adjustment(adjustable.initiative, checkboxField(fieldLabel("initiative"), true), (table, on) =>
      on ? {} : { tiers: table.tiers.map((tier) => withInitiative(tier, 0)) },
    ),
    ...adjustment(
      adjustable.initiativePenalty,
      numberField(fieldLabel("initiativePenalty"), PENALTY, penalty),
      (table, size) => ({
        tiers: table.tiers.map((tier) => (isRollPenalty(tier) ? withInitiative(tier, 0 - size) : tier)),
      }),
    ),
  ];
}

export const tableFields = (table: Table): FieldSpec =>
  Object.fromEntries(adjustmentsOf(table).map(({ key, field }) => [key, field]));

export const applyHouseRules = (table: Table, houseRules: FieldValues): Table =>
  adjustmentsOf(table).reduce((result, { apply }) => apply(result, houseRules), table);
