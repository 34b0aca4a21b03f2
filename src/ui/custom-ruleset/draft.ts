/** A table as the form holds it: what was typed, sound or not. Each control is named by its path in here. */
import { amountInField } from "../../foundry/amount";
import { wordText } from "../../foundry/text";
import { exact } from "../../rules/exact";
import { USUAL_TIERS } from "../../rules/load/tiers";
import type { Amount, CostRow, Costs, Table, TablePool, TableTier } from "../../rules/rulesets/table-data";
import { CUSTOM_RULESET_ID } from "../../storage/custom-ruleset";
import { negativeLimitFaults, readTable, type TableFault } from "../../storage/table-schema";

const amount = (value?: Amount): string => (value === undefined ? "" : amountInField(exact(value)));

export const OWN_IMAGE = "image";

export function tierDraft({ tier, label, icon, upTo, plus, penalties = {} }: TableTier) {
  const { speed, speedCut, run, initiative, losesDex = false, toHit, ac, rolls } = penalties;
  const isUsual = USUAL_TIERS.some((name) => name === icon);
  const worse = (by?: number) => (by ? amount(-by) : "");
  return {
    tier,
    label: wordText(label),
    icon: isUsual ? icon : OWN_IMAGE,
    image: isUsual ? "" : icon,
    upTo: amount(upTo),
    plus: amount(plus),
    last: initiative === "last",
    penalties: {
      speed: amount(speed),
      speedCut: amount(speedCut),
      run: amount(run),
      initiative: initiative === "last" ? "" : worse(initiative),
      toHit: worse(toHit),
      ac: worse(ac),
      rolls: worse(rolls),
      losesDex,
    },
  };
}

/** `things` are paths in a table's costs: `kinds.coin`, `entries.halberd` or `treasure`. */
export const costDraft = ({ cost, per = 1, pool = "" }: CostRow, things: string[] = []) => ({
  things,
  byWeight: cost === "weight",
  cost: cost === "weight" ? "" : amount(cost),
  per: String(per),
  pool,
});

export const poolDraft = (key: string, pool: TablePool) => ({
  key,
  name: wordText(pool.name),
  rule: "flat" in pool ? "flat" : pool.round,
  amount: amount("flat" in pool ? pool.flat : pool.step),
});

export type TierDraft = ReturnType<typeof tierDraft>;
export type CostDraft = ReturnType<typeof costDraft>;

/** One row for all that costs the same, as a printed table has it. */
function costRows({ entries = {}, kinds = {}, heavy: _heavy, other: _other, ...classes }: Costs): CostDraft[] {
  const rows = new Map<string, CostDraft>();
  for (const [prefix, costs] of Object.entries({ "kinds.": kinds, "entries.": entries, "": classes })) {
    for (const [key, cost] of Object.entries(costs)) {
      const same = JSON.stringify(costDraft(cost));
      rows.set(same, costDraft(cost, [...(rows.get(same)?.things ?? []), prefix + key]));
    }
  }
  return [...rows.values()];
}

export function draftOf({ label, about = "", unit, capacity, roundsUp = false, tiers, costs, pools = {} }: Table) {
  const rows = capacity.by === "rows" ? capacity.rows : [{ upTo: 18, factor: 1 }];
  const [edge = "from", cn] = Object.entries<number>(costs.heavy ?? {})[0] ?? [];
  return {
    label: wordText(label),
    about: wordText(about),
    unit: { name: wordText(unit.name), one: wordText(unit.one ?? ""), cn: amount(unit.cn), slots: unit.slots ?? false },
    roundsUp,
    capacity: {
      by: capacity.by,
      least: capacity.by === "strength" ? amount(capacity.least) : "",
      rows: rows.map(({ upTo, factor }) => ({ upTo: amount(upTo), factor: amount(factor) })),
    },
    tiers: tiers.map(tierDraft),
    costs: costRows(costs),
    other: costDraft(costs.other),
    heavy: { edge, cn: amount(cn) },
    pools: Object.entries(pools).map(([key, pool]) => poolDraft(key, pool)),
  };
}

export type Draft = ReturnType<typeof draftOf>;

const isBlank = (value: unknown): boolean => value === false || (typeof value === "string" && value.trim() === "");

const filled = (fields: object): object =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => !isBlank(value)));

function tierData(draft: TierDraft, at: number, all: TierDraft[]): object {
  const { tier, label, icon, image, upTo, plus, last, penalties } = draft;
  return {
    ...filled({ tier, label, icon: icon === OWN_IMAGE ? image : icon }),
    ...(at < all.length - 1 && filled({ upTo, plus })),
    ...(at > 0 && { penalties: filled({ ...penalties, ...(last && { initiative: "last" }) }) }),
  };
}

const costData = ({ byWeight, cost, per, pool }: CostDraft): object =>
  filled(byWeight ? { cost: "weight", pool } : { cost, per: per !== "1" && per, pool });

function tableData({ label, about, unit, roundsUp, capacity, tiers, costs, other, heavy, pools }: Draft): object {
  const { by, least, rows } = capacity;
  const data = {
    ...filled({ id: CUSTOM_RULESET_ID, label, about, roundsUp }),
    unit: filled(unit),
    capacity: filled({ by, least: by === "strength" && least, rows: by === "rows" && rows }),
    tiers: tiers.map(tierData),
    costs: filled({ other: costData(other), heavy: !isBlank(heavy.cn) && { [heavy.edge]: heavy.cn } }),
  };
  for (const row of costs) for (const thing of row.things) foundry.utils.setProperty(data.costs, thing, costData(row));
  for (const { key, name, rule, amount } of pools) {
    const pool = rule === "flat" ? { name, flat: amount } : { name, round: rule, step: amount };
    foundry.utils.setProperty(data, `pools.${key}`, pool);
  }
  return data;
}

/** The control in which a field of the table was typed. */
function controlFor(field: string, { costs, pools, tiers }: Draft): string {
  const [section, second = "", ...rest] = field.split(".");
  const last = rest.at(-1);
  if (section === "pools" && last) {
    return `pools.${pools.findIndex(({ key }) => key === second)}.${last === "name" ? last : "amount"}`;
  }
  if (section === "tiers" && last === "icon" && tiers[Number(second)]?.icon === OWN_IMAGE)
    return `tiers.${second}.image`;
  if (section !== "costs") return field;
  if (second === "heavy") return "heavy.cn";
  const row = costs.findIndex(({ things }) => things.some((thing) => field === `costs.${thing}.${last}`));
  return row < 0 ? `other.${last}` : `costs.${row}.${last}`;
}

/** The table, or one fault for each control that is refused. */
export function readDraft(draft: Draft): { table: Table } | { faults: TableFault[] } {
  const read = readTable(tableData(draft));
  const faults = "table" in read ? negativeLimitFaults(read.table) : read.faults;
  if (faults.length === 0) return read;
  const reasons = new Map(faults.map(({ field, reason }) => [controlFor(field, draft), reason]));
  return { faults: [...reasons].map(([field, reason]) => ({ field, reason })) };
}
