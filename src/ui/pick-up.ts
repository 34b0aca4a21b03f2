import { nameOf } from "../foundry/actors";
import { t } from "../foundry/text";
import { whereIs } from "../service/gear/carried";
import { whereLeft } from "../service/gear/ground";
import { pickUp } from "../service/gear/set-down";

/** Picks an item up, after a question if it was set down in another scene. */
export async function askToPickUp(item: Item.Implementation): Promise<void> {
  const { actor, place } = whereIs(item);
  const left = whereLeft(actor, place);
  const { name } = place.thing;
  if (left?.isFar) {
    const question = t("move.far", { name, scene: left.scene, owner: nameOf(actor) });
    const agreed = await foundry.applications.api.DialogV2.confirm({
      classes: ["burthen"],
      window: { title: t("ledger.pickUp", { name }) },
      content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
    });
    if (!agreed) return;
  }
  await pickUp(item);
}
