import { exact, type Fraction, minOf, ONE, sum } from "../../exact";
import type { PlacedThing } from "../../gear/nesting";
import type { Thing } from "../../gear/things";
import { overflowLines, weightlessBags } from "../../load/bags";
import { EXACT, exemptLine, extraLine, type LoadLine, thingLine } from "../../load/lines";
import type { Backpack, LoadInput, Weighing } from "../../load/ruleset";
import { phrase, type Text } from "../../phrase";
import {
  archeryAllowance,
  type CostedStack,
  freeWhatIsWorn,
  isArchery,
  type LineOverride,
  staggerOnce,
} from "./allowances";
import {
  addSubtotals,
  type BackpackCandidate,
  backpackCandidates,
  lightestChoice,
  roundBulk,
  subtotalOf,
  total,
  wornCost,
} from "./backpack";
import { BULK, FORMULA, type OnusCost, type OnusOptions, spellLine } from "./costs";

function wornPackLine(pack: CostedStack, options: OnusOptions): LoadLine {
  const { thing } = pack.place;
  const worn = thing.typedBurthen
    ? phrase("reason.typed")
    : phrase("reason.backpack", { holds: options.backpackHolds });
  const reason = thing.count.equals(1) ? worn : phrase("reason.spareBackpacks", { why: worn });
  return thingLine(thing, pack.line.load.sub(pack.cost.each).add(wornCost(pack, options)), reason);
}

function roundingLines(name: Text, bulk: Fraction): LoadLine[] {
  const dropped = roundBulk(bulk).sub(bulk);
  return dropped.n === 0n ? [] : [extraLine(name, dropped, phrase("reason.rounding", { bulk }))];
}

/** Passengers, spells, the Staggered status and Fatigue. */
function nonItemLines(input: LoadInput, staggeredByItem: boolean, options: OnusOptions): LoadLine[] {
  const lines: LoadLine[] = [...input.passengers];
  if (input.carrier) return lines;
  if (options.spellsWeigh) lines.push(...input.spells.map((spell) => spellLine(spell, input.casterLevel)));
  const { level } = input.fatigue;
  if (input.staggered && !staggeredByItem)
    lines.push(extraLine(phrase("kind.staggered"), ONE, phrase("reason.staggered")));
  if (level > 0) lines.push(extraLine(phrase("line.fatigue"), exact(level), phrase("reason.fatigue")));
  return lines;
}

/** The worn backpack's own line, its lines for rounding and allowance, and how full it is. */
function describeWorn({ pack, packed }: BackpackCandidate, options: OnusOptions) {
  const { thing } = pack.place;
  const [filled, holds] = [total(packed), exact(options.backpackHolds)];
  const figures = { name: thing.name, holds: options.backpackHolds, over: filled.sub(holds) };
  const overrides: LineOverride[] = [[pack, wornPackLine(pack, options)]];
  const lines = roundingLines(phrase("line.packRounding"), packed.bulk);
  if (filled.gt(0))
    lines.push(extraLine(phrase("line.packed"), minOf(filled, holds).neg(), phrase("reason.packed", figures)));
  const warnings = filled.gt(holds) ? [phrase("warning.overfull", figures)] : [];
  const backpack: Backpack = { thing, holds, filled, unpooled: packed.fixed, pooled: new Map([[BULK, packed.bulk]]) };
  return { overrides, lines, warnings, backpack };
}

const NONE_WORN = { overrides: [], lines: [], warnings: [], backpack: null };

/** Worn clothes and Staggered, which no backpack affects, and the change that they make to the sum. */
function oncePerCharacter(stacks: readonly CostedStack[]) {
  const staggered = staggerOnce(stacks.filter(({ role }) => role === "staggered"));
  const overrides = [...freeWhatIsWorn(stacks.filter(({ role }) => role === "wearable")), ...staggered];
  const changes = overrides.map(([stack, line]) => ({
    ...stack,
    line: { ...line, load: line.load.sub(stack.line.load) },
  }));
  return { overrides, change: subtotalOf(changes), isStaggered: staggered.length > 0 };
}

export function weigh(
  input: LoadInput,
  places: readonly PlacedThing[],
  options: OnusOptions,
  costOf: (thing: Thing) => OnusCost,
): Weighing {
  const stacks = places.map((place): CostedStack => {
    const { thing, exemptReason } = place;
    const cost = costOf(thing);
    if (exemptReason) return { place, cost, line: exemptLine(thing, exemptReason), role: null };
    return { place, cost, line: cost.line, role: cost.role };
  });
  const once = oncePerCharacter(stacks);
  const everything = addSubtotals(subtotalOf(stacks), once.change);
  const archery = archeryAllowance(stacks.filter(isArchery));
  const { worn, freed, loose } = lightestChoice(everything, backpackCandidates(stacks, options), archery);
  const { overrides, lines: packLines, warnings, backpack } = worn ? describeWorn(worn, options) : NONE_WORN;
  const bags = weightlessBags(places, (thing) => costOf(thing).line.load);
  const nonItems = nonItemLines(input, once.isStaggered, options).concat(overflowLines(bags));

  const lines = stacks.map(({ line }) => line).concat(nonItems, roundingLines(BULK.name, loose.bulk), packLines);
  for (const [{ place }, line] of once.overrides.concat(freed, overrides)) lines[place.index] = line;
  const unpooled = sum([loose.fixed, ...nonItems.map((line) => line.load)]);
  const load = FORMULA(EXACT)(unpooled, [loose.bulk]);
  return { load, lines, warnings, unpooled, pooled: new Map([[BULK, loose.bulk]]), backpack, roundedUp: null };
}
