/** What is being dragged, told in Foundry's own drag data. */
import { actorAt, isInWorld } from "../../foundry/actors";
import { Refusal } from "../../foundry/notify";
import { host } from "../../hosts";
import type { PlacedThing } from "../../rules/gear/nesting";
import type { Thing } from "../../rules/gear/things";
import { findThing } from "../../service/gear/transfers";

/** Somebody's thing, or an item from a compendium or the sidebar. */
export type Dragged =
  { readonly owner: Actor.Implementation; readonly place: PlacedThing } | { readonly item: Item.Implementation };

/** Coins in a purse are no item, so Foundry has no drag data for them. */
const COINS = "burthen.coins";

export function startDrag({ dataTransfer }: DragEvent, actor: Actor.Implementation, { id }: Thing): void {
  const data = actor.items.get(id)?.toDragData() ?? { type: COINS, actor: actor.uuid, id };
  dataTransfer?.setData("text/plain", JSON.stringify(data));
}

function owned(owner: Actor.Implementation | null, id: string | null): Dragged | null {
  const place = owner && findThing(owner, id);
  return place ? { owner, place } : null;
}

/** Null for anything but an item. An item that is not carried, such as a spell, is refused. */
export async function draggedIn(event: DragEvent): Promise<Dragged | null> {
  const data = Object(foundry.applications.ux.TextEditor.implementation.getDragEventData(event));
  if (data.type === COINS) return owned(actorAt(String(data.actor)), data.id);
  const item = data.type === "Item" && (await Item.implementation.fromDropData(data));
  if (!item) return null;
  if (!host().inventory.read(item)) throw new Refusal("ledger.notGear", { name: item.name });
  return item.actor && isInWorld(item.actor) ? owned(item.actor, item.id) : { item };
}

let inHand: Promise<Dragged | null> = Promise.resolve(null);

/** What was last picked up on this page. A browser hides the data from the start of a drag until the drop. */
export const draggedNow = (): Promise<Dragged | null> => inHand;

function note(event: Event): void {
  inHand = draggedIn(event as DragEvent).catch(() => null);
}

/** Whoever sets the data may stop the event there, so this listens after them on each element that it passes. */
function listenAlong(event: Event): void {
  for (const target of event.composedPath()) target.addEventListener("dragstart", note);
}

function forget(): void {
  inHand = Promise.resolve(null);
}

/** On Foundry's page, and in the ledger, which may be detached from it. */
export function watchDrags(frame: HTMLElement): void {
  for (const area of [document, frame]) {
    area.addEventListener("dragstart", listenAlong, true);
    area.addEventListener("dragend", forget, true);
  }
}
