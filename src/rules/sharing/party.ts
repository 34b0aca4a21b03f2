/** The terms as numbers. A space is where a load can be: first each member, and then the containers that lighten one. */
import type { Rules } from "../load/ruleset";
import { ratedAfter } from "./after";
import { type Container, containersOf, stowed } from "./containers";
import { HOARD, type ShareInput } from "./input";
import { type Handover, heldIn, type Lot } from "./lots";
import { isAboard, lotsOffered } from "./offered";
import { atAnyPace, limitsAt, type PaceLimits, paceLimitsOf } from "./pace-limits";
import { burdened, loadOf, spaceInside, stripped, type Tally, talliesAfter, tallyOf } from "./tally";

export interface Party {
  /** For each space. */
  readonly held: readonly Tally[];
  readonly paceLimits: readonly PaceLimits[];
  /** In the order of their spaces, and then those that have none. */
  readonly containers: readonly Container[];
  /** How many of the spaces are members. */
  readonly members: number;
  readonly lots: readonly Lot[];
}

/** A passenger's things are rounded apart from the bearer's own, which can come to one step more in each pool. */
const roundingOf = (lots: readonly Lot[], { pools }: Rules): number =>
  pools.reduce(
    (all, pool, at) => all + ("step" in pool && lots.some((lot) => lot.pool === at) ? pool.step.valueOf() : 0),
    0,
  );

/** The tallies once the GM's pins are carried out. A pinned thing may be more than its bearer should carry. */
function withPins(held: readonly Tally[], pinned: readonly Handover[], { members, rulebook }: ShareInput): Tally[] {
  const isOnPassenger = ({ to }: Handover) => Boolean(members[to]?.bearers.length);
  const tallies = talliesAfter(
    held,
    pinned.map((handover) => (isOnPassenger(handover) ? { ...handover, to: HOARD } : handover)),
  );
  function bear(passenger: number, load: number): void {
    const bearers = members[passenger]?.bearers ?? [];
    for (const bearer of bearers) {
      const tally = tallies[bearer];
      if (members[bearer]?.bearers.length) bear(bearer, load / bearers.length);
      else if (tally) tallies[bearer] = burdened(tally, load / bearers.length);
    }
  }
  for (const { lot, to, units } of pinned) bear(to, lot.onCarrier.each * units + roundingOf([lot], rulebook.rules));
  return tallies;
}

/** The party, and what the pins hand over before anything is planned. */
export function partyOf(terms: ShareInput): { party: Party; pinned: Handover[] } {
  const { members, pins, packs } = terms;
  const { rules } = terms.rulebook;
  const all = members.flatMap(({ rating, dead }, at) => (dead || !packs ? [] : containersOf(rating, at, terms)));
  const lightening = all.filter(({ toll }) => toll === 0);
  const offered = lotsOffered(terms, all, new Map(lightening.map(({ thing }, at) => [thing, members.length + at])));
  const mayGo = new Set(offered.map(({ thing }) => thing));
  const containers = [...lightening, ...all.filter(({ toll, thing }) => toll !== 0 && !mayGo.has(thing))];
  const lots = offered.filter(({ thing }) => !pins.has(thing));

  // Whoever bears a body is rid of its gear, whether that is taken or left.
  const spoils = offered.flatMap((lot) => (members[lot.holder]?.dead ? heldIn(lot) : []));
  const ratings = ratedAfter(members, [], spoils);
  const unpinned = members.map((member, at) => {
    if (isAboard(member)) return spaceInside(0, rules).tally;
    const borne = offered.filter(({ from, holder }) => from === at && holder !== at);
    return burdened(tallyOf(ratings[at] ?? member.rating), roundingOf(borne, rules));
  });
  const start = [...unpinned, ...lightening.map(({ space }) => space.tally)];
  const wanted = offered.flatMap((lot) => {
    const to = pins.get(lot.thing);
    return to === undefined ? [] : { lot, to, units: lot.units };
  });
  const pinned = stowed(wanted, start, lightening, members.length);
  const held = withPins(start, pinned, terms);

  const [least, own] = [lots, lots.filter(({ mayStay }) => mayStay)].map((gone) => stripped(held, gone).map(loadOf));
  const paceLimits = [
    ...members.map((member, at) =>
      isAboard(member) ? atAnyPace(0) : paceLimitsOf(member, { least: least?.[at] ?? 0, own: own?.[at] ?? 0 }, terms),
    ),
    ...lightening.map(({ space }) => atAnyPace(space.limit)),
  ];
  return { party: { held, paceLimits, containers, members: members.length, lots }, pinned };
}

/**
 * A bag that lightens only what is beyond some weight becomes a space if its bearer can keep this pace with that weight.
 * Null if there is no such bag.
 */
export function withBagsFilled(party: Party, pace: number): Party | null {
  const { members, lots } = party;
  const limits = limitsAt(party.paceLimits, pace);
  const [held, bare] = [[...party.held], stripped(party.held, lots)];
  const spaces = party.held.length - members;
  const bags = party.containers.slice(spaces).filter(({ member, toll }) => {
    const [tally, least] = [held[member], bare[member]];
    if (toll === null || !tally || !least || tally.footing.free) return false;
    if (loadOf(burdened(least, toll)) > (limits[member] ?? 0)) return false;
    [held[member], bare[member]] = [burdened(tally, toll), burdened(least, toll)];
    return true;
  });
  if (!bags.length) return null;
  return {
    ...party,
    held: [...held, ...bags.map(({ space }) => space.tally)],
    paceLimits: [...party.paceLimits, ...bags.map(({ space }) => atAnyPace(space.limit))],
    containers: [...new Set([...party.containers.slice(0, spaces), ...bags, ...party.containers])],
  };
}
