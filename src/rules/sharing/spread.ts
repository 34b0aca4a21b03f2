import { type Handover, heaviestFirst, isPooled, type Lot } from "./lots";
import { add, DUST, loadOf, roomFor, type Space } from "./tally";

/** In units. */
interface Room {
  readonly index: number;
  packed: number;
  loose: number;
  /** Their own loose units that have yet to be given a place. */
  waiting: number;
}

type Split = Pick<Room, "packed" | "loose">;

/** How many of a pool's steps are tried. Rounding soon repeats itself. */
const MOST_STEPS = 4;
/** Every mix for three members. */
const MOST_MIXES = 27;

const sizeOf = ({ packed, loose }: Split): number => packed + loose;

/**
 * The ways for one member to carry, none less roomy than the last. The first keeps most in the backpack. The others make
 * it a step lighter, since its last step may hold only a coin or two, which on the person would hold a dozen.
 */
function splitsOn({ tally, limit }: Space, grain: Lot, packed: number, all: number): Split[] {
  const inPack: Lot = { ...grain, kept: "packed" };
  const splits: Split[] = [];
  for (let tries = packed && isPooled(grain) ? MOST_STEPS : 0, most = limit; tries >= 0; tries--) {
    const kept = roomFor(tally, inPack, packed, true, most);
    const filled = add(tally, inPack, kept, true);
    const split = { packed: kept, loose: roomFor(filled, grain, all, false, limit) };
    if (splits.every((other) => other.loose < split.loose && sizeOf(other) <= sizeOf(split))) splits.push(split);
    most = loadOf(filled) - DUST;
  }
  return splits;
}

/** One split for each member, beginning with those that move least. */
const mixesOf = (splits: readonly Split[][]): Split[][] =>
  splits.reduce<Split[][]>(
    (mixes, ways) => ways.flatMap((way) => mixes.map((mix) => [...mix, way])).slice(0, MOST_MIXES),
    [[]],
  );

function fill(rooms: readonly Room[], lots: readonly Lot[]): Handover[] | null {
  const handovers: Handover[] = [];

  /** Hands units to whoever has the most space, and tells how many are left. */
  function hand(lot: Lot, units: number, space: (room: Room) => number): number {
    let left = units;
    while (left > 0) {
      const others = rooms.filter((room) => room.index !== lot.from && space(room) > 0);
      if (!others.length) break;
      const room = others.reduce((most, other) => (space(other) > space(most) ? other : most));
      const taken = Math.min(left, space(room));
      handovers.push({ lot, to: room.index, units: taken });
      room.loose -= taken;
      left -= taken;
    }
    return left;
  }

  /** Owners keep their smallest stacks, so that few stacks move. Gives the rest, largest first. */
  function surplus(kept: "packed" | "loose"): [Lot, number][] {
    const over: [Lot, number][] = [];
    for (const lot of lots.toReversed()) {
      if (lot.kept !== kept) continue;
      const home = rooms[lot.from];
      const stays = Math.min(lot.units, home?.[kept] ?? 0);
      if (home) home[kept] -= stays;
      if (stays < lot.units) over.push([lot, lot.units - stays]);
    }
    return over.reverse();
  }

  const unclaimed = ({ loose, waiting }: Room) => loose - waiting;
  const any = ({ loose }: Room) => loose;
  // What leaves a backpack cannot stay with its owner, so it has the first pick of the others' room.
  if (surplus("packed").some(([lot, units]) => hand(lot, hand(lot, units, unclaimed), any) > 0)) return null;
  return surplus("loose").some(([lot, units]) => hand(lot, units, any) > 0) ? null : handovers;
}

function unitsOwned(grains: readonly Lot[]) {
  const owned = { packed: new Map<number, number>(), loose: new Map<number, number>(), all: 0 };
  for (const { from, kept, units } of grains) {
    const counts = kept === "packed" ? owned.packed : owned.loose;
    counts.set(from, (counts.get(from) ?? 0) + units);
    owned.all += units;
  }
  return owned;
}

/** Prepares to count how many units of these grains there is room for, at most. */
export function grainCounter(grains: readonly Lot[]): (spaces: readonly Space[]) => number {
  const [[grain], { packed, all }] = [grains, unitsOwned(grains)];
  if (!grain) return () => 0;
  const roomIn = (space: Space, index: number) => splitsOn(space, grain, packed.get(index) ?? 0, all).map(sizeOf);
  return (spaces) => spaces.reduce((units, space, index) => units + Math.max(...roomIn(space, index)), 0);
}

/** Prepares to share out lots whose units all weigh the same, as coins do. That takes counting, and no search. */
export function spreader(grains: readonly Lot[]): (spaces: readonly Space[]) => Handover[] | null {
  const lots = grains.toSorted(heaviestFirst);
  const [grain] = lots;
  if (!grain) return () => [];
  const { all, ...owned } = unitsOwned(lots);
  const holdsAll = (mix: readonly Split[]) => mix.reduce((units, split) => units + sizeOf(split), 0) >= all;

  return (spaces) => {
    const splits = spaces.map((space, index) => splitsOn(space, grain, owned.packed.get(index) ?? 0, all));
    const roomiest = splits.flatMap((ways) => ways.slice(-1));
    if (!holdsAll(roomiest)) return null;
    for (const mix of [...mixesOf(splits).filter(holdsAll), roomiest]) {
      const rooms = mix.map((split, index) => ({ ...split, index, waiting: owned.loose.get(index) ?? 0 }));
      const handovers = fill(rooms, lots);
      if (handovers) return handovers;
    }
    return null;
  };
}
