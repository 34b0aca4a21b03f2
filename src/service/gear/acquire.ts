import { Refusal, requireOwner } from "../../foundry/notify";
import { createIn } from "../../foundry/writes";
import { host } from "../../hosts";
import { canGo, type Spot } from "../../rules/kit/spots";
import { put } from "../../rules/moves/draft";
import type { Source } from "../../rules/moves/snapshot";
import { working } from "../work";
import { placeOn } from "./carried";
import { moveTo } from "./rearrange";

/** The item's own data comes first. It may name a container that stays behind. */
async function copiesOf(item: Item.Implementation): Promise<Source[]> {
  const { withContents, paths, loose } = host().inventory;
  if (withContents) return withContents(item);
  const copy: Source = { ...game.items.fromCompendium(item), _id: foundry.utils.randomID() };
  if (paths.container) put(copy, paths.container, loose);
  return [copy];
}

async function copyTo(actor: Actor.Implementation, item: Item.Implementation): Promise<string> {
  const copies = await copiesOf(item);
  const made = await createIn(actor, "Item", copies, { keepId: true });
  // A hook of the host or of another module can cancel a write without an error.
  if (made.length === 0) throw new Refusal("refusal.cancelled", { name: actor.name });
  return String(copies[0]?._id);
}

/** Gives an actor a copy of an item from a compendium or the sidebar, and puts it where it was dropped. */
export async function acquire(actor: Actor.Implementation, item: Item.Implementation, spot: Spot): Promise<void> {
  requireOwner(actor);
  const place = placeOn(actor, await working(copyTo(actor, item)));
  if (place && canGo(place, spot)) await moveTo(actor, place, place.thing.units, spot);
}
