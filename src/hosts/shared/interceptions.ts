/** Method wrappers that several adapters use. */

import { clearAppliedEffects } from "../../foundry/compatibility";
import { withValue } from "../../foundry/data";
import { initiativePenalty } from "../../storage/initiative";
import type { Aspect, Interception } from "./host";

/**
 * Foundry 14 applies effects to an actor only once, until its own `prepareBaseData` clears the record of that. On a
 * system that overrides the method without calling it, no effect would apply after an actor's first change.
 */
export const reapplyEffects: Interception = {
  aspects: [],
  path: "CONFIG.Actor.documentClass.prototype.prepareData",
  wrapper(this: Actor.Implementation, prepare: () => void) {
    clearAppliedEffects(this);
    prepare();
  },
};

/** For a system whose numbers no effect can change reliably: `penalise` alters them once they are prepared. */
export const afterDerivedData = (
  aspects: readonly Aspect[],
  penalise: (actor: Actor.Implementation) => void,
): Interception => ({
  aspects,
  path: "CONFIG.Actor.documentClass.prototype.prepareDerivedData",
  wrapper(this: Actor.Implementation, prepare: () => void) {
    prepare();
    penalise(this);
  },
});

export type CompareCombatants = (a: Combatant.Implementation, b: Combatant.Implementation) => number;

function withPenalisedInitiative(combatant: Combatant.Implementation, compare: () => number): number {
  const penalty = initiativePenalty(combatant);
  const { initiative } = combatant;
  if (penalty === "last" || penalty === 0 || typeof initiative !== "number") return compare();
  return withValue(combatant, "initiative", initiative + penalty, compare);
}

const isLast = (combatant: Combatant.Implementation): number => Number(initiativePenalty(combatant) === "last");

/** Runs the system's own comparison on penalised initiatives, so that its rules for ties and phases still hold. */
export function penalisedOrder(
  compare: CompareCombatants,
  a: Combatant.Implementation,
  b: Combatant.Implementation,
): number {
  // Called even when the result is not needed: libWrapper removes a wrapper that skips the original.
  const rolled = withPenalisedInitiative(a, () => withPenalisedInitiative(b, () => compare(a, b)));
  return isLast(a) - isLast(b) || rolled;
}

/** For a host that leaves the order of turns to Foundry's own method. */
export const turnOrder: Interception = {
  aspects: ["initiative"],
  path: "CONFIG.Combat.documentClass.prototype._sortCombatants",
  wrapper: penalisedOrder,
};
