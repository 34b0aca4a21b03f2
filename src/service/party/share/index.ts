import { isInWorld } from "../../../foundry/actors";
import { Refusal, requireOwner } from "../../../foundry/notify";
import { held, type Transfer } from "../../../rules/moves/move";
import { type Plan, planSharing } from "../../../rules/sharing/plan";
import { makeMove } from "../../gear/mover";
import { fingerprintOf, type Request, type Situation, situationOf } from "./request";

/** A plan, with what it was made from. */
export interface Proposal extends Situation {
  readonly request: Request;
  readonly plan: Plan;
}

export function propose(request: Request): Proposal {
  const situation = situationOf(request);
  return { ...situation, request, plan: planSharing(situation.terms) };
}

function transfersIn({ actors, request, plan }: Proposal): Transfer[] {
  return plan.moves.flatMap(({ thing, units, ...move }) => {
    const [giver, taker] = [actors[move.from] ?? request.holder, actors[move.to]];
    const { name, kind, worth, denomination } = thing;
    const from = giver ? held(giver.uuid, { thing, units }) : { name, kind, units, worth: worth ?? 0, denomination };
    return taker ? { from, to: { actor: taker.uuid } } : [];
  });
}

/** The proposals that are being carried out, or have been. */
const taken = new WeakSet<Proposal>();

export async function carryOut(proposal: Proposal): Promise<void> {
  const { actors, request } = proposal;
  if (taken.has(proposal)) throw new Refusal("share.applied");
  const concerned = request.holder ? [...actors, request.holder] : actors;
  taken.add(proposal);
  try {
    await makeMove(() => {
      for (const actor of concerned) requireOwner(actor);
      const fresh = concerned.every(isInWorld) && fingerprintOf(situationOf(request)) === fingerprintOf(proposal);
      if (!fresh) throw new Refusal("share.stale");
      return { transfers: transfersIn(proposal) };
    });
  } catch (error) {
    taken.delete(proposal);
    throw error;
  }
}

/** Opaque, so that how plans are made can change from one release to the next. */
export type SharePlan = Readonly<Record<never, never>>;

const proposals = new WeakMap<SharePlan, Proposal>();

/** The fastest pace for these actors, by moving their own coins and treasure. Any who are not rated are left out. */
export function planShare(actors: Iterable<Actor.Implementation>): SharePlan {
  const listed = Symbol.iterator in Object(actors) ? [...actors] : [null];
  if (!listed.every((actor) => actor instanceof Actor)) throw new Refusal("share.notActors");
  const plan = Object.freeze({});
  const asked = { actors: listed, holder: null, coins: {}, own: true, gear: false, slowest: 0, shareless: [] };
  proposals.set(plan, propose({ ...asked, method: "fastest" }));
  return plan;
}

export async function applyShare(plan: SharePlan): Promise<void> {
  const proposal = proposals.get(plan);
  if (!proposal) throw new Refusal("share.notAPlan");
  await carryOut(proposal);
}
