/** The input as numbers to search on. Its spaces are the members, in order, and then the containers that lighten a load. */
import { type Thing, withUnits } from "../gear/things";
import { assess, type Rating, ratingOrNull } from "../load/assess";
import type { LoadInput, Rules } from "../load/ruleset";
import { passengerLine } from "../travel/passengers";
import { type Container, fillableContainers, packArrivals } from "./containers";
import { type HeldPortion, HOARD, type Member, type PlannedMove, type ShareInput } from "./input";
import { type Handover, type Lot, toHeldPortion } from "./lots";
import { isCarriedOrDead, movableLots } from "./movable";
import { atAnyPace, limitsAt, type PaceLimits, paceLimitsOf } from "./pace-limits";
import { addLoad, containerSpace, loadOf, type Tally, talliesAfter, tallyOf, withoutLots } from "./tally";

/** Returns the same array if nothing changes. */
function thingsAfter(
  things: readonly Thing[],
  at: number,
  moves: readonly PlannedMove[],
  left: readonly HeldPortion[],
) {
  const given = new Map<Thing, number>();
  for (const { thing, units, from } of [...moves, ...left]) {
    if (from === at) given.set(thing, (given.get(thing) ?? 0) + units);
  }
  const received = moves.flatMap(({ thing, units, to, container }, place) =>
    to === at
      ? { ...withUnits(thing, units), id: `move ${place}`, equipped: false, containerId: container?.id ?? null }
      : [],
  );
  if (!given.size && !received.length) return things;
  return [...things.map((thing) => withUnits(thing, thing.units - (given.get(thing) ?? 0))), ...received];
}

/** Each member as the rules rate them once the moves are made, with what their passengers gain or lose. */
export function ratingsAfter(
  members: readonly Member[],
  moves: readonly PlannedMove[],
  left: readonly HeldPortion[],
): Rating[] {
  function inputAfter({ rating: { input, rules } }: Member, at: number): LoadInput {
    const changes = members.flatMap((passenger, place) => {
      const bearers = passenger.bearers.length;
      if (!passenger.bearers.includes(at)) return [];
      const lineFor = (carried: LoadInput) =>
        passengerLine({ ...carried, uuid: "", name: "", bodyCn: 0, bearers }, rules, input.carrier);
      const line = lineFor(inputAfter(passenger, place));
      return { ...line, load: line.load.sub(lineFor(passenger.rating.input).load) };
    });
    const things = thingsAfter(input.things, at, moves, left);
    const isSame = things === input.things && !changes.length;
    return isSame ? input : { ...input, things, passengers: [...input.passengers, ...changes] };
  }
  return members.map((member, at) => {
    const [{ rating }, input] = [member, inputAfter(member, at)];
    return (input !== rating.input && ratingOrNull(assess(input, rating))) || rating;
  });
}

export interface ShareModel {
  /** For each space. */
  readonly tallies: readonly Tally[];
  readonly paceLimits: readonly PaceLimits[];
  /** Those that are spaces come first, in the same order. */
  readonly containers: readonly Container[];
  /** How many of the spaces are members. */
  readonly members: number;
  readonly lots: readonly Lot[];
}

/** A passenger's things are rounded apart from the bearer's own, which can come to one step more in each pool. */
const passengerRounding = (lots: readonly Lot[], { pools }: Rules): number =>
  pools.reduce(
    (all, pool, at) => all + ("step" in pool && lots.some((lot) => lot.pool === at) ? pool.step.valueOf() : 0),
    0,
  );

/** The tallies once the GM's pins are carried out. A pinned thing may be more than its bearer should carry. */
function withPins(before: readonly Tally[], pinned: readonly Handover[], { members, rulebook }: ShareInput): Tally[] {
  const isOnPassenger = ({ to }: Handover) => Boolean(members[to]?.bearers.length);
  const tallies = talliesAfter(
    before,
    pinned.map((handover) => (isOnPassenger(handover) ? { ...handover, to: HOARD } : handover)),
  );
  function addToBearers(passenger: number, load: number): void {
    const bearers = members[passenger]?.bearers ?? [];
    for (const bearer of bearers) {
      const tally = tallies[bearer];
      if (members[bearer]?.bearers.length) addToBearers(bearer, load / bearers.length);
      else if (tally) tallies[bearer] = addLoad(tally, load / bearers.length);
    }
  }
  for (const { lot, to, units } of pinned) {
    const { each, isBundled, amount } = lot.onCarrier;
    addToBearers(to, (isBundled ? amount(units) : each * units) + passengerRounding([lot], rulebook.rules));
  }
  return tallies;
}

/** `pinned` is what the GM's pins hand over, which the model's tallies already include. */
export function buildModel(input: ShareInput): { model: ShareModel; pinned: Handover[] } {
  const { members, pins, packs } = input;
  const { rules } = input.rulebook;
  const all = members.flatMap(({ rating, dead }, at) => (dead || !packs ? [] : fillableContainers(rating, at, input)));
  const lightening = all.filter(({ loadWhenFilled }) => loadWhenFilled === 0);
  const offered = movableLots(input, all, new Map(lightening.map(({ thing }, at) => [thing, members.length + at])));
  const mayGo = new Set(offered.map(({ thing }) => thing));
  const containers = [
    ...lightening,
    ...all.filter(({ loadWhenFilled, thing }) => loadWhenFilled !== 0 && !mayGo.has(thing)),
  ];
  const lots = offered.filter(({ thing }) => !pins.has(thing));

  // Whoever carries a body is relieved of its gear, whether that is taken or left.
  const deadGear = offered.flatMap((lot) => (members[lot.holder]?.dead ? toHeldPortion(lot) : []));
  const ratings = ratingsAfter(members, [], deadGear);
  const unpinned = members.map((member, at) => {
    if (isCarriedOrDead(member)) return containerSpace(0, rules).tally;
    const borne = offered.filter(({ from, holder }) => from === at && holder !== at);
    return addLoad(tallyOf(ratings[at] ?? member.rating), passengerRounding(borne, rules));
  });
  const start = [...unpinned, ...lightening.map(({ space }) => space.tally)];
  const wanted = offered.flatMap((lot) => {
    const to = pins.get(lot.thing);
    return to === undefined ? [] : { lot, to, units: lot.units };
  });
  const pinned = packArrivals(wanted, start, lightening, members.length);
  const tallies = withPins(start, pinned, input);

  const [least, own] = [lots, lots.filter(({ mayStay }) => mayStay)].map((gone) =>
    withoutLots(tallies, gone).map(loadOf),
  );
  const paceLimits = [
    ...members.map((member, at) =>
      isCarriedOrDead(member)
        ? atAnyPace(0)
        : paceLimitsOf(member, { least: least?.[at] ?? 0, own: own?.[at] ?? 0 }, input),
    ),
    ...lightening.map(({ space }) => atAnyPace(space.limit)),
  ];
  return { model: { tallies, paceLimits, containers, members: members.length, lots }, pinned };
}

/**
 * A bag of holding that gains weight as it fills becomes a space, if its bearer can keep this pace when it is full.
 * Null if there is no such bag.
 */
export function withBagsFilled(model: ShareModel, pace: number): ShareModel | null {
  const { members, lots } = model;
  const limits = limitsAt(model.paceLimits, pace);
  const [tallies, bare] = [[...model.tallies], withoutLots(model.tallies, lots)];
  const spaces = model.tallies.length - members;
  const bags = model.containers.slice(spaces).filter(({ member, loadWhenFilled }) => {
    const [tally, least] = [tallies[member], bare[member]];
    if (loadWhenFilled === null || !tally || !least || tally.room < Infinity) return false;
    if (loadOf(addLoad(least, loadWhenFilled)) > (limits[member] ?? 0)) return false;
    [tallies[member], bare[member]] = [addLoad(tally, loadWhenFilled), addLoad(least, loadWhenFilled)];
    return true;
  });
  if (!bags.length) return null;
  return {
    ...model,
    tallies: [...tallies, ...bags.map(({ space }) => space.tally)],
    paceLimits: [...model.paceLimits, ...bags.map(({ space }) => atAnyPace(space.limit))],
    containers: [...new Set([...model.containers.slice(0, spaces), ...bags, ...model.containers])],
  };
}
