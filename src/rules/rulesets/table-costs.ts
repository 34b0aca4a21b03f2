/** What one stack costs under a table. */
import { exact, type Fraction, maxOf, ONE, ZERO } from "../exact";
import { isClothing } from "../gear/kinds";
import { CN_PER_POUND, isMovable, type Thing } from "../gear/things";
import { countedLine, kindName, type LoadLine, type Pool, thingLine } from "../load/lines";
import type { StackCost } from "../load/ruleset";
import { type Phrase, phrase } from "../phrase";
import type { SystemCost } from "./system-costs";
import { BY_WEIGHT, type CostRow, type Costs, type Table } from "./table-data";

const FREE: CostRow = { cost: 0 };

function isHeavy(thing: Thing, { heavy }: Costs): boolean {
  const cn = thing.typedCn ?? thing.cn;
  return heavy !== undefined && ("from" in heavy ? cn.gte(exact(heavy.from)) : cn.gt(exact(heavy.over)));
}

/** A thing whose weight nobody knows is not taken to be light. */
const isLight = ({ typedCn, cn, weighed }: Thing, { light }: Costs): boolean =>
  light !== undefined && (typedCn !== null || weighed !== "none") && (typedCn ?? cn).lt(exact(light.under));

/** The thing's row in the table, and what to call that row. */
function rowFor(thing: Thing, costs: Costs): [CostRow, Phrase] {
  const { entry, kind, treasure, container } = thing;
  const byEntry = entry !== null && costs.entries?.[entry];
  if (byEntry) return [byEntry, phrase("reason.entry")];
  if (costs.twoHanded && thing.twoHanded && kind === "weapon") return [costs.twoHanded, phrase("reason.twoHanded")];
  const isCarried = isMovable(thing) && kind !== "transport";
  const byKind = costs.kinds?.[kind] ?? (isCarried ? kind === "comrade" && BY_WEIGHT : FREE);
  if (byKind) return [byKind, phrase("reason.fixed", { kind: kindName(thing) })];
  const byClass =
    (treasure && costs.treasure) || (container && costs.containers) || (isHeavy(thing, costs) && BY_WEIGHT);
  return [byClass || (isLight(thing, costs) && costs.light) || costs.other, phrase("reason.usual")];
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

/** Part of a piece, such as a short rope, counts as one. What fills a waterskin has no size, and so no cost. */
function startedWeightLine(thing: Thing, cost: Fraction, perCn: Fraction, why: Phrase): LoadLine {
  const times = maxOf(ONE, (thing.typedCn ?? thing.cn).div(perCn).ceil());
  const reason = times.gt(1) ? phrase("reason.perWeight", { cost, pounds: perCn.div(CN_PER_POUND) }) : why;
  const each = thing.size.gt(0) ? cost.mul(times) : ZERO;
  return { ...countedLine({ ...thing, count: thing.count.ceil() }, each, reason), thing };
}

function listedLine(thing: Thing, { cost, per = 1, perCn }: CostRow, why: Phrase): LoadLine {
  if (perCn) return startedWeightLine(thing, exact(cost), exact(perCn), why);
  if (per === 1) return countedLine(thing, exact(cost).mul(thing.size), why);
  const pieces = thing.count.mul(thing.size);
  const figures = { count: pieces, cost: exact(cost), per };
  return thingLine(thing, pieces.mul(exact(cost)).div(exact(per)), phrase("reason.bundle", figures));
}

/** A table's pools, by their keys. */
type Pools = ReadonlyMap<string | undefined, Pool>;

/** What is in a flat pool has no cost of its own. */
function pooledCost(thing: Thing, line: LoadLine, pool: Pool | null): StackCost {
  if (!pool || !("flat" in pool)) return { line, pool, oneFree: false, dependsOnOtherGear: false };
  const free = thingLine(thing, ZERO, phrase("reason.inPool", { pool: pool.name }));
  return { line: free, pool: thing.count.gt(0) ? pool : null, oneFree: false, dependsOnOtherGear: true };
}

export const systemCost = (thing: Thing, { load, reason, pool, track }: SystemCost, pools: Pools): StackCost => ({
  ...pooledCost(thing, thingLine(thing, load, reason), pools.get(pool) ?? null),
  // A system may count a stack whose quantity is 0.
  pool: (thing.units > 0 && pools.get(pool)) || null,
  track,
});

export function tableCost(thing: Thing, table: Table, pools: Pools, onCarrier: boolean): StackCost {
  const { typedCn, typedSlots, cnIsListed } = thing;
  const { slots } = table.unit;
  if (slots && typedSlots) return pooledCost(thing, countedLine(thing, typedSlots, phrase("reason.typed")), null);
  // Unless it is 0, a weight does not replace a slot cost if it is from the name list, or the rows allow for weight.
  const isOnlyWeight = ((slots && cnIsListed) || table.costs.other.perCn) && typedCn?.gt(0);
  if (typedCn && !isOnlyWeight) return pooledCost(thing, weighedLine(thing, table), null);
  const [row, why] = rowFor(thing, table.costs);
  const pool = pools.get(row.pool) ?? null;
  if (pool && "flat" in pool && onCarrier) return pooledCost(thing, weighedLine(thing, table), null);
  const cost = pooledCost(thing, row.cost === "weight" ? weighedLine(thing, table) : listedLine(thing, row, why), pool);
  const mayBeWorn = table.wornFree && !onCarrier && isClothing(thing) && thing.count.gte(1) && cost.line.load.gt(0);
  return mayBeWorn ? { ...cost, oneFree: true, dependsOnOtherGear: true } : cost;
}
