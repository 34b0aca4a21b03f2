import { isInWorld } from "../../foundry/actors";
import { Refusal } from "../../foundry/notify";
import { nest, type PlacedThing } from "../../rules/gear/nesting";
import type { Portion } from "../../rules/gear/things";
import { deepEqual } from "../../rules/memoize";
import { type Destination, existingStack, type Transfer } from "../../rules/moves/move";
import { belongingsOf, belongingsUnder, currentRulebook } from "../rating";

/** An item's owner, and its place among the owner's things. */
export function locateItem(item: Item.Implementation): { actor: Actor.Implementation; place: PlacedThing } {
  // A macro that looks an item up under the wrong name.
  if (!item) throw new Refusal("refusal.noItem");
  const { actor, name } = item;
  const place = actor && isInWorld(actor) && findThing(actor, item.id);
  if (!actor || !place) throw new Refusal("refusal.notCarried", { name });
  return { actor, place };
}

export const findThing = (actor: Actor.Implementation, id: string | null): PlacedThing | undefined =>
  nest(belongingsOf(actor).things).places.find(({ thing }) => thing.id === id);

/**
 * Transfers of an actor's things, which stay with it unless `to` names another. Refuses a portion whose
 * thing has changed since it was chosen.
 */
export function transfersOf(
  actor: Actor.Implementation,
  portions: readonly Portion[],
  to: Partial<Destination>,
  rulebook = currentRulebook(),
): Transfer[] {
  const things = new Map(belongingsUnder(rulebook, actor).things.map((thing) => [thing.id, thing]));
  const changed = portions.find(({ thing }) => !deepEqual(things.get(thing.id), thing));
  if (changed) throw new Refusal("refusal.stale", { name: changed.thing.name });
  return portions.map((portion) => ({ from: existingStack(actor.uuid, portion), to: { actor: actor.uuid, ...to } }));
}
