import { isInWorld } from "../../../foundry/actors";
import { Refusal, requireOwner } from "../../../foundry/notify";
import type { Thing } from "../../../rules/gear/things";
import { held, type Transfer } from "../../../rules/moves/move";
import { remembered } from "../../../rules/remembered";
import { type Plan, planSharing } from "../../../rules/sharing/plan";
import { type Held, HOARD } from "../../../rules/sharing/terms";
import { forecast } from "../../gear/forecast";
import { makeMove } from "../../mover";
import { belongingsOf } from "../../rating";
import type { Forecast } from "../../rating/forecast";
import { isFound, receiptFor } from "./receipt";
import { fingerprintOf, type Situation, situationOf } from "./situation";

export const planFor: (situation: Situation) => Plan = remembered(({ terms }) => planSharing(terms));

/** The ids of the holder's containers, but for a waterskin, whose water goes with it. */
const containersOn = (holder: Actor.Implementation | null): Set<string | null> =>
  new Set(
    holder ? belongingsOf(holder).things.flatMap(({ containerId, size }) => (size.gt(0) ? containerId : [])) : [],
  );

/** Without a `place`, what stays behind goes nowhere, which is enough for a forecast. */
function transfersIn(situation: Situation, place: Actor.Implementation | null): Transfer[] {
  const { actors, request } = situation;
  const { holder, typed } = request;
  const { moves, left } = planFor(situation);
  const containers = containersOn(holder);

  /** Whatever comes out of a hoard, or off the dead, is the party's. */
  function transfer(
    portion: Held,
    taker: Actor.Implementation | null | undefined,
    container?: Thing | null,
  ): Transfer | [] {
    const { thing, units } = portion;
    const [made, giver] = [typed.get(thing), actors[portion.from] ?? holder];
    const emptied = giver === holder && containers.has(thing.id);
    const from = made ? { ...made, units } : giver && { ...held(giver.uuid, portion), emptied };
    const haul = isFound(situation, portion) || undefined;
    return from ? { from, to: taker ? { actor: taker.uuid, container: container?.id ?? null, haul } : null } : [];
  }

  // Coins that are a number on a container cannot stay in one that is carried off.
  const going = new Set<string | null | undefined>(moves.map(({ thing }) => thing.id));
  const isInPlace = ({ thing, from }: Held) =>
    (place ?? holder) === holder && from === HOARD && !typed.has(thing) && !going.has(thing.purse?.holderId);
  return [
    ...moves.flatMap((move) => transfer(move, actors[move.to], move.container)),
    ...left.flatMap((portion) => (isInPlace(portion) ? [] : transfer(portion, place))),
  ];
}

/** What carrying the plan out would lead to. The planner's own figures are only estimates. */
export const forecastFor = remembered((situation: Situation): Forecast | null =>
  forecast(() => ({ transfers: transfersIn(situation, null) })),
);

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
