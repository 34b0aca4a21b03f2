import { keyDeletion } from "../../../foundry/compatibility";
import { update } from "../../../foundry/documents";
import { Refusal, requireGM } from "../../../foundry/notify";
import { host } from "../../../hosts";
import { isDead } from "../../../hosts/death";
import { shareFlag } from "../../../storage/actor-flags";
import { members } from "../../rating/party";
import { carrierOf } from "../../rating/tracking";

/** Where the host does not mark its retainers, they are those whom nobody plays in a party that has players. */
function isRetainer(actor: Actor.Implementation): boolean {
  if (!host().isCharacter(actor) || host().isRetainer?.(actor)) return true;
  return !actor.hasPlayerOwner && members().some(({ hasPlayerOwner }) => hasPlayerOwner);
}

function usualShare(actor: Actor.Implementation): number {
  if (carrierOf(actor)) return 0;
  return isRetainer(actor) ? 1 / 2 : 1;
}

export const shareOf = (actor: Actor.Implementation): number =>
  isDead(actor) ? 0 : (shareFlag.get(actor)?.shares ?? usualShare(actor));

export async function setShare(actor: Actor.Implementation, shares: number): Promise<void> {
  requireGM();
  if (shareFlag.isNewer(actor)) throw new Refusal("refusal.newer", { name: actor.name });
  if (shares === shareOf(actor)) return;
  await update(actor, shares === usualShare(actor) ? keyDeletion(shareFlag.path) : shareFlag.change({ shares }));
}
