import { unlinkedTokens } from "../../foundry/actors";
import { keyDeletion } from "../../foundry/compatibility";
import { storedAt } from "../../foundry/data";
import { requireGM } from "../../foundry/notify";
import { OWN_QUANTITY } from "../../hosts/mapped/inventory";
import { type Mapping, mappingSetting } from "../../hosts/mapped/mapping";

/** Yields base actors before their tokens, so that an inherited item is updated only once. */
function* itemsWithOwnQuantity(): Generator<[Item.Implementation, unknown]> {
  const owners = [...game.actors, ...unlinkedTokens()];
  for (const owner of [game, ...owners]) {
    for (const item of ("actorLink" in owner ? owner.actor : owner)?.items.contents ?? []) {
      const count = storedAt(item, OWN_QUANTITY);
      if (count !== undefined) yield [item, count];
    }
  }
}

/** When a quantity field is first mapped, copies the counts from our flag into it, or 500 coins would become 1. */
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
