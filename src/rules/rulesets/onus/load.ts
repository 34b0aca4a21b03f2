import { exact, type Fraction, least, ONE, sum } from "../../exact";
import type { Place } from "../../gear/nesting";
import type { Thing } from "../../gear/things";
import { phrase, type Text } from "../../phrase";
import { remembered, rememberedFrom, rememberedList } from "../../remembered";
import { bagsAmong, beyondLines } from "../bags";
import { lineFor, otherLine, sparedLine } from "../lines";
import type { Backpack, Bearer, Line, Rules } from "../ruleset";
import { type Amended, archeryOf, type Carried, freeWhatIsWorn, isArchery, staggerOnce } from "./allowances";
import { type Candidate, candidatesAmong, isOrIsInBackpack, lightestChoice, wornCost } from "./backpack";
import { heapOf, quarters, runningHeap, together, total } from "./heaps";
import type { Options } from "./options";
import { BULK, type OnusPrice } from "./prices";
import { spellLine } from "./spells";

function wornPackLine(pack: Carried, options: Options): Line {
  const { thing } = pack.place;
  const worn = thing.typedBurthen
    ? phrase("reason.typed")
    : phrase("reason.backpack", { holds: options.backpackHolds });
  const reason = thing.count.equals(1) ? worn : phrase("reason.spareBackpacks", { why: worn });
  return lineFor(thing, pack.line.load.sub(pack.price.each).add(wornCost(pack, options)), reason);
}

function roundingLines(name: Text, bulk: Fraction): Line[] {
  const dropped = quarters(bulk).sub(bulk);
  return dropped.n === 0n ? [] : [otherLine(name, dropped, phrase("reason.rounding", { bulk }))];
}

/** What weighs without being an item in hand. */
function intangibleLines(bearer: Bearer, staggeredByItem: boolean, options: Options): Line[] {
  const lines: Line[] = [...bearer.passengers];
  if (bearer.carrier) return lines;
  if (options.spellsWeigh) lines.push(...bearer.spells.map((spell) => spellLine(spell, bearer.casterLevel)));
  const { level } = bearer.fatigue;
  if (bearer.staggered && !staggeredByItem)
    lines.push(otherLine(phrase("kind.staggered"), ONE, phrase("reason.staggered")));
  if (level > 0) lines.push(otherLine(phrase("line.fatigue"), exact(level), phrase("reason.fatigue")));
  return lines;
}

/** What a worn backpack shows: its own line, more lines, and how full it is. */
function shownWorn({ pack, packed }: Candidate, options: Options) {
  const { thing } = pack.place;
  const [filled, holds] = [total(packed), exact(options.backpackHolds)];
  const figures = { name: thing.name, holds: options.backpackHolds, over: filled.sub(holds) };
  const amended: Amended[] = [[pack, wornPackLine(pack, options)]];
  const lines = roundingLines(phrase("line.packRounding"), packed.bulk);
  if (filled.gt(0))
    lines.push(otherLine(phrase("line.packed"), least(filled, holds).neg(), phrase("reason.packed", figures)));
  const warnings = filled.gt(holds) ? [phrase("warning.overfull", figures)] : [];
  const backpack: Backpack = { thing, holds, filled, pooled: new Map([[BULK, packed.bulk]]) };
  return { amended, lines, warnings, backpack };
}

const NONE_WORN = { amended: [], lines: [], warnings: [], backpack: null };

const countsOnce = ({ part }: Carried): boolean => part === "wearable" || part === "staggered";

/** The allowances that no backpack changes, and what they add to the sum of all the stacks. */
function allowedOnce(stacks: readonly Carried[]) {
  const staggered = staggerOnce(stacks.filter(({ part }) => part === "staggered"));
  const amended = [...freeWhatIsWorn(stacks), ...staggered];
  const changes = amended.map(([stack, line]) => ({
    ...stack,
    line: { ...line, load: line.load.sub(stack.line.load) },
  }));
  return { amended, change: heapOf(changes), isStaggered: staggered.length > 0 };
}

/** Each part of the sum is worked out again only when one of the stacks that it depends on has changed. */
export function weigher(options: Options, priceOf: (thing: Thing) => OnusPrice): Rules["weigh"] {
  const stacksAt = rememberedList((place: Place): Carried => {
    const price = priceOf(place.thing);
    if (place.spared) return { place, price, line: sparedLine(place.thing, place.spared), part: null };
    return { place, price, line: price.line, part: price.part };
  });
  const [linesOf, heapOfAll] = [rememberedList(({ line }: Carried) => line), runningHeap()];
  const [onceAmong, archeryAmong] = [rememberedFrom(countsOnce, allowedOnce), rememberedFrom(isArchery, archeryOf)];
  const backpacksAmong = rememberedFrom(isOrIsInBackpack, (stacks) => candidatesAmong(stacks, options));
  const shown = remembered((worn: Candidate) => shownWorn(worn, options));

  return (bearer, places) => {
    const stacks = stacksAt(places);
    const once = onceAmong(stacks);
    const everything = together(heapOfAll(stacks), once.change);
    const { worn, freed, loose } = lightestChoice(everything, backpacksAmong(stacks), archeryAmong(stacks));
    const { amended, lines: packLines, warnings, backpack } = worn ? shown(worn) : NONE_WORN;
    const bags = bagsAmong(places, (thing) => priceOf(thing).line.load);
    const intangible = intangibleLines(bearer, once.isStaggered, options).concat(beyondLines(bags));

    const lines = linesOf(stacks).concat(intangible, roundingLines(BULK.name, loose.bulk), packLines);
    for (const [{ place }, line] of once.amended.concat(freed, amended)) lines[place.at] = line;
    const load = sum([total(loose), ...intangible.map((line) => line.load)]);
    return { load, lines, warnings, pooled: new Map([[BULK, loose.bulk]]), backpack, roundedUp: null };
  };
}
