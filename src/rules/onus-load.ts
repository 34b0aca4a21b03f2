import { showAmount } from "./amount";
import { exact, type Fraction, least, ONE, sum, ZERO } from "./exact";
import type { HouseRules } from "./house-rules";
import { lineFor, otherLine, sparedLine } from "./lines";
import type { Place } from "./nesting";
import { type Carried, freedAmmunition, freedLine, freeWhatIsWorn, staggerOnce } from "./onus-allowances";
import { pricesUnder } from "./onus-prices";
import { type Phrase, phrase } from "./phrase";
import type { Bearer, Line, Weighing } from "./ruleset";
import { spellLine } from "./spells";

/** The carried stacks, sorted by the part they play. */
interface Sorted {
  readonly all: Carried[];
  readonly wearable: Carried[];
  readonly staggered: Carried[];
  readonly bows: Carried[];
  readonly ammunition: Carried[];
  /** Each backpack that could be the one worn, with what is in it. */
  readonly backpacks: Map<Place, { pack: Carried; contents: Carried[] }>;
}

/** Burthen that is counted exactly, and bulk, whose sum is rounded down to a quarter. */
interface Heap {
  readonly fixed: Fraction;
  readonly bulk: Fraction;
}

/** The load with one particular backpack worn, or with none. */
interface Outcome {
  readonly load: Fraction;
  readonly pack: Carried | null;
  readonly freed: ReadonlyMap<Carried, Fraction>;
  readonly looseBulk: Fraction;
  readonly packed: Heap;
}

const EMPTY: Heap = { fixed: ZERO, bulk: ZERO };

const quarters = (bulk: Fraction): Fraction => (bulk.d === 1n ? bulk : bulk.mul(4n).floor().div(4n));

const total = ({ fixed, bulk }: Heap): Fraction => fixed.add(quarters(bulk));

function heapOf(stacks: readonly Carried[]): Heap {
  const fixed: Fraction[] = [];
  const bulk: Fraction[] = [];
  for (const { price, line } of stacks) (price.bulk ? bulk : fixed).push(line.load);
  return { fixed: sum(fixed), bulk: sum(bulk) };
}

function sort(all: Carried[]): Sorted {
  const sorted: Sorted = { all, wearable: [], staggered: [], bows: [], ammunition: [], backpacks: new Map() };
  for (const carried of all) {
    const { place, price } = carried;
    const { kind, count } = place.thing;
    if (price.rule.oneWorn) sorted.wearable.push(carried);
    else if (price.rule.shoots) sorted.bows.push(carried);
    else if (kind === "staggered") sorted.staggered.push(carried);
    else if ((kind === "missile" || kind === "quiver") && price.bulk) sorted.ammunition.push(carried);
    else if (kind === "backpack" && !place.parent && count.gte(ONE)) {
      sorted.backpacks.set(place, { pack: carried, contents: [] });
    }
  }
  if (sorted.backpacks.size) {
    for (const carried of all) if (carried.place.root) sorted.backpacks.get(carried.place.root)?.contents.push(carried);
  }
  sorted.ammunition.sort((a, b) => b.price.each.compare(a.price.each));
  return sorted;
}

const wornCost = ({ place }: Carried, rules: HouseRules): Fraction =>
  place.thing.typedBurthen ?? exact(rules.backpackCosts);

function lightestOutcome({ all, bows, ammunition, backpacks }: Sorted, rules: HouseRules): Outcome {
  const everything = heapOf(all);
  const freedWithNoPack = freedAmmunition(bows, ammunition);
  const holds = exact(rules.backpackHolds);

  function wearing(pack: Carried, contents: readonly Carried[]): Outcome {
    const outside = ({ place }: Carried) => place.root !== pack.place;
    const hidesArchery = contents.some((carried) => carried.price.rule.shoots || freedWithNoPack.has(carried));
    const freed = hidesArchery ? freedAmmunition(bows.filter(outside), ammunition.filter(outside)) : freedWithNoPack;
    const packed = heapOf(contents);
    const filled = total(packed);
    const own = pack.price.bulk ? { ...EMPTY, bulk: pack.price.each } : { ...EMPTY, fixed: pack.price.each };
    const looseBulk = everything.bulk.sub(sum([packed.bulk, own.bulk, ...freed.values()]));
    const gains = sum([everything.fixed, quarters(looseBulk), wornCost(pack, rules), filled]);
    return { load: gains.sub(sum([packed.fixed, own.fixed, least(filled, holds)])), pack, freed, looseBulk, packed };
  }

  let best: Outcome | undefined;
  for (const { pack, contents } of backpacks.values()) {
    const outcome = wearing(pack, contents);
    if (!best || outcome.load.lt(best.load)) best = outcome;
  }
  if (best) return best;
  const looseBulk = everything.bulk.sub(sum(freedWithNoPack.values()));
  const load = total({ ...everything, bulk: looseBulk });
  return { load, pack: null, freed: freedWithNoPack, looseBulk, packed: EMPTY };
}

function wornPackLine(pack: Carried, rules: HouseRules): Line {
  const { thing } = pack.place;
  const worn = thing.typedBurthen ? phrase("reason.typed") : phrase("reason.backpack", { holds: rules.backpackHolds });
  const reason = thing.count.equals(1) ? worn : phrase("reason.spareBackpacks", { why: worn });
  return lineFor(thing, pack.line.load.sub(pack.price.each).add(wornCost(pack, rules)), reason);
}

const oddment = (bulk: Fraction): Fraction => bulk.sub(quarters(bulk));

function roundingLines(name: Phrase, bulk: Fraction): Line[] {
  const dropped = oddment(bulk).neg();
  return dropped.n === 0n ? [] : [otherLine(name, dropped, phrase("reason.rounding", { bulk: showAmount(bulk) }))];
}

/** What weighs without being an item in hand. */
function intangibleLines(bearer: Bearer, staggeredByItem: boolean, rules: HouseRules): Line[] {
  if (bearer.carrier) return [];
  const lines = rules.spellsWeigh ? bearer.spells.map((spell) => spellLine(spell, bearer.casterLevel)) : [];
  const { level } = bearer.fatigue;
  if (bearer.staggered && !staggeredByItem)
    lines.push(otherLine(phrase("kind.staggered"), ONE, phrase("reason.staggered")));
  if (level > 0) lines.push(otherLine(phrase("line.fatigue"), exact(level), phrase("reason.fatigue")));
  return lines;
}

export function weighInBurthen(bearer: Bearer, places: readonly Place[], rules: HouseRules): Weighing {
  const priceOf = pricesUnder(rules);
  const carried: Carried[] = [];
  const rows = places.map((place): { line: Line } => {
    if (place.spared) return { line: sparedLine(place.thing, place.spared) };
    const price = priceOf(place.thing);
    const row = { place, price, line: price.line };
    carried.push(row);
    return row;
  });

  const sorted = sort(carried);
  freeWhatIsWorn(sorted.wearable);
  const intangible = intangibleLines(bearer, staggerOnce(sorted.staggered), rules);
  const { load, pack, freed, looseBulk, packed } = lightestOutcome(sorted, rules);
  for (const [stack, saving] of freed) stack.line = freedLine(stack, saving);
  if (pack) pack.line = wornPackLine(pack, rules);

  const lines = rows.map(({ line }) => line).concat(intangible, roundingLines(phrase("line.rounding"), looseBulk));
  const warnings: Phrase[] = [];
  const filled = total(packed);
  lines.push(...roundingLines(phrase("line.packRounding"), packed.bulk));
  if (pack && filled.gt(0)) {
    const holds = exact(rules.backpackHolds);
    const figures = { name: pack.place.thing.name, holds: rules.backpackHolds, over: showAmount(filled.sub(holds)) };
    lines.push(otherLine(phrase("line.packed"), least(filled, holds).neg(), phrase("reason.packed", figures)));
    if (filled.gt(holds)) warnings.push(phrase("warning.overfull", figures));
  }
  return {
    load: load.add(sum(intangible.map((line) => line.load))),
    lines,
    warnings,
    backpack: pack && { thing: pack.place.thing, filled },
    oddments: { loose: oddment(looseBulk), packed: oddment(packed.bulk) },
  };
}
