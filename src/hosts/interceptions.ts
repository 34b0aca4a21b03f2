import { wrap } from "../foundry/wrap";
import { type Penalties, slows } from "../rules/penalties";
import { host } from ".";
import type { Aspect, Interception } from "./host";

const missing: Interception[] = [];

export function intercept(late: boolean): void {
  for (const interception of host().interceptions) {
    const due = Boolean(interception.late) === late;
    if (due && !wrap(interception.path, interception.wrapper)) missing.push(interception);
  }
}

/** Whether the host still has the method. A system update may take one away. */
export const isIntercepted = (interception: Interception): boolean => !missing.includes(interception);

function aspectsOf(penalties: Penalties): Record<Aspect, boolean> {
  const { speed, run, initiative, losesDex, toHit, ac, rolls } = penalties;
  return {
    speed: slows(penalties),
    // Where running slows exactly as walking does, it needs no word of its own.
    run: run !== speed,
    initiative: initiative !== 0,
    dexAttack: losesDex,
    dexAc: losesDex,
    toHit: toHit !== 0,
    ac: ac !== 0,
    saves: rolls !== 0,
    checks: rolls !== 0,
  };
}

export const penalisedAspects = (penalties: Penalties): Aspect[] =>
  Object.entries(aspectsOf(penalties)).flatMap(([aspect, applies]) => (applies ? (aspect as Aspect) : []));

/** The penalties that the adapter has no way to apply. */
export function outOfReach(actor: Actor.Implementation, penalties: Penalties): Aspect[] {
  const unreached = [...host().byHand(actor, penalties), ...missing.flatMap(({ aspects }) => aspects)];
  return penalisedAspects(penalties).filter((aspect) => unreached.includes(aspect));
}
