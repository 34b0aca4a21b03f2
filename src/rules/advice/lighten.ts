/** Every exact answer weighs the whole load, so the search guesses from the lines and asks as seldom as it can. */
import { loadWith, type Rating } from "../assess";
import type { Fraction } from "../exact";
import { fewest } from "../fewest";
import type { Place } from "../gear/nesting";
import { type Portion, withUnits } from "../gear/stacks";
import type { Thing } from "../gear/things";
import { remembered } from "../remembered";
import { type Band, bandFor, fits } from "../rulesets/ruleset";
import { type First, type Offer, offersOf } from "./offers";

export interface Lightening {
  /** A container stands for what is in it too. */
  readonly setDown: readonly Portion[];
  /** Where that gets the bearer: the goal, or a lighter band still. */
  readonly band: Band;
  readonly load: Fraction;
}

/** Past so many stacks that could not be kept, the rest go without being tried. */
const MOST_REFUSED = 64;

/** Prices are remembered by a thing's identity, so every trial is given the same one. */
const whenSetDown = remembered((thing: Thing): Thing => ({ ...thing, dropped: true }));

function loadWithout(rating: Rating, portions: readonly Portion[]): Fraction {
  const taken = new Map(portions.map(({ thing, units }) => [thing, units]));
  const left = rating.bearer.things.map((thing) => {
    const units = taken.get(thing);
    if (!units) return thing;
    return units === thing.units ? whenSetDown(thing) : withUnits(thing, thing.units - units);
  });
  return loadWith(rating, left);
}

/** As `fewest`, in a number of questions that depends on how far off the guess is, and not on `most`. */
function fewestNear(guess: number, most: number, isEnough: (count: number) => boolean): number {
  let [tooFew, enough] = [-1, most];
  for (let count = Math.min(guess, most - 1), step = 1; tooFew < count && count < enough; step *= 2) {
    if (isEnough(count)) [enough, count] = [count, count - step];
    else [tooFew, count] = [count, count + step];
  }
  return tooFew + 1 + fewest(enough - tooFew - 1, (more) => isEnough(tooFew + 1 + more));
}

/** Stacks that count in the same way, so that where one cannot be kept no heavier one can. */
function costGroupOf({ thing, place }: Offer, { rules, bearer, backpack }: Rating): string {
  const { swayed, pool } = rules.price(thing, !!bearer.carrier);
  const isPacked = place.root !== null && place.root.thing === backpack?.thing;
  const bag = place.spared && place.parent?.thing.id;
  return [pool && rules.pools.indexOf(pool), isPacked, bag, swayed && thing.kind, thing === backpack?.thing].join();
}

/** Keeps all that it can of the offers, dearest first. All of them together must reach the goal. */
function leastOf(rating: Rating, offers: readonly Offer[], goal: Band): Portion[] {
  const going = new Map<Place, number>();
  const goesWithContainer = ({ parent }: Place): boolean =>
    parent !== null && (going.get(parent) === parent.thing.units || goesWithContainer(parent));
  const lightestRefused = new Map<string, number>();
  const chosen: Portion[] = [];
  let over = rating.load.sub(goal.limit ?? 0).valueOf();
  const enough = (count: number, ...more: Portion[]) =>
    fits(loadWithout(rating, [...offers.slice(0, count), ...more, ...chosen]), goal);

  // By a count of offers, the relief that their lines promise.
  const reliefs = [0];
  for (const { each, units } of offers) reliefs.push((reliefs.at(-1) ?? 0) + each * units);

  function offersNeeded(most: number): number {
    const guess = fewest(most, (count) => (reliefs[count] ?? 0) >= over);
    const count = fewestNear(guess, most, enough);
    // Allowances put the guess out, and would put the next one out as far.
    if (count !== guess) over = reliefs[count] ?? 0;
    return count;
  }

  let [needed, refused] = [offersNeeded(offers.length), 0];
  for (const [index, offer] of [...offers.entries()].reverse()) {
    const { thing, place, each } = offer;
    if (index >= needed || goesWithContainer(place)) continue;
    const group = costGroupOf(offer, rating);
    let { units } = offer;
    if (refused < MOST_REFUSED && each < (lightestRefused.get(group) ?? Infinity)) {
      const withOnly = (some: number) => enough(index, { thing, units: some });
      if (withOnly(units - 1)) units = fewest(units - 1, withOnly);
      if (units === 0) {
        needed = offersNeeded(index);
        continue;
      }
      lightestRefused.set(group, each);
      refused++;
    }
    going.set(place, units);
    chosen.push({ thing, units });
    over -= each * units;
  }
  return chosen.reverse();
}

/** The bands that are lighter than the bearer's, the nearest first. */
export const lighterBands = ({ bands, band }: Rating): Band[] => bands.slice(0, bands.indexOf(band)).reverse();

/**
 * The least to set down to get into `goal`, one of the rating's bands. Null for a bearer who is there already, and if
 * nothing would do it.
 */
export function lighten(rating: Rating, first: First = "treasure", goal = lighterBands(rating)[0]): Lightening | null {
  if (!goal || fits(rating.load, goal)) return null;
  const offers = offersOf(rating, first);
  if (!fits(loadWithout(rating, offers), goal)) return null;
  const setDown = leastOf(rating, offers, goal);
  const load = loadWithout(rating, setDown);
  return { setDown, load, band: bandFor(load, rating.bands) };
}
