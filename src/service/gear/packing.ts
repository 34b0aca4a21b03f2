import { requireGM } from "../../foundry/notify";
import { bestPacking, type Packing } from "../../rules/advice/packing";
import type { Rating, Rulebook } from "../../rules/assess";
import type { Portion } from "../../rules/gear/stacks";
import type { Thing } from "../../rules/gear/things";
import { currentRulebook, ratingOf } from "../rating";
import { transfersOf } from "./carried";
import { makeMove } from "./mover";
import { canHold } from "./mover/snapshot";

/** Null unless packing would lower the load. */
export const packingFor = (actor: Actor.Implementation, rating: Rating): Packing | null =>
  rating.backpack && canHold(actor, rating.backpack.thing) ? bestPacking(rating) : null;

/** The rating as it would be after Pack the backpack. Nothing is written. */
export const ratingIfPacked = (actor: Actor.Implementation, rating: Rating): Rating =>
  packingFor(actor, rating)?.after ?? rating;

/** Moves portions into a backpack, which unequips them, or with null out of it. */
export const stow = (
  actor: Actor.Implementation,
  portions: readonly Portion[],
  backpack: Thing | null,
): Promise<void> => makeMove(() => ({ transfers: transfersOf(actor, portions, { container: backpack?.id ?? null }) }));

async function packBackpack(actor: Actor.Implementation, rulebook: Rulebook | null = currentRulebook()): Promise<void> {
  const rating = ratingOf(actor, rulebook);
  const packing = rating && packingFor(actor, rating);
  if (packing) await stow(actor, packing.pack, packing.backpack);
}

export async function packAll(actors: readonly Actor.Implementation[], rulebook?: Rulebook): Promise<void> {
  requireGM();
  for (const actor of actors) await packBackpack(actor, rulebook);
}
