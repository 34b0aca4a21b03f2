/** What Pack the backpack puts in, and what it leaves to hand. */
import { assess, ifRated, type Rating } from "../assess";
import { exact } from "../exact";
import { isAmmunition, KINDS, type Kind } from "../gear/kinds";
import type { Place } from "../gear/nesting";
import { isMovable, type Portion, withUnits } from "../gear/stacks";
import type { Thing } from "../gear/things";
import type { Bearer } from "../rulesets/ruleset";

export interface Packing {
  readonly backpack: Thing;
  readonly pack: readonly Portion[];
  /** An estimate, for comparing packings. What is shown comes from a forecast. */
  readonly after: Rating;
}

/** The most units of a stack that may be packed. */
export type Limit = (thing: Thing) => number;

const BODY_ARMOUR: readonly Kind[] = ["light-armour", "medium-armour", "heavy-armour"];
const HAND_WEAPONS: readonly Kind[] = ["dagger", "small-weapon", "weapon", "staff"];
const SUPPLIES: readonly Kind[] = ["food", "rope", "torch", "oil", "lantern", "tools", "cloak", "cold-clothes"];

export const isWeapon = (thing: Thing): boolean =>
  HAND_WEAPONS.includes(thing.kind) || thing.kind === "dart" || KINDS[thing.kind].shoots || isAmmunition(thing);

const isSupply = ({ kind, treasure }: Thing): boolean =>
  treasure || SUPPLIES.includes(kind) || KINDS[kind].oneWorn === true;

/** In the order in which they are packed. */
const GROUPS: readonly ((thing: Thing) => boolean)[] = [
  (thing) => !isWeapon(thing) && isSupply(thing),
  (thing) => !isWeapon(thing) && !isSupply(thing),
  isWeapon,
];

/** A character keeps one thing in each role outside the backpack. */
function roleOf({ thing: { kind }, parent }: Place, { equips }: Bearer): string | null {
  if (BODY_ARMOUR.includes(kind)) return "armour";
  if (HAND_WEAPONS.includes(kind)) return "hand weapon";
  if (KINDS[kind].shoots) return "missile weapon";
  if (kind === "shield" || kind === "helmet" || kind === "lantern") return kind;
  const isWorn = KINDS[kind].oneWorn || (kind === "cloak" && !equips);
  return isWorn && !parent ? kind : null;
}

/** For each role, what is equipped. Failing that, what is in no container, and then the costliest and the heaviest. */
function keptToHand(places: readonly Place[], { bearer, rules }: Rating): Thing[] {
  const costOf = (thing: Thing) => rules.price(thing).line.load.valueOf() / thing.count.valueOf();
  const ranked = places
    .filter((place) => roleOf(place, bearer))
    .sort(
      (a, b) =>
        Number(a.thing.equipped) - Number(b.thing.equipped) ||
        Number(!a.parent) - Number(!b.parent) ||
        costOf(a.thing) - costOf(b.thing) ||
        a.thing.cn.compare(b.thing.cn),
    );
  return [...new Map(ranked.map((place) => [roleOf(place, bearer), place.thing])).values()];
}

function spareThings(rating: Rating, backpack: Thing, limit: Limit): Portion[] {
  const containers = new Set(rating.places.map(({ parent }) => parent));
  const outside = rating.places.filter(
    ({ thing, root, spared }) => !spared && root?.thing !== backpack && thing.count.gt(0),
  );
  const toHand = keptToHand(outside, rating);
  const shoots = toHand.some(({ kind }) => KINDS[kind].shoots);
  return outside.flatMap((place) => {
    const { thing } = place;
    const inUse = thing.equipped || rating.bearer.aids.includes(thing.id) || (shoots && isAmmunition(thing));
    const fixed = thing.purse || containers.has(place) || thing.kind === "backpack" || thing.kind === "comrade";
    if (inUse || fixed || !isMovable(thing)) return [];
    return { thing, units: Math.min(limit(thing), thing.units - Number(toHand.includes(thing))) };
  });
}

/** Room is measured in six-hundredths of a unit, which quarters, thirds and the usual coins all fill evenly. */
const GRAINS = 600;

/** A portion that can go in up to `times` times, and takes up `grains` each time. */
interface Candidate extends Portion {
  readonly times: number;
  readonly grains: number;
}

function candidateOf({ thing, units }: Portion, times: number, { rules }: Rating): Candidate {
  const load = rules.price(thing).line.load.mul(exact(units)).div(exact(thing.units));
  return { thing, units, times, grains: load.mul(GRAINS).ceil().valueOf() };
}

/** A bounded knapsack: the portions that come closest to filling the room without passing it. */
function fill(room: number, candidates: readonly Candidate[]): Portion[] {
  const lastAdded: (Candidate | undefined)[] = new Array(room + 1);
  const reached = (grains: number) => grains === 0 || lastAdded[grains] !== undefined;
  // Once a stack adds no new total, neither can the others of its size.
  let uselessSize = 0;
  for (const stack of candidates.filter(({ grains }) => grains > 0).sort((a, b) => b.grains - a.grains)) {
    if (reached(room)) break;
    if (stack.grains === uselessSize) continue;
    uselessSize = stack.grains;
    const used = new Uint32Array(room + 1);
    for (let grains = stack.grains; grains <= room; grains++) {
      const before = used[grains - stack.grains] ?? 0;
      if (reached(grains) || !reached(grains - stack.grains) || before >= stack.times) continue;
      lastAdded[grains] = stack;
      used[grains] = before + 1;
      uselessSize = 0;
    }
  }
  const portions: Portion[] = [];
  let grains = lastAdded.findLastIndex(Boolean);
  for (let stack = lastAdded[grains]; stack; stack = lastAdded[grains]) {
    portions.push(stack);
    grains -= stack.grains;
  }
  return portions;
}

/** How many units of each stack have been chosen so far, and the rating with those in the backpack. */
interface Draft {
  readonly moved: ReadonlyMap<Thing, number>;
  readonly after: Rating;
}

/** Null unless adding these lowers the load, and leaves the backpack no fuller than it may be. */
function adding(portions: readonly Portion[], draft: Draft, rating: Rating, backpack: Thing): Draft | null {
  if (portions.length === 0) return null;
  const moved = new Map(draft.moved);
  for (const { thing, units } of portions) moved.set(thing, (moved.get(thing) ?? 0) + units);
  const things = rating.bearer.things.flatMap((thing) => {
    const units = moved.get(thing);
    if (!units) return thing;
    const inside = { ...withUnits(thing, units), id: `${thing.id}-packed`, containerId: backpack.id };
    return units === thing.units ? inside : [inside, withUnits(thing, thing.units - units)];
  });
  const after = ifRated(assess({ ...rating.bearer, things }, rating));
  return after?.load.lt(draft.after.load) && after.backpack?.filled.lte(after.backpack.holds) ? { moved, after } : null;
}

/** Fills the room that is left from these things. A stack is split only if that lowers the load further. */
function fillFrom(spare: readonly Portion[], draft: Draft, rating: Rating): Draft | null {
  if (!draft.after.backpack) return null;
  const { thing: backpack, filled, holds } = draft.after.backpack;
  const room = holds.sub(filled).mul(GRAINS).floor().valueOf();
  if (room <= 0) return null;
  const left = spare
    .map(({ thing, units }) => ({ thing, units: units - (draft.moved.get(thing) ?? 0) }))
    .filter(({ units }) => units > 0);
  const [whole = null, split = null] = [
    left.map((portion) => candidateOf(portion, 1, rating)),
    left.map(({ thing, units }) => candidateOf({ thing, units: 1 }, units, rating)),
  ].map((candidates) => adding(fill(room, candidates), draft, rating, backpack));
  return whole && !split?.after.load.lt(whole.after.load) ? whole : split;
}

/** What to move into the worn backpack's free room. Null if nothing would lower the load. */
export function bestPacking(rating: Rating, limit: Limit = ({ units }) => units): Packing | null {
  const backpack = rating.backpack?.thing;
  if (!backpack) return null;
  const spare = spareThings(rating, backpack, limit);
  const groups = GROUPS.map((belongs) => spare.filter(({ thing }) => belongs(thing)));
  const improved = (draft: Draft) =>
    groups.reduce<Draft | null>((found, group) => found ?? fillFrom(group, draft, rating), null);

  let best: Draft = { moved: new Map(), after: rating };
  // What is in the backpack is rounded down, so filling it can leave room for more.
  for (let next = improved(best); next; next = improved(best)) best = next;
  const { moved, after } = best;
  if (moved.size === 0) return null;
  const pack = [...moved].map(([thing, units]) => ({ thing, units }));
  return { backpack, pack, after };
}

export const lightensTier = ({ after }: Packing, { bands, tier }: Rating): boolean =>
  bands.findIndex((band) => band.tier === after.tier) < bands.findIndex((band) => band.tier === tier);
