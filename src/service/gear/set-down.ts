import { requireOwner } from "../../foundry/notify";
import { isSetDown } from "../../rules/gear/nesting";
import type { Portion } from "../../rules/gear/things";
import type { Move } from "../../rules/moves/move";
import { makeMove } from "../mover";
import { transfersOf, whereIs } from "./carried";
import { groundUnder } from "./ground";

export const settingDown = (actor: Actor.Implementation, portions: readonly Portion[]): Move => ({
  transfers: transfersOf(actor, portions, { ground: groundUnder(actor) }),
});

/** Refused if the stacks are no longer as they were when the portions were chosen. */
export const setDownPortions = (actor: Actor.Implementation, portions: readonly Portion[]): Promise<void> =>
  makeMove(() => settingDown(actor, portions));

function wholeMove(item: Item.Implementation, down: boolean): Move {
  const { actor, place } = whereIs(item);
  requireOwner(actor);
  const { thing } = place;
  const isDue = down ? !thing.dropped : thing.dropped || isSetDown(place);
  const portions = isDue ? [{ thing, units: thing.units }] : [];
  return { transfers: transfersOf(actor, portions, { ground: down ? groundUnder(actor) : null }) };
}

export const pickingUp = (item: Item.Implementation): Move => wholeMove(item, false);

export const setDown = (item: Item.Implementation): Promise<void> => makeMove(() => wholeMove(item, true));

export const pickUp = (item: Item.Implementation): Promise<void> => makeMove(() => pickingUp(item));
