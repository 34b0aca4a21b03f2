/** Shares out lots whose units all weigh the same, as coins do. That needs only counting, and no search. */
import { memoize } from "../memoize";
import { type Handover, heaviestFirst, type Lot, NO_POOL } from "./lots";
import { addLot, EPSILON, loadOf, type Space, unitsThatFit } from "./tally";

/** Equal for lots whose units cost the same in every space. Blank for a lot that must be placed by itself. */
const unitKey = memoize(({ each, pool, wearBit, cn, onCarrier, isBundled }: Lot): string =>
  wearBit || isBundled || !each
    ? ""
    : [pool, each, cn, onCarrier.each].map((figure) => Math.round(figure / EPSILON)).join(),
);

/** The bulk is the lots with the commonest weight of unit, usually coins. The pieces are the rest, heaviest unit first. */
export function splitBulkFromPieces(lots: readonly Lot[]): [bulk: Lot[], pieces: Lot[]] {
  const sizes = lots.map(unitKey);
  const units = new Map<string | undefined, number>();
  for (const [at, lot] of lots.entries()) if (sizes[at]) units.set(sizes[at], (units.get(sizes[at]) ?? 0) + lot.units);
  const commonest = [...units].sort((a, b) => b[1] - a[1])[0]?.[0];
  const pieces = lots.filter((_, at) => sizes[at] !== commonest).sort((a, b) => b.each - a.each || a.units - b.units);
  return [lots.filter((_, at) => sizes[at] === commonest), pieces];
}

/** How many units one space can take, in its overfull backpack and loose. */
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
/** Enough to try them all for three members. */
const MOST_COMBINATIONS = 27;

const unitsInSplit = ({ packed, loose }: Split): number => packed + loose;

/**
 * The ways to split one member's units between backpack and person, the roomiest last. Taking a coin or two out of the
 * backpack may round its load down a step, which makes room for a dozen on the person.
 */
function possibleSplits({ tally, limit }: Space, sample: Lot, packed: number, all: number): Split[] {
  const inPack: Lot = { ...sample, kept: "packed" };
  const splits: Split[] = [];
  for (let tries = packed && sample.pool !== NO_POOL ? MOST_STEPS : 0, most = limit; tries >= 0; tries--) {
    const kept = unitsThatFit(tally, inPack, packed, true, most);
    const filled = addLot(tally, inPack, kept, true);
    const split = { packed: kept, loose: unitsThatFit(filled, sample, all, false, limit) };
    if (splits.every((other) => other.loose < split.loose && unitsInSplit(other) <= unitsInSplit(split)))
      splits.push(split);
    most = loadOf(filled) - EPSILON;
  }
  return splits;
}

/** One split for each member, beginning with those that move least. */
const combinations = (splits: readonly Split[][]): Split[][] =>
  splits.reduce<Split[][]>(
    (mixes, ways) => ways.flatMap((way) => mixes.map((mix) => [...mix, way])).slice(0, MOST_COMBINATIONS),
    [[]],
  );

function fillRooms(rooms: readonly Room[], lots: readonly Lot[]): Handover[] | null {
  const handovers: Handover[] = [];

  /** Hands units to whoever has the most space, and returns how many are left. */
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

  /** Owners keep their smallest stacks, so that few stacks move. Returns the rest, largest first. */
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

function unitsOwned(bulk: readonly Lot[]) {
  const owned = { packed: new Map<number, number>(), loose: new Map<number, number>(), all: 0 };
  for (const { from, kept, units } of bulk) {
    const counts = kept === "packed" ? owned.packed : owned.loose;
    counts.set(from, (counts.get(from) ?? 0) + units);
    owned.all += units;
  }
  return owned;
}

/** Makes a function that spreads the bulk over some spaces, or gives null if it does not fit. */
export function bulkSpreader(bulk: readonly Lot[]): (spaces: readonly Space[]) => Handover[] | null {
  const lots = bulk.toSorted(heaviestFirst);
  const [sample] = lots;
  if (!sample) return () => [];
  const { all, ...owned } = unitsOwned(lots);
  const holdsAll = (mix: readonly Split[]) => mix.reduce((units, split) => units + unitsInSplit(split), 0) >= all;

  return (spaces) => {
    const splits = spaces.map((space, index) => possibleSplits(space, sample, owned.packed.get(index) ?? 0, all));
    const roomiest = splits.flatMap((ways) => ways.slice(-1));
    if (!holdsAll(roomiest)) return null;
    for (const mix of [...combinations(splits).filter(holdsAll), roomiest]) {
      const rooms = mix.map((split, index) => ({ ...split, index, waiting: owned.loose.get(index) ?? 0 }));
      const handovers = fillRooms(rooms, lots);
      if (handovers) return handovers;
    }
    return null;
  };
}
