/** What a party burns for light while it explores. */

import { TURN } from "../fatigue";
import { isSetDown, nest, type PlacedThing } from "../gear/nesting";
import type { Thing } from "../gear/things";
import type { ProvisionSource } from "./provisions";

/** In the order in which they are used. */
const TURNS_OF = { torch: 6, oil: 24, candle: 6 };
const FUELS = Object.keys(TURNS_OF);

/** Something that has been lit, and so is no longer among anybody's gear. */
export interface Flame {
  /** The world time at which it goes out. */
  readonly until: number;
  readonly isLantern: boolean;
}

export interface FuelStack<Who> {
  readonly from: Who;
  readonly place: PlacedThing;
  readonly fuel: keyof typeof TURNS_OF;
  readonly pieces: number;
}

interface LightStock<Who> {
  readonly stacks: readonly FuelStack<Who>[];
  readonly lanterns: number;
}

/** Holy water and acid are of the kind `oil` too. */
export function fuelOf({ kind, entry }: Thing): keyof typeof TURNS_OF | null {
  if (kind === "torch") return kind;
  if (entry === "oil-flask") return "oil";
  return entry === "candle" ? entry : null;
}

/** What is in hand comes first, and so does oil if a lantern is. Without a lantern, oil gives no light. */
export function lightStock<Who>(sources: readonly Pick<ProvisionSource<Who>, "who" | "things">[]): LightStock<Who> {
  const carried = sources.flatMap(({ who, things }) =>
    nest(things).places.flatMap((place) => (isSetDown(place) ? [] : { from: who, place })),
  );
  const lanterns = carried
    .map(({ place }) => place.thing)
    .filter(({ kind, count }) => kind === "lantern" && count.gte(1));
  const stacks = carried.flatMap(({ from, place }): FuelStack<Who> | [] => {
    const { thing } = place;
    const [fuel, pieces] = [fuelOf(thing), thing.count.floor().valueOf()];
    const isUsable = pieces > 0 && !thing.keep && !thing.isSuspect && (fuel !== "oil" || lanterns.length > 0);
    return fuel && isUsable ? { from, place, fuel, pieces } : [];
  });
  const isInHand = ({ fuel, place }: FuelStack<Who>) =>
    fuel === "oil" ? lanterns.some(({ equipped }) => equipped) : place.thing.equipped;
  const rank = (stack: FuelStack<Who>) => FUELS.indexOf(stack.fuel) + (isInHand(stack) ? 0 : FUELS.length);
  return {
    stacks: stacks.sort((a, b) => rank(a) - rank(b)),
    lanterns: lanterns.reduce((all, { count }) => all + count.floor().valueOf(), 0),
  };
}

/** Rounded, so that a few rounds of combat do not cost a turn. Capped, in case the clock has been set back. */
const turnsLeft = ({ until }: Flame, now: number): number =>
  Math.max(0, Math.min(TURNS_OF.oil, Math.round((until - now) / TURN)));

/** Lights what is needed for `wanted` lights to burn in the turn that begins `now`. */
export function planLighting<Who>(
  { stacks, lanterns }: LightStock<Who>,
  before: readonly Flame[],
  wanted: number,
  now: number,
): { flames: Flame[]; lit: FuelStack<Who>[]; left: LightStock<Who> } {
  const flames = before.filter((flame) => turnsLeft(flame, now) > 0);
  const lit: FuelStack<Who>[] = [];
  const left = stacks.flatMap((stack) => {
    const isLantern = stack.fuel === "oil";
    const room = isLantern ? lanterns - flames.filter((flame) => flame.isLantern).length : Infinity;
    const pieces = Math.max(0, Math.min(stack.pieces, wanted - flames.length, room));
    if (pieces > 0) lit.push({ ...stack, pieces });
    flames.push(...Array.from({ length: pieces }, () => ({ until: now + TURNS_OF[stack.fuel] * TURN, isLantern })));
    return pieces < stack.pieces ? { ...stack, pieces: stack.pieces - pieces } : [];
  });
  return { flames, lit, left: { stacks: left, lanterns } };
}

/** Nobody plans further ahead, and it bounds the work for a huge stack. */
export const MOST_TURNS_OF_LIGHT = 1200;

/** The turns from `now` until the last light goes out. */
export function turnsOfLight<Who>(
  stock: LightStock<Who>,
  burning: readonly Flame[],
  wanted: number,
  now: number,
): number {
  let [turns, next] = [0, planLighting(stock, burning, wanted, now)];
  while (next.flames.length > 0 && turns < MOST_TURNS_OF_LIGHT) {
    const time = now + turns * TURN;
    turns += Math.min(...next.flames.map((flame) => turnsLeft(flame, time)));
    next = planLighting(next.left, next.flames, wanted, now + turns * TURN);
  }
  return Math.min(turns, MOST_TURNS_OF_LIGHT);
}
