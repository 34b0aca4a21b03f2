import { loadWith, type Rating } from "../assess";
import { exact, type Fraction } from "../exact";
import { isInUse, isMovable, type Portion, withUnits } from "../gear/stacks";
import type { Thing } from "../gear/things";

export interface Packing {
  readonly backpack: Thing;
  readonly pack: readonly Portion[];
  readonly saves: Fraction;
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

/** What to move into the worn backpack's free room. Null if nothing would lower the load. */
export function bestPacking(rating: Rating): Packing | null {
  if (!rating.backpack) return null;
  const { thing: backpack, filled, holds } = rating.backpack;
  const room = holds.sub(filled).mul(GRAINS).floor().valueOf();
  if (room <= 0) return null;

  const pack = fill(room, candidates(rating, backpack));
  const moved = new Map(pack.map(({ thing, units }) => [thing, units]));
  const after = rating.bearer.things.flatMap((thing) => {
    const units = moved.get(thing);
    if (!units) return thing;
    const packed = { ...withUnits(thing, units), containerId: backpack.id };
    return units === thing.units ? packed : [packed, withUnits(thing, thing.units - units)];
  });
  const saves = rating.load.sub(loadWith(rating, after));
  return saves.gt(0) ? { backpack, pack, saves } : null;
}
