import { requireOwner } from "../../foundry/notify";
import { isSetDown } from "../../rules/gear/nesting";
import type { Portion } from "../../rules/gear/stacks";
import { transfersOf, whereIs } from "./carried";
import { groundUnder } from "./ground";
import { makeMove } from "./mover";

/** Refused if the stacks are no longer as they were when the portions were chosen. */
export const setDownPortions = (actor: Actor.Implementation, portions: readonly Portion[]): Promise<void> =>
  makeMove(() => ({ transfers: transfersOf(actor, portions, { ground: groundUnder(actor) }) }));

const moveWhole = (item: Item.Implementation, down: boolean): Promise<void> =>
  makeMove(() => {
    const { actor, place } = whereIs(item);
    requireOwner(actor);
    const { thing } = place;
    const isDue = down ? !thing.dropped : thing.dropped || isSetDown(place);
    const portions = isDue ? [{ thing, units: thing.units }] : [];
    return { transfers: transfersOf(actor, portions, { ground: down ? groundUnder(actor) : null }) };
  });

export const setDown = (item: Item.Implementation): Promise<void> => moveWhole(item, true);

export const pickUp = (item: Item.Implementation): Promise<void> => moveWhole(item, false);
