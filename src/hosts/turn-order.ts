import { withValue } from "../foundry/data";
import { initiativePenalty } from "../storage/initiative";
import type { Interception } from "./host";

export type Order = (a: Combatant.Implementation, b: Combatant.Implementation) => number;

function asPenalised(combatant: Combatant.Implementation, compare: () => number): number {
  const penalty = initiativePenalty(combatant);
  const { initiative } = combatant;
  if (penalty === "last" || penalty === 0 || typeof initiative !== "number") return compare();
  return withValue(combatant, "initiative", initiative + penalty, compare);
}

const isLast = (combatant: Combatant.Implementation): number => Number(initiativePenalty(combatant) === "last");

/** Feeds initiative penalties to a host's comparison of two combatants, whose ties and phases stay its own. */
export function penalisedOrder(compare: Order, a: Combatant.Implementation, b: Combatant.Implementation): number {
  // Asked even when the answer is not needed: libWrapper removes a wrapper that skips the original.
  const rolled = asPenalised(a, () => asPenalised(b, () => compare(a, b)));
  return isLast(a) - isLast(b) || rolled;
}

/** For a host that leaves the order of turns to Foundry's own method. */
export const turnOrder = (): Interception => ({
  aspects: ["initiative"],
  path: "CONFIG.Combat.documentClass.prototype._sortCombatants",
  wrapper: penalisedOrder,
});
