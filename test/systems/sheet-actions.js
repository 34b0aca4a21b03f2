import { opened, rootOf } from "../stand-in/systems/forms.js";

/** The event of a drop on an actor's sheet: on the row of the item `onto`, or else on the sheet itself. */
export async function dropEvent(actor, onto) {
  const root = rootOf(await opened(actor.sheet));
  return { target: onto ? root.querySelector(`.item[data-item-id="${onto.id}"]`) : root, type: "drop" };
}

/** Hands a dragged item to the sheet, as Foundry does: its drag data to an older sheet, itself to a newer one. */
export async function dropOnSheet(_client, actor, item, onto) {
  const { sheet } = actor;
  return sheet._onDropItem(await dropEvent(actor, onto), "_render" in sheet ? item.toDragData() : item);
}

/** Gives the action of clicking this control in an item's row. */
export const clickInRow = (control) => async (_client, actor, item) =>
  rootOf(await opened(actor.sheet))
    .querySelector(`[data-item-id="${item.id}"] ${control}`)
    .click();

/** Answers the dialog that `ask` opens. */
export async function sayYes(client, ask) {
  const drawn = new Promise((resolve) => client.Hooks.once("renderDialogV2", resolve));
  void ask();
  (await drawn).element.querySelector('[data-action="yes"]').click();
}
