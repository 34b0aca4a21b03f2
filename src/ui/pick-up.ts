import { nameOf } from "../foundry/actors";
import { t } from "../foundry/text";
import type { PlacedThing } from "../rules/gear/nesting";
import { pickUp, whereLeft } from "../service/gear/set-down";
import { locateItem } from "../service/gear/transfers";
import { confirm } from "./confirm";

/** Whether a thing may be taken up: at once, unless it was set down in another scene, and then after a question. */
export async function agreesToFetch(actor: Actor.Implementation, place: PlacedThing): Promise<boolean> {
  const left = whereLeft(actor, place);
  if (!left?.isFar) return true;
  const { name } = place.thing;
  const question = t("move.far", { name, scene: left.scene, owner: nameOf(actor) });
  const answers = { yes: t("ledger.confirmPickUp"), no: t("ledger.cancel") };
  return (await confirm({ title: t("ledger.pickUp", { name }), question, ...answers })) === true;
}

export async function askToPickUp(item: Item.Implementation): Promise<void> {
  const { actor, place } = locateItem(item);
  if (await agreesToFetch(actor, place)) await pickUp(item);
}
