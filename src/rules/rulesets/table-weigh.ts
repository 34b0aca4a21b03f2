/** Adds up an actor's load under a table, on one track or two. */

import { type Fraction, sum, ZERO } from "../exact";
import type { Kind } from "../gear/kinds";
import type { PlacedThing } from "../gear/nesting";
import type { Thing } from "../gear/things";
import { addToGroup } from "../grouping";
import { overflowLines, type WeightlessBag, weightlessBags, withContentsWeight } from "../load/bags";
import {
  amountInPool,
  EXACT,
  exemptLine,
  extraLine,
  type LoadLine,
  type Pool,
  poolCost,
  thingLine,
} from "../load/lines";
import type { LoadInput, Rules, StackCost, TrackLoad, Weighing } from "../load/ruleset";
import { type Phrase, phrase } from "../phrase";
import type { SystemCosts } from "./system-costs";
import type { Table } from "./table-data";

function poolReason(pool: Pool, all: Fraction): Phrase {
  if ("flat" in pool) return phrase("reason.poolFlat");
  const figures = { sum: all, step: pool.step };
  if (pool.free) return phrase("reason.poolFree", { ...figures, free: pool.free });
  return phrase(pool.round === "down" ? "reason.poolDown" : "reason.poolUp", figures);
}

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

/** One piece of each equipped stack is worn. Hosts seldom mark clothes, so failing that the costliest of each kind is. */
function wornLines(places: readonly PlacedThing[], costs: readonly StackCost[]): LoadLine[] {
  const loose = places.flatMap(({ thing, parent, exemptReason, index }) => {
    const cost = costs[index];
    return cost?.oneFree && !parent && !exemptReason
      ? { thing, line: cost.line, each: cost.line.load.div(thing.count) }
      : [];
  });
  const kindsWorn = new Set<Kind>();
  return loose
    .sort((a, b) => Number(b.thing.equipped) - Number(a.thing.equipped) || b.each.compare(a.each))
    .flatMap(({ thing, line, each }) => {
      if (kindsWorn.has(thing.kind) && !thing.equipped) return [];
      kindsWorn.add(thing.kind);
      const reason = thing.count.equals(1) ? phrase("reason.worn") : phrase("reason.oneWorn", { why: line.reason });
      return thingLine(thing, line.load.sub(each), reason);
    });
}

type PooledLine = Pick<StackCost, "line" | "pool">;

/** One track's sum, and the lines by which pools and rounding change it. */
function addUp(stacks: readonly PooledLine[], rules: Rules, { roundsUp }: Table): [TrackLoad, LoadLine[]] {
  const inPools = new Map<Pool, LoadLine[]>();
  for (const { line, pool } of stacks) if (pool) addToGroup(inPools, pool, line);
  const pooled = new Map([...inPools].map(([pool, inIt]) => [pool, poolTotal(pool, inIt)]));
  const unpooled = sum(stacks.map(({ line, pool }) => (pool ? ZERO : line.load)));
  const lines = [...pooled].flatMap(([pool, all]) => {
    const difference = poolCost(pool, all).sub("flat" in pool ? 0 : all);
    return difference.n === 0n ? [] : extraLine(pool.name, difference, poolReason(pool, all));
  });
  const load = rules.formula(EXACT)(
    unpooled,
    rules.pools.map((pool) => pooled.get(pool) ?? ZERO),
  );
  const roundedUp = roundsUp
    ? load.sub(sum([unpooled, ...[...pooled].map(([pool, all]) => poolCost(pool, all))]))
    : null;
  if (roundedUp?.gt(0)) {
    lines.push(
      extraLine(phrase("line.roundedUp"), roundedUp, phrase("reason.roundedUp", { load: load.sub(roundedUp) })),
    );
  }
  return [{ load, unpooled, pooled, roundedUp }, lines];
}

function equippedThings(places: readonly PlacedThing[], costs: readonly StackCost[]): Set<Thing> {
  const isEquipped = ({ thing, parent, index }: PlacedThing) => {
    const track = costs[index]?.track;
    return track ? track === "equipped" : thing.equipped && !parent;
  };
  return new Set(places.filter(isEquipped).map(({ thing }) => thing));
}

export function weigh(
  input: LoadInput,
  places: readonly PlacedThing[],
  rules: Rules,
  table: Table,
  system?: SystemCosts,
): Weighing {
  const { things, carrier, passengers } = input;
  const ownCosts = things.map((thing) => rules.cost(thing, carrier !== null));
  // Costed as on a carrier, since a flat pool would make whatever is in a bag free.
  const bags = weightlessBags(places, (thing) => rules.cost(thing, true).line.load);
  const costs = bags.length > 0 ? withBagContents(ownCosts, bags, rules, table.unit) : ownCosts;
  const allowances = [
    ...(table.wornFree ? wornLines(places, costs) : []),
    ...(system?.allowances?.(places.flatMap(({ thing, exemptReason }) => (exemptReason ? [] : thing))) ?? []),
  ];
  const lightened = new Map(allowances.map((line) => [line.thing, line]));
  const stacks = costs.map((cost, at): PooledLine => {
    const place = places[at];
    if (place?.exemptReason) return { line: exemptLine(place.thing, place.exemptReason), pool: null };
    const line = lightened.get(cost.line.thing);
    return line ? { line, pool: cost.pool } : cost;
  });
  const others = [...passengers, ...overflowLines(bags), ...(system?.extraLines?.(input) ?? [])];
  stacks.push(...others.map((line) => ({ line, pool: null })));
  const lines = stacks.map(({ line }) => line);
  if (!table.tracks || carrier || !input.tracksEquipped) {
    const [all, rounding] = addUp(stacks, rules, table);
    return { ...all, lines: lines.concat(rounding), warnings: [], backpack: null };
  }
  const apart = equippedThings(places, costs);
  const isApart = ({ line: { thing } }: PooledLine) => thing !== null && apart.has(thing);
  const [equipped, equippedRounding] = addUp(stacks.filter(isApart), rules, table);
  const [packed, packedRounding] = addUp(
    stacks.filter((stack) => !isApart(stack)),
    rules,
    table,
  );
  return {
    ...packed,
    lines: lines.concat(equippedRounding, packedRounding),
    warnings: [],
    backpack: null,
    equipped: { ...equipped, things: apart },
  };
}
