import { initiativePenalty } from "../foundry/combatant";
import { withValue } from "../foundry/data";
import type { Interception } from "./host";

type Order = (a: Combatant.Implementation, b: Combatant.Implementation) => number;

function asPenalised(combatant: Combatant.Implementation, compare: () => number): number {
  const penalty = initiativePenalty(combatant);
  const { initiative } = combatant;
  if (penalty === "last" || penalty === 0 || typeof initiative !== "number") return compare();
  return withValue(combatant, "initiative", initiative + penalty, compare);
}

const isLast = (combatant: Combatant.Implementation): number => Number(initiativePenalty(combatant) === "last");

/** Feeds initiative penalties to a host's comparison of two combatants, whose ties and phases stay its own. */
export const turnOrder = (path = "CONFIG.Combat.documentClass.prototype._sortCombatants"): Interception => ({
  aspects: ["initiative"],
  path,
  wrapper: (compare: Order, a: Combatant.Implementation, b: Combatant.Implementation) =>
    isLast(a) - isLast(b) || asPenalised(a, () => asPenalised(b, () => compare(a, b))),
});
