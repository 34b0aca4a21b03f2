import { exact, ZERO } from "../exact";
import { isMovable } from "../gear/stacks";
import type { Thing } from "../gear/things";
import { type Phrase, phrase } from "../phrase";
import { CN_PER_POUND } from "./house-rules";
import { countedLine, kindName, lineFor } from "./lines";
import type { Pool } from "./pools";
import type { Line, Price } from "./ruleset";
import { BY_WEIGHT, type Cost, type Costs, type Table } from "./table-data";

const FREE: Cost = { cost: 0 };

function isHeavy(thing: Thing, { heavy }: Costs): boolean {
  const cn = thing.typedCn ?? thing.cn;
  return heavy !== undefined && ("from" in heavy ? cn.gte(exact(heavy.from)) : cn.gt(exact(heavy.over)));
}

/** The thing's row in the table, and what to call that row. */
function rowFor(thing: Thing, costs: Costs): [Cost, Phrase] {
  const { entry, kind, treasure, container } = thing;
  const byEntry = entry !== null && costs.entries?.[entry];
  if (byEntry) return [byEntry, phrase("reason.entry")];
  const isBorne = isMovable(thing) && kind !== "transport";
  const byKind = costs.kinds?.[kind] ?? (isBorne ? kind === "comrade" && BY_WEIGHT : FREE);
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

function weighedLine(thing: Thing, { unit }: Table): Line {
  const { typedCn, weighed, count } = thing;
  if (!typedCn && weighed === "none") return lineFor(thing, ZERO, phrase("reason.unrated"));
  const [cn, cnPerUnit] = [typedCn ?? thing.cn, exact(unit.cn)];
  if (typedCn) return countedLine(thing, cn.div(cnPerUnit), phrase("reason.typed"));
  if (cnPerUnit.equals(1)) return countedLine(thing, cn, phrase(WEIGHED_BY[weighed]));
  const figures = {
    pounds: cn.mul(count).div(CN_PER_POUND),
    per: cnPerUnit.div(CN_PER_POUND),
    unit: unit.one ?? unit.name,
  };
  return lineFor(thing, cn.mul(count).div(cnPerUnit), phrase("reason.weighed", figures));
}

function listedLine(thing: Thing, { cost, per = 1 }: Cost, why: Phrase): Line {
  if (per === 1) return countedLine(thing, exact(cost).mul(thing.size), why);
  const pieces = thing.count.mul(thing.size);
  const figures = { count: pieces, cost: exact(cost), per };
  return lineFor(thing, pieces.mul(exact(cost)).div(exact(per)), phrase("reason.bundle", figures));
}

export function tablePrice(thing: Thing, table: Table, pools: ReadonlyMap<unknown, Pool>, onCarrier: boolean): Price {
  const priced = (line: Line, pool: Pool | null, swayed = false): Price => ({ line, pool, oneFree: false, swayed });
  const { typedCn, typedSlots, cnIsListed } = thing;
  const { slots } = table.unit;
  if (slots && typedSlots) return priced(countedLine(thing, typedSlots, phrase("reason.typed")), null);
  // What the list makes weightless is free under any table.
  const isOnlyWeight = slots && cnIsListed && typedCn?.gt(0);
  if (typedCn && !isOnlyWeight) return priced(weighedLine(thing, table), null);
  const [row, why] = rowFor(thing, table.costs);
  const pool = pools.get(row.pool) ?? null;
  if (pool && "flat" in pool) {
    if (onCarrier) return priced(weighedLine(thing, table), null);
    return priced(
      lineFor(thing, ZERO, phrase("reason.inPool", { pool: pool.name })),
      thing.count.gt(0) ? pool : null,
      true,
    );
  }
  return priced(row.cost === "weight" ? weighedLine(thing, table) : listedLine(thing, row, why), pool);
}
