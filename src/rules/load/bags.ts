/** What weightless containers, such as a bag of holding, still add to a load, under any ruleset. */
import { type Fraction, minOf, sum, ZERO } from "../exact";
import { containerFullness, type Fullness, percentFull } from "../gear/fullness";
import type { PlacedThing } from "../gear/nesting";
import type { Thing } from "../gear/things";
import { phrase } from "../phrase";
import { extraLine, type LoadLine } from "./lines";

export interface WeightlessBag {
  readonly place: PlacedThing;
  /** The cost of what is within its capacity, were it carried loose. */
  readonly exemptLoad: Fraction;
  /** For what is beyond its capacity, if anything is. */
  readonly overflowLine: LoadLine | null;
}

const canOverflow = ({ thing, exemptReason }: PlacedThing): boolean =>
  thing.weightless && !exemptReason && thing.capacity?.spills === true;

/** In an overfull bag no particular item is the excess, so the same share of each item's cost counts. */
export function weightlessBags(places: readonly PlacedThing[], costOf: (thing: Thing) => Fraction): WeightlessBag[] {
  if (!places.some(canOverflow)) return [];
  const passedOn = new Map<PlacedThing, Fraction>();
  const bags: WeightlessBag[] = [];

  function add({ place, contents, filled, over }: Fullness): void {
    const { name, weightless, capacity } = place.thing;
    const cost = sum(contents.flatMap((inner) => [costOf(inner.thing), passedOn.get(inner) ?? ZERO]));
    const load = capacity?.spills && over.n > 0n ? cost.mul(over).div(filled) : ZERO;
    passedOn.set(place, weightless ? load : cost);
    if (!capacity || !canOverflow(place)) return;
    const reason = phrase("reason.spills", { percent: percentFull(filled, capacity.cn) });
    const overflowLine = load.n > 0n ? extraLine(phrase("line.beyond", { name }), load, reason) : null;
    bags.push({ place, exemptLoad: cost.sub(load), overflowLine });
  }

  for (const fullness of containerFullness(places)) add(fullness);
  return bags;
}

/** A bag of holding, with as much of its contents' weight as it lets through. Null for any other container. */
export function withContentsWeight({ place: { thing }, exemptLoad }: WeightlessBag, cnPerUnit: Fraction): Thing | null {
  const { capacity, cn, typedCn, count } = thing;
  if (!capacity?.heaviest || typedCn || cn.gte(capacity.heaviest) || count.n === 0n) return null;
  return { ...thing, cn: minOf(capacity.heaviest, cn.add(exemptLoad.mul(cnPerUnit).div(count))) };
}

export const overflowLines = (bags: readonly WeightlessBag[]): LoadLine[] =>
  bags.flatMap(({ overflowLine }) => overflowLine ?? []);
