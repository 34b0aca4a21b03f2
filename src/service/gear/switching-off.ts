/** What choosing Off clears away, besides the effect that the writer removes. */
import { deltaOf, hasStatus, unlinkedTokens } from "../../foundry/actors";
import { flagsOf } from "../../foundry/data";
import { attempt } from "../../foundry/notify";
import { trackPending } from "../base/pending";
import { belongingsOf } from "../rating";
import { statusId } from "../rating/statuses";
import { onRulesetChosenHere } from "../settings";
import { clearStaggered } from "./edits";
import { pickUp } from "./set-down";

/** Not those that a player dropped with the game system's own button. */
function wasSetDownByModule(item: Item.Implementation): boolean {
  const { dropped, purse, splitFrom, leftAt } = flagsOf(item);
  return Boolean(dropped || purse || splitFrom || leftAt);
}

async function restoreActor(actor: Actor.Implementation): Promise<void> {
  if (hasStatus(actor, statusId("staggered"))) await clearStaggered(actor);
  if (!actor.items.some(wasSetDownByModule)) return;
  for (const { id, kind, dropped } of belongingsOf(actor).things) {
    const item = actor.items.get(id);
    if (item && kind === "coin" && dropped && wasSetDownByModule(item)) await pickUp(item);
  }
}

/** Base actors come before their tokens, which then have nothing to do about what they inherit. */
async function restoreAllActors(): Promise<void> {
  const tokens = unlinkedTokens().filter((token) => deltaOf(token).effects?.length || deltaOf(token).items?.length);
  for (const actor of [...game.actors, ...tokens.map((token) => token.actor)]) {
    if (actor?.isOwner) await attempt(() => restoreActor(actor));
  }
}

/** One tab does this, or two could each put the same coins back. */
export function watchSwitchingOff(): void {
  onRulesetChosenHere((id) => id === "off" && void trackPending(restoreAllActors()));
}
