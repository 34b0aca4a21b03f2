import { actorAt } from "../../foundry/actors";
import { Refusal } from "../../foundry/notify";
import { actorsIn, isExisting, type Move } from "../../rules/moves/move";
import { isOpenStash, stashOf } from "../../storage/actor-flags";
import { isTraveller } from "../rating/party";
import { nameFor } from "../rating/secrets";
import { ownsAll } from "./notes";

function requireNoLostStash(move: Move): void {
  const lost = actorsIn(move)
    .map(actorAt)
    .find((actor) => actor && stashOf(actor)?.lost);
  if (lost) throw new Refusal("stash.isLost", { name: lost.name });
}

/** A player moves what they own or fetch from a stash, and only to their own actors, a member, a member's mount or a stash. */
export function requireAllowed(move: Move, user: User.Implementation): void {
  requireNoLostStash(move);
  if (user.isGM) return;
  for (const { from, to } of move.transfers) {
    if (!isExisting(from)) throw new Refusal("refusal.gmOnly");
    const [giver, taker] = [actorAt(from.actor), to && actorAt(to.actor)];
    const isFetched = giver && taker && taker !== giver && isOpenStash(giver);
    if (giver && !isFetched && !ownsAll(user, [from.actor]))
      throw new Refusal("refusal.ownerOnly", { name: nameFor(giver, [user]) });
    if (taker && !ownsAll(user, [taker.uuid]) && !isTraveller(taker) && !isOpenStash(taker))
      throw new Refusal("move.stranger", { name: nameFor(taker, [user]) });
  }
}

/** Who carries out a move: the active GM, else its asker or another who owns all the actors. Every client picks the same. */
export function moverFor(uuids: readonly string[], asker: User.Implementation): User.Implementation | null {
  const can = (user: User.Implementation) => user.active && ownsAll(user, uuids);
  // Once all the actors are deleted, everybody would count as their owner.
  const canStandIn = (user: User.Implementation) => can(user) && uuids.some((uuid) => actorAt(uuid));
  return game.users.activeGM ?? (can(asker) ? asker : game.users.getDesignatedUser(canStandIn));
}

export function requireMover(move: Move): User.Implementation {
  const mover = moverFor(actorsIn(move), game.user);
  if (!mover) throw new Refusal("move.noMover");
  return mover;
}
