/** The API's two methods. A plan is opaque, so the planner is fetched only when one is applied. */
import { Refusal } from "../../../foundry/notify";
import { trackPending } from "../../base/pending";
import { ownTreasureOf, type Situation, situationOf } from "./situation";

export type SharePlan = Readonly<Record<never, never>>;

const situations = new WeakMap<SharePlan, Situation>();

/** The fastest pace for these actors, by moving their own coins and treasure. The dead and the unrated are left out. */
export function planShare(actors: Iterable<Actor.Implementation>): SharePlan {
  const listed = Symbol.iterator in Object(actors) ? [...actors] : [null];
  if (!listed.every((actor) => actor instanceof Actor)) throw new Refusal("share.notActors");
  const plan = Object.freeze({});
  situations.set(plan, situationOf(ownTreasureOf(listed)));
  return plan;
}

export async function applyShare(plan: SharePlan): Promise<void> {
  const situation = situations.get(plan);
  if (!situation) throw new Refusal("share.notAPlan");
  await trackPending(import("./carry-out").then(({ carryOut }) => carryOut(situation, null)));
}
