import { flagPath } from "../../foundry/data";
import { requireOwner } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { statusId } from "../sync/statuses";
import { newItem } from "./portions";
import { transact } from "./transaction";

/** The catalog entry of each kind of burden. */
export const BURDENS = { wound: "serious-wound", obligation: "obligation", curse: "curse", staggered: "staggered" };

export type Burden = keyof typeof BURDENS;

/** Without a name of its own, it goes by its kind's. */
export function addBurden(actor: Actor.Implementation, kind: Burden, name: string): Promise<void> {
  const item = { name: name.trim() || t(`kind.${kind}`), kind, quantity: 1, cn: 0, worth: 0 };
  const data = newItem(item, BURDENS[kind], { [flagPath("entry")]: BURDENS[kind] });
  return transact([actor], (transaction) => transaction.create(actor, [data]));
}

export const removeBurden = (actor: Actor.Implementation, item: Item.Implementation): Promise<void> =>
  transact([actor], (transaction) => transaction.delete(actor, [item]));

/** Clears the status that the Token HUD sets. */
export async function steady(actor: Actor.Implementation): Promise<void> {
  requireOwner(actor);
  await actor.toggleStatusEffect(statusId("staggered"), { active: false });
}
