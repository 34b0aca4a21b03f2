import { isHaul } from "../gear/haul";
import { isAmmunition, KINDS, type Kind } from "../gear/kinds";
import { isSetDown, nest, type PlacedThing } from "../gear/nesting";
import { isMovable, type Thing } from "../gear/things";
import { isInUse } from "../load/ruleset";
import type { Member } from "./input";

const shoots = ({ kind }: Thing): boolean => KINDS[kind].shoots === true;

function isAtHand(place: PlacedThing): boolean {
  const { thing } = place;
  const guessed = thing.purse !== null && thing.warnings.length > 0;
  // What fills a waterskin has no size of its own.
  const real = thing.units > 0 && thing.count.gt(0) && thing.size.gt(0) && !guessed;
  return real && isMovable(thing) && !isSetDown(place);
}

/** Everything in a hoard can be taken, worn or not. A container and what is in it are taken apart. */
export const movableInHoard = (things: readonly Thing[]): Thing[] =>
  nest(things)
    .places.filter(isAtHand)
    .map(({ thing }) => thing);

/** Hosts seldom mark clothes, a spell book or an archer's arrows as equipped, but none of them is spare. */
export function movableOn({ rating: { input: bearer, places }, gives }: Member, gear: boolean): PlacedThing[] {
  const carried = places.filter(({ exemptReason: spared }) => !spared).map(({ thing }) => thing);
  const archer = carried.some(shoots) && carried.some(isAmmunition);
  const needs = (kind: Kind, loose: boolean) => kind === "spellbook" || (loose && KINDS[kind].oneWorn);
  const containers = new Set(places.map(({ parent }) => parent));
  return places.filter((place) => {
    const { thing, parent } = place;
    if (!isAtHand(place) || thing.equipped || thing.kind === "backpack" || containers.has(place)) return false;
    if (archer && (shoots(thing) || isAmmunition(thing))) return false;
    if (isHaul(place)) return true;
    return gives && (thing.treasure || (gear && !isInUse(thing, bearer) && !needs(thing.kind, !parent)));
  });
}
