import { exact, type Fraction, least, ONE, sum } from "../../exact";
import type { Place } from "../../gear/nesting";
import { type Phrase, phrase, type Text } from "../../phrase";
import { bagsAmong, beyondLines } from "../bags";
import { lineFor, otherLine, sparedLine } from "../lines";
import type { Bearer, Line, Weighing } from "../ruleset";
import { type Carried, freedLine, freeWhatIsWorn, staggerOnce } from "./allowances";
import { byPart, lightestOutcome, quarters, total, wornCost } from "./backpack";
import type { Options } from "./options";
import { BULK, type OnusPrice, price } from "./prices";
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

export function weighInBurthen(
  bearer: Bearer,
  places: readonly Place[],
  options: Options,
  prices: readonly OnusPrice[],
): Weighing {
  const carried: Carried[] = [];
  const rows = prices.map((price, at): { line: Line } => {
    const place = places[at];
    if (!place) return price;
    if (place.spared) return { line: sparedLine(place.thing, place.spared) };
    const row = { place, price, line: price.line };
    carried.push(row);
    return row;
  });

  const sorted = byPart(carried);
  freeWhatIsWorn(sorted.wearable);
  const bags = bagsAmong(places, (thing) => price(thing, options).line.load);
  const intangible = intangibleLines(bearer, staggerOnce(sorted.staggered), options).concat(beyondLines(bags));
  const { load, pack, freed, looseBulk, packed } = lightestOutcome(sorted, options);
  for (const [stack, saving] of freed) stack.line = freedLine(stack, saving);
  if (pack) pack.line = wornPackLine(pack, options);

  const lines = rows.map(({ line }) => line).concat(intangible, roundingLines(BULK.name, looseBulk));
  const warnings: Phrase[] = [];
  const filled = total(packed);
  lines.push(...roundingLines(phrase("line.packRounding"), packed.bulk));
  const holds = exact(options.backpackHolds);
  if (pack && filled.gt(0)) {
    const figures = { name: pack.place.thing.name, holds: options.backpackHolds, over: filled.sub(holds) };
    lines.push(otherLine(phrase("line.packed"), least(filled, holds).neg(), phrase("reason.packed", figures)));
    if (filled.gt(holds)) warnings.push(phrase("warning.overfull", figures));
  }
  return {
    load: load.add(sum(intangible.map((line) => line.load))),
    lines,
    warnings,
    pooled: new Map([[BULK, looseBulk]]),
    backpack: pack && { thing: pack.place.thing, holds, filled, pooled: new Map([[BULK, packed.bulk]]) },
    roundedUp: null,
  };
}
