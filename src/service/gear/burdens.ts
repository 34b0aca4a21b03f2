import { hasStatus } from "../../foundry/actors";
import { flagPath } from "../../foundry/data";
import { createIn, deleteIn } from "../../foundry/documents";
import { Refusal, requireOwner } from "../../foundry/notify";
import { t } from "../../foundry/text";
import type { Thing } from "../../rules/gear/things";
import { trackPending } from "../base/pending";
import { belongingsOf } from "../rating";
import { statusId } from "../rating/statuses";
import { newItem } from "./new-items";

/** The catalog entry of each kind of burden. */
export const BURDENS = { wound: "serious-wound", obligation: "obligation", curse: "curse", staggered: "staggered" };

export type Burden = keyof typeof BURDENS;

/** A hook of the host or of another module can cancel a write without an error. */
async function change(actor: Actor.Implementation, write: () => Promise<unknown[]>): Promise<void> {
  requireOwner(actor);
  if ((await trackPending(write())).length === 0) throw new Refusal("refusal.cancelled", { name: actor.name });
}

/** Without a name of its own, it goes by its kind's. */
export function addBurden(actor: Actor.Implementation, kind: Burden, name: string): Promise<void> {
  const item = { name: name.trim() || t(`kind.${kind}`), kind, quantity: 1, cn: 0, worth: 0 };
  const data = newItem(item, BURDENS[kind], { [flagPath("entry")]: BURDENS[kind] });
  return change(actor, () => createIn(actor, "Item", [data]));
}

/** Being Staggered counts once, however many items and statuses say so, and so they all go together. */
export async function removeBurden(actor: Actor.Implementation, { id, name }: Thing): Promise<void> {
  const { things } = belongingsOf(actor);
  const burden = things.find((thing) => thing.id === id);
  if (!burden) throw new Refusal("refusal.stale", { name });
  const isStaggered = burden.kind === "staggered";
  const ids = isStaggered ? things.flatMap((thing) => (thing.kind === "staggered" ? thing.id : [])) : [id];
  await change(actor, () => deleteIn(actor, "Item", ids));
  if (isStaggered && hasStatus(actor, statusId("staggered"))) await steady(actor);
}

/** Clears the status that the Token HUD sets. */
export async function steady(actor: Actor.Implementation): Promise<void> {
  requireOwner(actor);
  await actor.toggleStatusEffect(statusId("staggered"), { active: false });
}
