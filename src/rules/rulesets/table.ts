/** Makes a ruleset from a table. */
import { exact, type Fraction, ONE, sum, ZERO } from "../exact";
import type { FieldValues } from "../fields";
import { KIND_IDS, KINDS } from "../gear/kinds";
import type { PlacedThing } from "../gear/nesting";
import { CN_PER_POUND, isMovable, type Thing } from "../gear/things";
import { overflowLines, type WeightlessBag, weightlessBags, withContentsWeight } from "../load/bags";
import {
  amountInPool,
  countedLine,
  EXACT,
  exemptLine,
  extraLine,
  kindName,
  type LoadLine,
  type Pool,
  poolCost,
  sumFormula,
  thingLine,
} from "../load/lines";
import type { CapacityInput, LoadInput, Rules, Ruleset, StackCost, Weighing } from "../load/ruleset";
import { type Band, carrierBands } from "../load/tiers";
import { memoize } from "../memoize";
import { slowedTo } from "../penalties";
import { type Phrase, phrase } from "../phrase";
import { BY_WEIGHT, type CostRow, type Costs, type Table, type TableCapacity, type TablePool } from "./table-data";
import { applyHouseRules, tableFields } from "./table-options";

const FREE: CostRow = { cost: 0 };

function isHeavy(thing: Thing, { heavy }: Costs): boolean {
  const cn = thing.typedCn ?? thing.cn;
  return heavy !== undefined && ("from" in heavy ? cn.gte(exact(heavy.from)) : cn.gt(exact(heavy.over)));
}

/** The thing's row in the table, and what to call that row. */
function rowFor(thing: Thing, costs: Costs): [CostRow, Phrase] {
  const { entry, kind, treasure, container } = thing;
  const byEntry = entry !== null && costs.entries?.[entry];
  if (byEntry) return [byEntry, phrase("reason.entry")];
  const isCarried = isMovable(thing) && kind !== "transport";
  const byKind = costs.kinds?.[kind] ?? (isCarried ? kind === "comrade" && BY_WEIGHT : FREE);
  if (byKind) return [byKind, phrase("reason.fixed", { kind: kindName(thing) })];
  const byClass =
    (treasure && costs.treasure) || (container && costs.containers) || (isHeavy(thing, costs) && BY_WEIGHT);
  return [byClass || costs.other, phrase("reason.usual")];
}

const WEIGHED_BY = {
  host: "reason.hostWeight",
  catalog: "reason.catalogWeight",
  guess: "reason.guessedWeight",
  none: "reason.unrated",
} as const;

function weighedLine(thing: Thing, { unit }: Table): LoadLine {
  const { typedCn, weighed, count } = thing;
  if (!typedCn && weighed === "none") return thingLine(thing, ZERO, phrase("reason.unrated"));
  const [cn, cnPerUnit] = [typedCn ?? thing.cn, exact(unit.cn)];
  if (typedCn) return countedLine(thing, cn.div(cnPerUnit), phrase("reason.typed"));
  if (cnPerUnit.equals(1)) return countedLine(thing, cn, phrase(WEIGHED_BY[weighed]));
  const figures = {
    pounds: cn.mul(count).div(CN_PER_POUND),
    per: cnPerUnit.div(CN_PER_POUND),
    unit: unit.one ?? unit.name,
  };
  return thingLine(thing, cn.mul(count).div(cnPerUnit), phrase("reason.weighed", figures));
}

function listedLine(thing: Thing, { cost, per = 1 }: CostRow, why: Phrase): LoadLine {
  if (per === 1) return countedLine(thing, exact(cost).mul(thing.size), why);
  const pieces = thing.count.mul(thing.size);
  const figures = { count: pieces, cost: exact(cost), per };
  return thingLine(thing, pieces.mul(exact(cost)).div(exact(per)), phrase("reason.bundle", figures));
}

function tableCost(thing: Thing, table: Table, pools: ReadonlyMap<unknown, Pool>, onCarrier: boolean): StackCost {
  const costed = (line: LoadLine, pool: Pool | null, dependsOnOtherGear = false): StackCost => ({
    line,
    pool,
    oneFree: false,
    dependsOnOtherGear,
  });
  const { typedCn, typedSlots, cnIsListed } = thing;
  const { slots } = table.unit;
  if (slots && typedSlots) return costed(countedLine(thing, typedSlots, phrase("reason.typed")), null);
  // A weight from the name list does not replace a slot cost, unless it is 0.
  const isOnlyWeight = slots && cnIsListed && typedCn?.gt(0);
  if (typedCn && !isOnlyWeight) return costed(weighedLine(thing, table), null);
  const [row, why] = rowFor(thing, table.costs);
  const pool = pools.get(row.pool) ?? null;
  if (pool && "flat" in pool) {
    if (onCarrier) return costed(weighedLine(thing, table), null);
    return costed(
      thingLine(thing, ZERO, phrase("reason.inPool", { pool: pool.name })),
      thing.count.gt(0) ? pool : null,
      true,
    );
  }
  return costed(row.cost === "weight" ? weighedLine(thing, table) : listedLine(thing, row, why), pool);
}

function capacityAt(strength: number, capacity: TableCapacity): Fraction {
  if (capacity.by === "nothing") return ONE;
  if (capacity.by === "strength") return exact(Math.max(strength, capacity.least ?? 0));
  const row = capacity.rows.find(({ upTo }) => Math.floor(strength) <= upTo) ?? capacity.rows.at(-1);
  return exact(row?.factor ?? 1);
}

/** Each tier's limit, before any bonus or rounding. */
export function limitsAt(strength: number, { tiers, capacity }: Table): (Fraction | null)[] {
  const times = capacityAt(strength, capacity);
  return tiers.map(({ upTo, plus = 0 }) => (upTo === undefined ? null : exact(upTo).mul(times).add(exact(plus))));
}

function bandsOf({ strength, carrier, capacityFactor, bonusCn }: CapacityInput, table: Table): Band[] {
  const { unit, tiers, roundsUp } = table;
  const inUnits = (cn: number) => exact(cn).div(exact(unit.cn));
  function withBonus(limit: Fraction): Fraction {
    const raised = limit.mul(exact(capacityFactor)).add(inUnits(bonusCn));
    return roundsUp ? raised.floor() : raised;
  }
  if (carrier) return carrierBands(carrier, (cn) => withBonus(inUnits(cn)));
  const limits = limitsAt(strength, table).map((limit) => limit && withBonus(limit));
  return tiers.map(({ tier, label, icon, upTo, plus, penalties }, at) => ({
    tier,
    label,
    icon,
    limit: limits[at] ?? null,
    isCapacity: table.capacity.by === "strength" && !plus && exact(upTo ?? 0).equals(1),
    penalties: { ...slowedTo(penalties?.speed ?? 1), ...penalties },
  }));
}

const poolOf = (pool: TablePool): Pool =>
  "flat" in pool ? { ...pool, flat: exact(pool.flat) } : { ...pool, step: exact(pool.step) };

const poolRule = (pool: Pool): Phrase =>
  "flat" in pool
    ? phrase("pool.flat", { pool: pool.name, cost: pool.flat })
    : phrase(`pool.${pool.round}`, { pool: pool.name, step: pool.step });

const poolReason = (pool: Pool, all: Fraction): Phrase =>
  "flat" in pool
    ? phrase("reason.poolFlat")
    : phrase(pool.round === "down" ? "reason.poolDown" : "reason.poolUp", { sum: all, step: pool.step });

const sumOfLines = (lines: readonly LoadLine[]): Fraction => sum(lines.map(({ load }) => load));

const poolTotal = (pool: Pool, lines: readonly LoadLine[]): Fraction =>
  sum(lines.map(({ load, thing }) => amountInPool(pool, load, thing?.units ?? 0)));

/** The costs with each bag of holding at what it now weighs, where it goes by weight. */
function withBagContents(
  costs: readonly StackCost[],
  bags: readonly WeightlessBag[],
  rules: Rules,
  unit: Table["unit"],
): readonly StackCost[] {
  const heavier = new Map(bags.map((bag) => [bag.place.thing, withContentsWeight(bag, rules.cnPerUnit)]));
  return costs.map((cost) => {
    const { thing, load } = cost.line;
    const bag = thing && heavier.get(thing);
    const now = bag && rules.cost(bag);
    if (!now || now.line.load.equals(load)) return cost;
    const most = (bag.capacity?.heaviest ?? bag.cn).div(rules.cnPerUnit).round(2);
    const reason = phrase("reason.ladenTo", { most, unit: unit.name });
    return { ...now, line: thingLine(thing, now.line.load, reason) };
  });
}

function weigh(
  { things, carrier, passengers }: LoadInput,
  places: readonly PlacedThing[],
  rules: Rules,
  { roundsUp, unit }: Table,
): Weighing {
  const ownCosts = things.map((thing) => rules.cost(thing, carrier !== null));
  // Costed as on a carrier, since a flat pool would make whatever is in a bag free.
  const bags = weightlessBags(places, (thing) => rules.cost(thing, true).line.load);
  const costs = bags.length > 0 ? withBagContents(ownCosts, bags, rules, unit) : ownCosts;
  const inPools = new Map<Pool, LoadLine[]>();
  const lines = costs.map(({ line, pool }, at) => {
    const place = places[at];
    if (place?.exemptReason) return exemptLine(place.thing, place.exemptReason);
    if (pool && !inPools.get(pool)?.push(line)) inPools.set(pool, [line]);
    return line;
  });
  lines.push(...passengers, ...overflowLines(bags));
  const pooled = new Map([...inPools].map(([pool, inIt]) => [pool, poolTotal(pool, inIt)]));
  const unpooled = [...inPools.values()].reduce((rest, inIt) => rest.sub(sumOfLines(inIt)), sumOfLines(lines));
  for (const [pool, all] of pooled) {
    const difference = poolCost(pool, all).sub("flat" in pool ? 0 : all);
    if (difference.n !== 0n) lines.push(extraLine(pool.name, difference, poolReason(pool, all)));
  }
  const load = rules.formula(EXACT)(
    unpooled,
    rules.pools.map((pool) => pooled.get(pool) ?? ZERO),
  );
  const roundedUp = roundsUp ? load.sub(sumOfLines(lines)) : null;
  if (roundedUp?.gt(0)) {
    lines.push(
      extraLine(phrase("line.roundedUp"), roundedUp, phrase("reason.roundedUp", { load: load.sub(roundedUp) })),
    );
  }
  return { load, lines, warnings: [], unpooled, pooled, backpack: null, roundedUp };
}

function rulesOf(table: Table): Rules {
  const pools = new Map(Object.entries(table.pools ?? {}).map(([key, pool]) => [key, poolOf(pool)]));
  const onCharacter = memoize((thing: Thing) => tableCost(thing, table, pools, false));
  const onCarrier = memoize((thing: Thing) => tableCost(thing, table, pools, true));
  const rules: Rules = {
    cnPerUnit: exact(table.unit.cn),
    pools: [...pools.values()],
    formula: sumFormula([...pools.values()], table.roundsUp),
    cost: (thing, carrier) => (carrier ? onCarrier : onCharacter)(thing),
    explain(thing) {
      const { line, pool } = onCharacter(thing);
      return { line, note: pool && poolRule(pool) };
    },
    weigh: (input, places) => weigh(input, places, rules, table),
    bands: (input) => bandsOf(input, table),
  };
  return rules;
}

/** Does not validate: a table from a GM or a package must pass the schema first. */
export function tableRuleset(table: Table): Ruleset {
  const { id, label, about = "", unit, tiers, costs, adjustable } = table;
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
    features: {
      slots,
      burdens: KIND_IDS.some((kind) => KINDS[kind].burden && costs.kinds?.[kind]?.cost),
      fatigue: null,
    },
    options: { title: adjustable?.title ?? label, fields: tableFields(table) },
    withHouseRules: memoize((houseRules: FieldValues) => rulesOf(applyHouseRules(table, houseRules))),
  };
}
