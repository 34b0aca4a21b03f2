/** The containers that a plan may fill. */

import type { Fraction } from "../exact";
import { fullnessById, roomIn } from "../gear/fullness";
import type { Kind } from "../gear/kinds";
import { nest } from "../gear/nesting";
import { defaultThing, type Thing } from "../gear/things";
import type { Rating } from "../load/assess";
import type { Weighing } from "../load/ruleset";
import type { ShareInput } from "./input";
import type { Handover } from "./lots";
import { add, NO_LIMIT, roomFor, type Space, spaceInside, type Tally } from "./tally";

export interface Container {
  readonly member: number;
  readonly thing: Thing;
  readonly space: Space;
  /** What filling it adds to its bearer's load, where that is less than the contents weigh. Null where it is not. */
  readonly toll: number | null;
}

/** By the rules' own weighing, and before any rounding up. */
function tollOf(bag: Thing, room: Fraction, rating: Rating): number {
  const { input: bearer, rules } = rating;
  const things = [...bearer.things, { ...defaultThing("gear"), id: "filling", typedCn: room, containerId: bag.id }];
  const unrounded = ({ load, roundedUp }: Weighing) => load.sub(roundedUp ?? 0);
  return Math.max(
    0,
    unrounded(rules.weigh({ ...bearer, things }, nest(things).places))
      .sub(unrounded(rating))
      .valueOf(),
  );
}

/** Made for one thing, and no place for treasure. */
const SPECIAL: readonly Kind[] = ["quiver", "water", "oil", "potion"];

/** A container inside another shares that one's room, so it is left alone unless it is weightless. */
export function containersOf(rating: Rating, member: number, { anyThingHolds }: ShareInput): Container[] {
  const { places, backpack, rules } = rating;
  return places.flatMap(({ thing, exemptReason: spared, parent }): Container | [] => {
    if (spared || thing.count.lt(1) || !(thing.container || anyThingHolds) || SPECIAL.includes(thing.kind)) return [];
    if (thing === backpack?.thing) {
      const space = spaceInside(NO_LIMIT, rules, backpack);
      return backpack.filled.gt(backpack.holds) ? [] : { member, thing, space, toll: 0 };
    }
    if (fullnessById(places).get(thing.id)?.over.gt(0)) return [];
    const room = roomIn(thing, places);
    const inside = () => spaceInside(room?.valueOf() ?? NO_LIMIT, rules);
    if (thing.weightless) return { member, thing, space: inside(), toll: room ? tollOf(thing, room, rating) : 0 };
    return room && !parent ? { member, thing, space: inside(), toll: null } : [];
  });
}

/**
 * Puts what would arrive loose into its taker's containers, as far as they have room. That never adds to a load.
 * `tallies` are the spaces' with the handovers made.
 */
export function stowed(
  handovers: readonly Handover[],
  tallies: readonly Tally[],
  containers: readonly Container[],
  members: number,
): Handover[] {
  const open = containers.map(({ member, space, toll }, at) => ({
    member,
    lightens: toll !== null,
    to: members + at,
    limit: space.limit,
    tally: tallies[members + at] ?? space.tally,
  }));
  return handovers.flatMap((handover) => {
    const { lot } = handover;
    // Outside a container it may be worn for nothing.
    if (lot.slot || lot.thing.container) return handover;
    let rest = handover.units;
    const rooms = open
      .filter(({ member, to }) => member === handover.to && to !== lot.from)
      .map((container) => ({ container, units: roomFor(container.tally, lot, rest, false, container.limit) }))
      .sort((a, b) => Number(b.container.lightens) - Number(a.container.lightens) || b.units - a.units);
    const packed = rooms.flatMap(({ container, units: most }) => {
      const units = Math.min(rest, most);
      container.tally = add(container.tally, lot, units, false);
      rest -= units;
      return units ? { lot, to: container.to, units } : [];
    });
    return rest ? [...packed, { ...handover, units: rest }] : packed;
  });
}
