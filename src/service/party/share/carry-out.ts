import { isInWorld } from "../../../foundry/actors";
import { Refusal, requireOwner } from "../../../foundry/notify";
import { type Destination, held, type Transfer } from "../../../rules/moves/move";
import { remembered } from "../../../rules/remembered";
import { type Plan, planSharing } from "../../../rules/sharing/plan";
import { type Held, HOARD } from "../../../rules/sharing/terms";
import { makeMove } from "../../gear/mover";
import { isFound, receiptFor } from "./receipt";
import { fingerprintOf, type Situation, situationOf } from "./situation";

export const planFor: (situation: Situation) => Plan = remembered(({ terms }) => planSharing(terms));

/** Whatever comes out of a hoard, or off the dead, is the party's. */
function transferOf(situation: Situation, portion: Held, to: Destination): Transfer[] {
  const { actors, request } = situation;
  const made = request.typed.get(portion.thing);
  const giver = actors[portion.from] ?? request.holder;
  const from = made ? { ...made, units: portion.units } : giver && held(giver.uuid, portion);
  return from ? [{ from, to: isFound(situation, portion) ? { ...to, haul: true } : to }] : [];
}

function transfersIn(situation: Situation, place: Actor.Implementation | null): Transfer[] {
  const { actors, request } = situation;
  const { moves, left } = planFor(situation);
  const isThere = ({ thing, from }: Held) => place === request.holder && from === HOARD && !request.typed.has(thing);
  return [
    ...moves.flatMap((move) =>
      transferOf(situation, move, { actor: actors[move.to]?.uuid ?? "", container: move.container?.id ?? null }),
    ),
    ...left.flatMap((portion) =>
      place && !isThere(portion) ? transferOf(situation, portion, { actor: place.uuid }) : [],
    ),
  ];
}

/** Refuses a plan that this user may not carry out, or that the world has moved on from. */
export function requireFresh(situation: Situation): void {
  const { actors, request } = situation;
  const concerned = request.holder ? [...actors, request.holder] : actors;
  for (const actor of concerned) requireOwner(actor);
  const isFresh = concerned.every(isInWorld) && fingerprintOf(situationOf(request)) === fingerprintOf(situation);
  if (!isFresh) throw new Refusal("share.stale");
}

/** The plans that are being carried out, or have been. */
const taken = new WeakSet<Situation>();

/** `place` is the stash or the holder that gets what stays behind. */
export async function carryOut(situation: Situation, place: Actor.Implementation | null): Promise<void> {
  if (taken.has(situation)) throw new Refusal("share.applied");
  taken.add(situation);
  try {
    await makeMove(() => {
      requireFresh(situation);
      const plan = planFor(situation);
      if (plan.left.length > 0 && !place) throw new Refusal("share.noPlace");
      return { transfers: transfersIn(situation, place), receipt: receiptFor(situation, plan, place) };
    });
  } catch (error) {
    taken.delete(situation);
    throw error;
  }
}
