import { createIn, markedOptions } from "../../foundry/documents";
import { Refusal, requireOwner } from "../../foundry/notify";
import { host } from "../../hosts";
import { type MoveTarget, nest } from "../../rules/gear/nesting";
import { put } from "../../rules/moves/draft";
import type { Source } from "../../rules/moves/snapshot";
import { trackPending } from "../base/pending";
import { makeMove } from "../mover";
import { stepsOf } from "../mover/snapshot";
import { type Forecast, forecastEdits } from "../rating/forecast";
import { placeOn } from "./carried";
import { unlessRefused } from "./forecast";
import { placing } from "./rearrange";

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
  const made = await createIn(actor, "Item", copies, { ...markedOptions({}), keepId: true });
  // A hook of the host or of another module can cancel a write without an error.
  if (made.length === 0) throw new Refusal("refusal.cancelled", { name: actor.name });
  return String(copies[0]?._id);
}

/** Gives an actor a copy of an item from a compendium or the sidebar, and puts it where it was dropped. */
export async function acquire(actor: Actor.Implementation, item: Item.Implementation, spot: MoveTarget): Promise<void> {
  requireOwner(actor);
  const place = placeOn(actor, await trackPending(copyTo(actor, item)));
  const transfer = place && placing(actor, item, place, spot);
  if (transfer) await makeMove(() => ({ transfers: [transfer] }));
}

/** What `acquire` would lead to. Null if it would be refused. */
export async function forecastAcquiring(
  actor: Actor.Implementation,
  item: Item.Implementation,
  spot: MoveTarget,
): Promise<Forecast | null> {
  const made = (await copiesOf(item)).map((after) => ({ actor: actor.uuid, id: String(after._id), path: null, after }));
  const arrived = forecastEdits(made);
  const place = nest(arrived.possessionsOf(actor).things).places.find(({ thing }) => thing.id === made[0]?.id);
  const transfer = place && placing(actor, item, place, spot);
  if (!transfer) return arrived;
  const move = { transfers: [transfer] };
  return unlessRefused(() => forecastEdits([...made, ...stepsOf(move, arrived.possessionsOf)]));
}
