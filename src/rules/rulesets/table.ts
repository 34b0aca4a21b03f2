/** Makes a ruleset from a table. */
import { exact, ONE } from "../exact";
import type { FieldValues } from "../fields";
import { KIND_IDS, KINDS } from "../gear/kinds";
import type { Thing } from "../gear/things";
import { type Pool, sumFormula } from "../load/lines";
import type { Rules, Ruleset } from "../load/ruleset";
import { memoize } from "../memoize";
import { type Phrase, phrase } from "../phrase";
import type { SystemCosts } from "./system-costs";
import { systemCost, tableCost } from "./table-costs";
import type { Table, TablePool } from "./table-data";
import { bandsOf, scoreFor, scoreUsedBy } from "./table-limits";
import { applyHouseRules, tableFields } from "./table-options";
import { weigh } from "./table-weigh";

function poolOf(pool: TablePool): Pool {
  if ("flat" in pool) return { ...pool, flat: exact(pool.flat) };
  const { name, round, step, free } = pool;
  return { name, round, step: exact(step), ...(free ? { free: exact(free) } : {}) };
}

const poolRule = (pool: Pool): Phrase =>
  "flat" in pool
    ? phrase("pool.flat", { pool: pool.name, cost: pool.flat })
    : phrase(`pool.${pool.round}`, { pool: pool.name, step: pool.step });

function rulesOf(table: Table, system?: SystemCosts): Rules {
  const pools = new Map(Object.entries(table.pools ?? {}).map(([key, pool]) => [key, poolOf(pool)]));
  const costsOn = (carrier: boolean) =>
    memoize((thing: Thing) => {
      const own = system?.costOf(thing, carrier);
      return own ? systemCost(thing, own, pools) : tableCost(thing, table, pools, carrier);
    });
  const [onCharacter, onCarrier] = [costsOn(false), costsOn(true)];
  const rules: Rules = {
    cnPerUnit: exact(table.unit.cn),
    pools: [...pools.values()],
    ignoresPassengers: system !== undefined,
    formula: sumFormula([...pools.values()], table.roundsUp),
    cost: (thing, carrier) => (carrier ? onCarrier : onCharacter)(thing),
    explain(thing) {
      const { line, pool, oneFree } = onCharacter(thing);
      return { line, note: oneFree ? phrase("itemPanel.oneWorn") : pool && poolRule(pool) };
    },
    weigh: (input, places) => weigh(input, places, rules, table, system),
    bands: (input, track = "packed") => bandsOf(input, table, track),
    missingScore: (input) =>
      input.systemLimits || scoreFor(input, table) !== null ? null : scoreUsedBy(table.capacity),
  };
  return rules;
}

/** Does not validate: a table from a GM or a package must pass the schema first. */
export function tableRuleset(table: Table, system?: SystemCosts): Ruleset {
  const { id, label, about = "", unit, tiers, tracks, costs, adjustable } = table;
  const slots = unit.slots ?? false;
  return {
    id,
    label,
    about,
    unit: {
      name: unit.name,
      one: unit.one ?? unit.name,
      fractions: slots,
      typed: slots ? { flag: "slots", perUnit: ONE } : { flag: "cn", perUnit: exact(unit.cn) },
    },
    tiers,
    tracks,
    features: {
      slots,
      burdens: KIND_IDS.some((kind) => KINDS[kind].burden && costs.kinds?.[kind]?.cost),
      fatigue: null,
    },
    options: { title: adjustable?.title ?? label, fields: tableFields(table) },
    withHouseRules: memoize((houseRules: FieldValues) => rulesOf(applyHouseRules(table, houseRules), system)),
  };
}
