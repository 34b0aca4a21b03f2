/** Makes a ruleset from a table. */
import { exact, type Fraction, ONE, runningSum } from "../exact";
import type { Values } from "../fields";
import { KIND_IDS, KINDS } from "../gear/kinds";
import type { Place } from "../gear/nesting";
import type { Thing } from "../gear/things";
import { slowedTo } from "../penalties";
import { type Phrase, phrase } from "../phrase";
import { remembered, rememberedList } from "../remembered";
import { type Bag, bagsAmong, beyondLines, laden } from "./bags";
import { carrierBands } from "./carriers";
import { lineFor, otherLine, sparedLine } from "./lines";
import { counted, type Pool } from "./pools";
import type { Band, Bearer, Line, Physique, Price, Rules, Ruleset, Weighing } from "./ruleset";
import type { Capacity, Table, TablePool } from "./table-data";
import { adjusted, tableFields } from "./table-options";
import { tablePrice } from "./table-prices";

function capacityAt(strength: number, capacity: Capacity): Fraction {
  if (capacity.by === "nothing") return ONE;
  if (capacity.by === "strength") return exact(Math.max(strength, capacity.least ?? 0));
  const row = capacity.rows.find(({ upTo }) => Math.floor(strength) <= upTo) ?? capacity.rows.at(-1);
  return exact(row?.factor ?? 1);
}

/** Of each tier, before any bonus or rounding. */
export function limitsAt(strength: number, { tiers, capacity }: Table): (Fraction | null)[] {
  const times = capacityAt(strength, capacity);
  return tiers.map(({ upTo, plus = 0 }) => (upTo === undefined ? null : exact(upTo).mul(times).add(exact(plus))));
}

function bandsOf({ strength, carrier, capacityFactor, bonusCn }: Physique, table: Table): Band[] {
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

const runningLoad = () => runningSum(({ load }: Line) => load);
const sumOfLines = runningLoad();
const sumsInPool = remembered((_pool: Pool) => runningLoad());

const sumOf = (pool: Pool, lines: readonly Line[]): Fraction =>
  "flat" in pool ? exact(lines.reduce((units, { thing }) => units + (thing?.units ?? 0), 0)) : sumsInPool(pool)(lines);

/** The prices with each bag of holding at what it now weighs, where it goes by weight. */
function withLadenBags(
  prices: readonly Price[],
  bags: readonly Bag[],
  rules: Rules,
  unit: Table["unit"],
): readonly Price[] {
  const heavier = new Map(bags.map((bag) => [bag.place.thing, laden(bag, rules.cnPerUnit)]));
  return prices.map((price) => {
    const { thing, load } = price.line;
    const bag = thing && heavier.get(thing);
    const now = bag && rules.price(bag);
    if (!now || now.line.load.equals(load)) return price;
    const most = (bag.capacity?.heaviest ?? bag.cn).div(rules.cnPerUnit).round(2);
    const reason = phrase("reason.ladenTo", { most, unit: unit.name });
    return { ...now, line: lineFor(thing, now.line.load, reason) };
  });
}

function weigh(
  { passengers }: Bearer,
  places: readonly Place[],
  ownPrices: readonly Price[],
  rules: Rules,
  { roundsUp, unit }: Table,
): Weighing {
  // As on a carrier, since a flat pool would make whatever is in a bag free.
  const bags = bagsAmong(places, (thing) => rules.price(thing, true).line.load);
  const prices = bags.length > 0 ? withLadenBags(ownPrices, bags, rules, unit) : ownPrices;
  const inPools = new Map<Pool, Line[]>();
  const lines = prices.map(({ line, pool }, at) => {
    const place = places[at];
    if (place?.spared) return sparedLine(place.thing, place.spared);
    if (pool && !inPools.get(pool)?.push(line)) inPools.set(pool, [line]);
    return line;
  });
  lines.push(...passengers, ...beyondLines(bags));
  const pooled = new Map([...inPools].map(([pool, inIt]) => [pool, sumOf(pool, inIt)]));
  for (const [pool, all] of pooled) {
    const difference = counted(pool, all).sub("flat" in pool ? 0 : all);
    if (difference.n !== 0n) lines.push(otherLine(pool.name, difference, poolReason(pool, all)));
  }
  const load = sumOfLines([...lines]);
  const roundedUp = roundsUp ? load.ceil().sub(load) : null;
  if (roundedUp?.gt(0)) {
    lines.push(otherLine(phrase("line.roundedUp"), roundedUp, phrase("reason.roundedUp", { load })));
  }
  return { load: load.add(roundedUp ?? 0), lines, warnings: [], pooled, backpack: null, roundedUp };
}

function rulesOf(table: Table): Rules {
  const pools = new Map(Object.entries(table.pools ?? {}).map(([key, pool]) => [key, poolOf(pool)]));
  const onCharacter = remembered((thing: Thing) => tablePrice(thing, table, pools, false));
  const onCarrier = remembered((thing: Thing) => tablePrice(thing, table, pools, true));
  const [allOnCharacter, allOnCarrier] = [rememberedList(onCharacter), rememberedList(onCarrier)];
  const rules: Rules = {
    cnPerUnit: exact(table.unit.cn),
    pools: [...pools.values()],
    price: (thing, carrier) => (carrier ? onCarrier : onCharacter)(thing),
    explain(thing) {
      const { line, pool } = onCharacter(thing);
      return { line, note: pool && poolRule(pool) };
    },
    weigh: (bearer, places) =>
      weigh(bearer, places, (bearer.carrier ? allOnCarrier : allOnCharacter)(bearer.things), rules, table),
    bands: (physique) => bandsOf(physique, table),
  };
  return rules;
}

/** The table must be sound: check one that comes from outside first. */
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
    under: remembered((houseRules: Values) => rulesOf(adjusted(table, houseRules))),
  };
}
