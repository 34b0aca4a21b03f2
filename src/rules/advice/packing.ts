import { assess, ifRated, type Rating } from "../assess";
import { exact, type Fraction } from "../exact";
import { isInUse, isMovable, type Portion, withUnits } from "../gear/stacks";
import type { Thing } from "../gear/things";

export interface Packing {
  readonly backpack: Thing;
  readonly pack: readonly Portion[];
  readonly saves: Fraction;
  readonly after: Rating;
}

/** Room is measured in six-hundredths of a unit, which quarters, thirds and the usual coins all fill evenly. */
const GRAINS = 600;

interface Candidate {
  readonly thing: Thing;
  /** For one unit. */
  readonly grains: number;
}

function candidates(rating: Rating, backpack: Thing): Candidate[] {
  const containers = new Set(rating.places.map(({ parent }) => parent));
  const loads = new Map(rating.lines.map(({ thing, load }) => [thing, load]));
  return rating.places
    .flatMap((place) => {
      const { thing } = place;
      const load = loads.get(thing);
      const { swayed, oneFree } = rating.rules.price(thing);
      // What may be free outside the backpack stays there. Clothes in a sack are not worn anyway.
      const better = swayed && !(oneFree && place.parent);
      const fixed = thing.purse || containers.has(place) || thing.kind === "backpack" || thing.kind === "comrade";
      const free = isMovable(thing) && !isInUse(thing, rating.bearer) && place.root?.thing !== backpack;
      if (!free || better || fixed || !load?.gt(0)) return [];
      return { thing, grains: load.mul(GRAINS).div(exact(thing.units)).ceil().valueOf() };
    })
    .sort((a, b) => b.grains - a.grains);
}

/** A bounded knapsack: the portions that come closest to filling the room without passing it. */
function fill(room: number, stacks: readonly Candidate[]): Portion[] {
  const lastAdded: (Candidate | undefined)[] = new Array(room + 1);
  const reached = (grains: number) => grains === 0 || lastAdded[grains] !== undefined;
  for (const stack of stacks) {
    if (reached(room)) break;
    const used = new Uint32Array(room + 1);
    for (let grains = stack.grains; grains <= room; grains++) {
      const before = used[grains - stack.grains] ?? 0;
      if (reached(grains) || !reached(grains - stack.grains) || before >= stack.thing.units) continue;
      lastAdded[grains] = stack;
      used[grains] = before + 1;
    }
  }
  const units = new Map<Thing, number>();
  let grains = lastAdded.findLastIndex(Boolean);
  for (let stack = lastAdded[grains]; stack; stack = lastAdded[grains]) {
    units.set(stack.thing, (units.get(stack.thing) ?? 0) + 1);
    grains -= stack.grains;
  }
  return [...units].map(([thing, count]) => ({ thing, units: count }));
}

/** The rating once these units of each stack are in the backpack. What stays outside keeps the stack's id. */
function packed(rating: Rating, backpack: Thing, moved: ReadonlyMap<string, number>): Rating | null {
  const things = rating.bearer.things.flatMap((thing) => {
    const units = moved.get(thing.id);
    if (!units) return thing;
    const inside = { ...withUnits(thing, units), id: `${thing.id}-packed`, containerId: backpack.id };
    return units === thing.units ? inside : [inside, withUnits(thing, thing.units - units)];
  });
  return ifRated(assess({ ...rating.bearer, things }, rating));
}

function fillOnce(rating: Rating): Portion[] {
  if (!rating.backpack) return [];
  const { thing, filled, holds } = rating.backpack;
  const room = holds.sub(filled).mul(GRAINS).floor().valueOf();
  return room > 0 ? fill(room, candidates(rating, thing)) : [];
}

/** What to move into the worn backpack's free room. Null if nothing would lower the load. */
export function bestPacking(rating: Rating): Packing | null {
  const backpack = rating.backpack?.thing;
  if (!backpack) return null;
  let [best, moved] = [rating, new Map<string, number>()];
  // What is in the backpack is rounded down, so filling it can leave room for more.
  for (let more = fillOnce(best); more.length > 0; more = fillOnce(best)) {
    const tried = new Map(moved);
    for (const { thing, units } of more) tried.set(thing.id, (tried.get(thing.id) ?? 0) + units);
    const after = packed(rating, backpack, tried);
    if (!after?.load.lt(best.load)) break;
    [best, moved] = [after, tried];
  }
  if (best === rating) return null;
  const pack = rating.bearer.things.flatMap((thing) => {
    const units = moved.get(thing.id);
    return units ? { thing, units } : [];
  });
  return { backpack, pack, saves: rating.load.sub(best.load), after: best };
}
