import { isAmmunition, KINDS, type Kind } from "../gear/kinds";
import { isSetDown, nest, type Place } from "../gear/nesting";
import { isInUse, isMovable } from "../gear/stacks";
import type { Thing } from "../gear/things";
import type { Bearer } from "../rulesets/ruleset";

const shoots = ({ kind }: Thing): boolean => KINDS[kind].shoots === true;

/** A container that holds anything stays, so that nothing is ever parted from its container by accident. */
function loot(places: readonly Place[], gear: boolean): Place[] {
  const containers = new Set(places.map(({ parent }) => parent));
  return places.filter((place) => {
    const { thing } = place;
    const guessed = thing.purse !== null && thing.warnings.length > 0;
    // What fills a waterskin has no size of its own.
    const real = thing.units > 0 && thing.count.gt(0) && thing.size.gt(0) && !guessed;
    const wanted = thing.treasure || (gear && thing.kind !== "backpack");
    return wanted && real && isMovable(thing) && !thing.equipped && !isSetDown(place) && !containers.has(place);
  });
}

export const movableInHoard = (things: readonly Thing[], gear: boolean): Place[] => loot(nest(things).places, gear);

/** Hosts seldom mark clothes, a spell book or an archer's arrows as equipped, but none of them is spare. */
export function movableOn(bearer: Bearer, places: readonly Place[], gear: boolean): Place[] {
  const carried = places.filter(({ spared }) => !spared).map(({ thing }) => thing);
  const archer = carried.some(shoots) && carried.some(isAmmunition);
  const needs = (kind: Kind, loose: boolean) => kind === "spellbook" || (loose && KINDS[kind].oneWorn);
  return loot(places, gear).filter(({ thing, parent }) => {
    if (archer && (shoots(thing) || isAmmunition(thing))) return false;
    return thing.treasure || !(isInUse(thing, bearer) || needs(thing.kind, !parent));
  });
}
