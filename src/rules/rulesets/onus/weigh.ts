import { exact, type Fraction, minOf, ONE, sum } from "../../exact";
import type { PlacedThing } from "../../gear/nesting";
import type { Thing } from "../../gear/things";
import { overflowLines, weightlessBags } from "../../load/bags";
import { exemptLine, extraLine, type LoadLine, thingLine } from "../../load/lines";
import type { Backpack, LoadInput, Rules } from "../../load/ruleset";
import { memoize, rememberedFrom, rememberedList } from "../../memoize";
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
  isOrIsInBackpack,
  lightestChoice,
  roundBulk,
  runningHeap,
  subtotalOf,
  total,
  wornCost,
} from "./backpack";
import { BULK, type OnusCost, type OnusOptions, spellLine } from "./costs";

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

/** What weighs without being an item in hand. */
function intangibleLines(bearer: LoadInput, staggeredByItem: boolean, options: OnusOptions): LoadLine[] {
  const lines: LoadLine[] = [...bearer.passengers];
  if (bearer.carrier) return lines;
  if (options.spellsWeigh) lines.push(...bearer.spells.map((spell) => spellLine(spell, bearer.casterLevel)));
  const { level } = bearer.fatigue;
  if (bearer.staggered && !staggeredByItem)
    lines.push(extraLine(phrase("kind.staggered"), ONE, phrase("reason.staggered")));
  if (level > 0) lines.push(extraLine(phrase("line.fatigue"), exact(level), phrase("reason.fatigue")));
  return lines;
}

/** What a worn backpack shows: its own line, more lines, and how full it is. */
function shownWorn({ pack, packed }: BackpackCandidate, options: OnusOptions) {
  const { thing } = pack.place;
  const [filled, holds] = [total(packed), exact(options.backpackHolds)];
  const figures = { name: thing.name, holds: options.backpackHolds, over: filled.sub(holds) };
  const amended: LineOverride[] = [[pack, wornPackLine(pack, options)]];
  const lines = roundingLines(phrase("line.packRounding"), packed.bulk);
  if (filled.gt(0))
    lines.push(extraLine(phrase("line.packed"), minOf(filled, holds).neg(), phrase("reason.packed", figures)));
  const warnings = filled.gt(holds) ? [phrase("warning.overfull", figures)] : [];
  const backpack: Backpack = { thing, holds, filled, pooled: new Map([[BULK, packed.bulk]]) };
  return { amended, lines, warnings, backpack };
}

const NONE_WORN = { amended: [], lines: [], warnings: [], backpack: null };

const countsOnce = ({ role: part }: CostedStack): boolean => part === "wearable" || part === "staggered";

/** The allowances that no backpack changes, and what they add to the sum of all the stacks. */
function allowedOnce(stacks: readonly CostedStack[]) {
  const staggered = staggerOnce(stacks.filter(({ role: part }) => part === "staggered"));
  const amended = [...freeWhatIsWorn(stacks), ...staggered];
  const changes = amended.map(([stack, line]) => ({
    ...stack,
    line: { ...line, load: line.load.sub(stack.line.load) },
  }));
  return { amended, change: subtotalOf(changes), isStaggered: staggered.length > 0 };
}

/** Each part of the sum is worked out again only when one of the stacks that it depends on has changed. */
export function weigher(options: OnusOptions, priceOf: (thing: Thing) => OnusCost): Rules["weigh"] {
  const stacksAt = rememberedList((place: PlacedThing): CostedStack => {
    const price = priceOf(place.thing);
    if (place.exemptReason)
      return { place, cost: price, line: exemptLine(place.thing, place.exemptReason), role: null };
    return { place, cost: price, line: price.line, role: price.role };
  });
  const [linesOf, heapOfAll] = [rememberedList(({ line }: CostedStack) => line), runningHeap()];
  const [onceAmong, archeryAmong] = [
    rememberedFrom(countsOnce, allowedOnce),
    rememberedFrom(isArchery, archeryAllowance),
  ];
  const backpacksAmong = rememberedFrom(isOrIsInBackpack, (stacks) => backpackCandidates(stacks, options));
  const shown = memoize((worn: BackpackCandidate) => shownWorn(worn, options));

  return (bearer, places) => {
    const stacks = stacksAt(places);
    const once = onceAmong(stacks);
    const everything = addSubtotals(heapOfAll(stacks), once.change);
    const { worn, freed, loose } = lightestChoice(everything, backpacksAmong(stacks), archeryAmong(stacks));
    const { amended, lines: packLines, warnings, backpack } = worn ? shown(worn) : NONE_WORN;
    const bags = weightlessBags(places, (thing) => priceOf(thing).line.load);
    const intangible = intangibleLines(bearer, once.isStaggered, options).concat(overflowLines(bags));

    const lines = linesOf(stacks).concat(intangible, roundingLines(BULK.name, loose.bulk), packLines);
    for (const [{ place }, line] of once.amended.concat(freed, amended)) lines[place.index] = line;
    const load = sum([total(loose), ...intangible.map((line) => line.load)]);
    return { load, lines, warnings, pooled: new Map([[BULK, loose.bulk]]), backpack, roundedUp: null };
  };
}
