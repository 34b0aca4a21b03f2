/** What weightless containers still add to a load, under any ruleset. */
import { type Fraction, least, sum, ZERO } from "../exact";
import { type Fullness, fullnessAmong, percentFull } from "../gear/fullness";
import type { Place } from "../gear/nesting";
import type { Thing } from "../gear/things";
import { phrase } from "../phrase";
import { rememberedFrom } from "../remembered";
import { otherLine } from "./lines";
import type { Line } from "./ruleset";

export interface Bag {
  readonly place: Place;
  /** The cost of what is within its capacity, were it carried loose. */
  readonly spared: Fraction;
  /** For what is beyond its capacity, if anything is. */
  readonly beyond: Line | null;
}

const mayAdd = ({ thing, spared }: Place): boolean => thing.weightless && !spared && thing.capacity?.spills === true;

const anyMayAdd = rememberedFrom(mayAdd, (bags) => bags.length > 0);

/** No one thing is the one that does not fit, so each counts by the same part. */
export function bagsAmong(places: readonly Place[], costOf: (thing: Thing) => Fraction): Bag[] {
  if (!anyMayAdd(places)) return [];
  const passedOn = new Map<Place, Fraction>();
  const bags: Bag[] = [];

  function add({ place, contents, filled, over }: Fullness): void {
    const { name, weightless, capacity } = place.thing;
    const cost = sum(contents.flatMap((inner) => [costOf(inner.thing), passedOn.get(inner) ?? ZERO]));
    const load = capacity?.spills && over.n > 0n ? cost.mul(over).div(filled) : ZERO;
    passedOn.set(place, weightless ? load : cost);
    if (!capacity || !mayAdd(place)) return;
    const reason = phrase("reason.spills", { percent: percentFull(filled, capacity.cn) });
    const beyond = load.n > 0n ? otherLine(phrase("line.beyond", { name }), load, reason) : null;
    bags.push({ place, spared: cost.sub(load), beyond });
  }

  for (const fullness of fullnessAmong(places)) add(fullness);
  return bags;
}

/** A bag of holding, with as much of its contents' weight as it lets through. Null for any other container. */
export function laden({ place: { thing }, spared }: Bag, cnPerUnit: Fraction): Thing | null {
  const { capacity, cn, typedCn, count } = thing;
  if (!capacity?.heaviest || typedCn || cn.gte(capacity.heaviest) || count.n === 0n) return null;
  return { ...thing, cn: least(capacity.heaviest, cn.add(spared.mul(cnPerUnit).div(count))) };
}

export const beyondLines = (bags: readonly Bag[]): Line[] => bags.flatMap(({ beyond }) => beyond ?? []);
