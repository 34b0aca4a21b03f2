import { unlinkedTokens } from "../../foundry/actors";
import { keyDeletion } from "../../foundry/compatibility";
import { storedAt } from "../../foundry/data";
import { requireGM } from "../../foundry/notify";
import { OWN_QUANTITY } from "../../hosts/mapped/inventory";
import { type Mapping, mappingSetting } from "../../hosts/mapped/mapping";

/** Base actors come before their tokens, which then have nothing to change in an item that they inherit. */
function* itemsWithOwnQuantity(): Generator<[Item.Implementation, unknown]> {
  const owners = [...game.actors, ...unlinkedTokens()];
  for (const owner of [game, ...owners]) {
    for (const item of ("actorLink" in owner ? owner.actor : owner)?.items.contents ?? []) {
      const count = storedAt(item, OWN_QUANTITY);
      if (count !== undefined) yield [item, count];
    }
  }
}

/** Stacks that were made while no quantity was mapped hand their counts to the system, or 500 coins would become 1. */
export async function saveMapping(mapping: Mapping): Promise<void> {
  requireGM();
  const { quantity } = mapping;
  if (mappingSetting.get().quantity || [OWN_QUANTITY, ""].includes(quantity)) return mappingSetting.set(mapping);
  for (const [item, count] of itemsWithOwnQuantity()) {
    if (storedAt(item, quantity) !== count) await item.update({ [quantity]: count });
  }
  await mappingSetting.set(mapping);
  for (const [item, count] of itemsWithOwnQuantity()) {
    if (storedAt(item, quantity) === count) await item.update(keyDeletion(OWN_QUANTITY));
  }
}
