import { Refusal, requireGM, requireOwner } from "../../foundry/notify";
import { bestPacking, type Packing, type PackLimit } from "../../rules/advice/packing";
import type { Portion, Thing } from "../../rules/gear/things";
import type { Rating, Rulebook } from "../../rules/load/assess";
import type { Move } from "../../rules/moves/move";
import { makeMove } from "../mover";
import { canHold } from "../mover/snapshot";
import { currentRulebook, ratingOf } from "../rating";
import { transfersOf } from "./carried";

/** Null unless packing would lower the load. */
export const packingFor = (actor: Actor.Implementation, rating: Rating, limit?: PackLimit): Packing | null =>
  rating.backpack && canHold(actor, rating.backpack.thing) ? bestPacking(rating, limit) : null;

/** Moves portions into a backpack, which unequips them, or with null out of it. */
export const stow = (
  actor: Actor.Implementation,
  portions: readonly Portion[],
  backpack: Thing | null,
): Promise<void> => makeMove(() => ({ transfers: transfersOf(actor, portions, { container: backpack?.id ?? null }) }));

export const moveOfPacking = (actor: Actor.Implementation, packing: Packing | null): Move => ({
  transfers: packing ? transfersOf(actor, packing.pack, { container: packing.backpack.id }) : [],
});

/** Pack the backpack, as a move. It is empty if that would not lower the load. */
export function packMove(actor: Actor.Implementation, rulebook = currentRulebook()): Move {
  const rating = ratingOf(actor, rulebook);
  return moveOfPacking(actor, rating && packingFor(actor, rating));
}

export async function pack(actor: Actor.Implementation): Promise<void> {
  if (!(actor instanceof Actor)) throw new Refusal("refusal.noActor");
  requireOwner(actor);
  await makeMove(() => packMove(actor));
}

export async function packAll(actors: readonly Actor.Implementation[], rulebook?: Rulebook): Promise<void> {
  requireGM();
  for (const actor of actors) await makeMove(() => packMove(actor, rulebook));
}
