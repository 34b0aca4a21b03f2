import { exact, type Fraction, least, ONE, sum } from "../../exact";
import { showAmount } from "../../gear/amount";
import type { Place } from "../../gear/nesting";
import { type Phrase, phrase } from "../../phrase";
import type { HouseRules } from "../house-rules";
import { lineFor, otherLine, sparedLine } from "../lines";
import type { Bearer, Line, Weighing } from "../ruleset";
import { type Carried, freedLine, freeWhatIsWorn, staggerOnce } from "./allowances";
import { byPart, lightestOutcome, quarters, total, wornCost } from "./backpack";
import { pricesUnder } from "./prices";
import { spellLine } from "./spells";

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

  const sorted = byPart(carried);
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
