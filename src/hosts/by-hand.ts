/** Which penalties the table must apply for itself. None is claimed unless it is in force. */

import { type Change, changesOf } from "../foundry/compatibility";
import { NO_PENALTIES, type Penalties } from "../rules/penalties";
import type { Speed } from "../rules/speed";
import { effectFlags, effectOn, penaltiesOn } from "../storage/effect";
import { host } from ".";
import { penalisedAspects } from "./aspects";
import { resultOf } from "./effect-result";
import type { Aspect } from "./host";
import { outOfReach } from "./interceptions";

/** Whether the effect has a change for this aspect. Others are applied by an interception, or leave nothing to take. */
function isInEffect(actor: Actor.Implementation, aspect: Aspect, penalties: Penalties): boolean {
  const { speed, speedCut, run, toHit, ac, rolls } = penalties;
  const keys = (some: Partial<Penalties>) =>
    host()
      .changes(actor, { ...NO_PENALTIES, ...some })
      .map(({ key }) => key);
  if (aspect === "speed" || aspect === "run") return keys({ speed, speedCut, run }).length > 0;
  if (aspect === "initiative") return false;
  if (aspect !== "dexAc" && aspect !== "dexAttack") return keys({ toHit, ac, rolls }).length > 0;
  const ofAc = keys({ ac: -1 });
  return keys({ losesDex: true }).some((key) => ofAc.includes(key) === (aspect === "dexAc"));
}

/** The penalties that the effect is meant to apply, and that do not move the system's number. */
export function ineffective(
  actor: Actor.Implementation,
  penalties: Penalties,
  changes: readonly Change[] = host().changes(actor, penalties),
): Aspect[] {
  const unreached = outOfReach(actor, penalties);
  return penalisedAspects(penalties).filter(
    (aspect) =>
      !unreached.includes(aspect) &&
      isInEffect(actor, aspect, penalties) &&
      resultOf(actor, changes).unmoved.includes(aspect === "dexAc" ? "ac" : aspect),
  );
}

/** What is left to the table once the effect for these penalties is written. */
export function byHand(actor: Actor.Implementation, penalties: Penalties, changes?: readonly Change[]): Aspect[] {
  const left = [...outOfReach(actor, penalties), ...ineffective(actor, penalties, changes)];
  return penalisedAspects(penalties).filter((aspect) => left.includes(aspect));
}

/** The same, but by the effect as it is stored, which another module may have altered or switched off. */
export function byHandNow(actor: Actor.Implementation, penalties: Penalties): Aspect[] {
  const effect = effectOn(actor);
  const stored = new Map(Object.entries(effectFlags(effect).penalties ?? {}));
  const hasCaughtUp = Object.entries(penalties).every(([key, value]) => stored.get(key) === value);
  if (!effect || !hasCaughtUp) return byHand(actor, penalties);
  return effect.active ? byHand(actor, penalties, changesOf(effect)) : penalisedAspects(penalties);
}

/** A host may work its free speed back from the slowed one, which goes wrong if the effect has not slowed it. */
export function freeSpeedOf(actor: Actor.Implementation): Speed | null {
  const effect = effectOn(actor);
  const isDoubted = effect && effectFlags(effect).byHand?.includes("speed");
  return isDoubted && ineffective(actor, penaltiesOn(actor)).includes("speed")
    ? resultOf(actor, changesOf(effect)).freeSpeed
    : host().freeSpeed(actor);
}
