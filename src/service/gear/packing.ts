import { Refusal, requireGM } from "../../foundry/notify";
import { host } from "../../hosts";
import { bestPacking, type Packing } from "../../rules/advice/packing";
import type { Rating, Rulebook } from "../../rules/assess";
import type { Portion } from "../../rules/gear/stacks";
import type { Thing } from "../../rules/gear/things";
import { currentRulebook, ratingOf } from "../rating";
import {
  documentOf,
  isWholeItem,
  itemFor,
  placedIn,
  requireUnchanged,
  takeAway,
  unequipped,
  withValues,
} from "./portions";
import { transact } from "./transaction";

/** A host with containers hides whatever is put into an item that is not one. */
export function canHold(actor: Actor.Implementation, backpack: Thing): boolean {
  const { paths, isContainer } = host().inventory;
  const item = actor.items.get(backpack.id);
  return item !== undefined && (paths.container === null || isContainer(item));
}

/** Null unless packing would lower the load. */
export const packingFor = (actor: Actor.Implementation, rating: Rating): Packing | null =>
  rating.backpack && canHold(actor, rating.backpack.thing) ? bestPacking(rating) : null;

/** Moves portions into a backpack, which unequips them, or with null out of it. */
export const stow = (
  actor: Actor.Implementation,
  portions: readonly Portion[],
  backpack: Thing | null,
): Promise<void> =>
  transact([actor], async (transaction) => {
    requireUnchanged(actor, portions);
    if (backpack && !canHold(actor, backpack)) throw new Refusal("refusal.notContainer", { name: backpack.name });
    const placed = (thing: Thing) => ({ ...placedIn(backpack?.id ?? null), ...(backpack && unequipped(thing)) });
    const parts = portions.filter((portion) => !isWholeItem(portion));
    const split = parts.map((portion) => withValues(itemFor(actor, portion), placed(portion.thing)));
    const moved = portions
      .filter(isWholeItem)
      .map(({ thing }) => ({ document: documentOf(actor, thing), values: placed(thing) }));
    await transaction.create(actor, split);
    await takeAway(transaction, actor, parts);
    await transaction.edit(actor, moved);
  });

async function packBackpack(actor: Actor.Implementation, rulebook: Rulebook | null = currentRulebook()): Promise<void> {
  const rating = ratingOf(actor, rulebook);
  const packing = rating && packingFor(actor, rating);
  if (packing) await stow(actor, packing.pack, packing.backpack);
}

export async function packAll(actors: readonly Actor.Implementation[], rulebook?: Rulebook): Promise<void> {
  requireGM();
  for (const actor of actors) await packBackpack(actor, rulebook);
}
