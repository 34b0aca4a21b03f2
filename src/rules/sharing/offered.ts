/** The lots that a plan may move, and where each of them weighs now. */

import { isHaul } from "../gear/haul";
import type { PlacedThing } from "../gear/nesting";
import type { Thing } from "../gear/things";
import type { Container } from "./containers";
import type { Member, ShareInput } from "./input";
import { type Lot, lotOf, slotOf, weightOf } from "./lots";
import { movableInHoard, movableOn } from "./movable";

/** Carries nothing on their own feet. */
export const isAboard = ({ bearers, dead }: Member): boolean => dead || bearers.length > 0;

/** The one who bears the whole of a passenger's weight, on their own feet. */
function soleBearer({ bearers }: Member, members: readonly Member[]): number | undefined {
  const bearer = bearers.length === 1 ? members[bearers[0] ?? -1] : undefined;
  return bearer && !isAboard(bearer) ? bearers[0] : undefined;
}

interface Layout {
  readonly spaceOf: ReadonlyMap<Thing, number>;
  lotFor(thing: Thing): Lot;
}

function lotsOn(member: Member, holder: number, terms: ShareInput, { spaceOf, lotFor }: Layout): Lot[] {
  const { lines, backpack, rules } = member.rating;
  if (member.dead) {
    return movableInHoard(member.rating.input.things).map((thing) => ({
      ...lotFor(thing),
      holder,
    }));
  }
  const bearer = soleBearer(member, terms.members);
  const costs = new Map(lines.map(({ thing, load }) => [thing, load.valueOf()]));

  function whereKept(place: PlacedThing): Pick<Lot, "from" | "kept"> {
    for (let outer = place.parent; outer; outer = outer.parent) {
      const space = spaceOf.get(outer.thing);
      if (space !== undefined) return { from: space, kept: "loose" };
      if (outer.thing.weightless) return { from: holder, kept: "free" };
    }
    const isPacked = backpack && place.root?.thing === backpack.thing;
    return { from: holder, kept: isPacked ? (backpack.filled.gt(backpack.holds) ? "packed" : "free") : "loose" };
  }

  return movableOn(member, terms.gear).flatMap((place): Lot | [] => {
    const { thing } = place;
    const mayStay = terms.mayLeave && isHaul(place);
    const lot = { ...lotFor(thing), ...whereKept(place), holder, mayStay };
    const isLightened = (costs.get(thing) ?? 0) < weightOf(lot) - lot.each / lot.units / 2;
    if (isAboard(member) && lot.from === holder) {
      // What a passenger has weighs on the bearer, so that is whom moving it relieves.
      return bearer !== undefined && lot.kept === "loose" && !isLightened ? { ...lot, from: bearer } : [];
    }
    if (lot.from !== holder || lot.kept !== "loose" || !isLightened || !slotOf(thing, rules)) return lot;
    // One of them is worn.
    return lot.slot && lot.units > 1 ? { ...lot, units: lot.units - 1 } : [];
  });
}

/** `spaceOf` has the containers that are spaces. One that lightens a load stays with its bearer, to be filled. */
export function lotsOffered(terms: ShareInput, containers: readonly Container[], spaceOf: Layout["spaceOf"]): Lot[] {
  const { members, method, hoard, rulebook } = terms;
  const capacity = containers.find(({ thing }) => thing.capacity)?.thing.capacity;
  const lotFor = (thing: Thing) => lotOf(thing, rulebook.rules, capacity);
  const staying = new Set(containers.flatMap(({ thing, toll }) => (toll === null ? [] : thing)));
  const helps = ({ mayStay, kept, each, onCarrier }: Lot) => kept !== "free" && (mayStay || each + onCarrier.each > 0);
  const own = members.flatMap((member, at) => lotsOn(member, at, terms, { spaceOf, lotFor }));
  return [
    ...own.filter((lot) => !staying.has(lot.thing) && (method === "equal" || helps(lot))),
    ...movableInHoard(hoard).map(lotFor),
  ];
}
