import { wrapMethod } from "../foundry/hooks";
import type { Penalties } from "../rules/penalties";
import { host } from ".";
import { penalisedAspects } from "./aspects";
import type { Aspect, Interception } from "./host";

const missing: Interception[] = [];

export function intercept(late: boolean): void {
  for (const interception of host().interceptions) {
    const due = Boolean(interception.late) === late;
    if (due && !wrapMethod(interception.path, interception.wrapper)) missing.push(interception);
  }
}

/** Whether the host still has the method. A system update may take one away. */
export const isIntercepted = (interception: Interception): boolean => !missing.includes(interception);

/** The penalties that the adapter has no way to apply. */
export function outOfReach(actor: Actor.Implementation, penalties: Penalties): Aspect[] {
  const unreached = [...host().byHand(actor, penalties), ...missing.flatMap(({ aspects }) => aspects)];
  return penalisedAspects(penalties).filter((aspect) => unreached.includes(aspect));
}
