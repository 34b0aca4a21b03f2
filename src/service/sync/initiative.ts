import { keyDeletion } from "../../foundry/compatibility";
import { wrapMethod } from "../../foundry/hooks";
import type { Rating } from "../../rules/load/assess";
import type { InitiativePenalty } from "../../rules/penalties";
import type { Correction } from "../../storage/actor-flags";
import { initiativeFlag, initiativePenalty } from "../../storage/initiative";
import { currentRulebook, ratingOf } from "../rating";

const immediatePenalty = (penalty: InitiativePenalty) => ({ penalty, from: 0, before: penalty });

/** Compares ids, since asking each combatant for its actor would build every token's. */
function isCombatantOf({ actorId, token }: Combatant.Implementation, actor: Actor.Implementation): boolean {
  return token && !token.actorLink ? token === actor.token : !actor.isToken && actorId === actor.id;
}

/** An encounter that the GM has only prepared does not count. */
export const isInCombat = (actor: Actor.Implementation): boolean =>
  game.combats.some(
    ({ started, active, combatants }) => (started || active) && combatants.some((one) => isCombatantOf(one, actor)),
  );

function correctionFor(combatant: Combatant.Implementation, penalty: InitiativePenalty): Correction | null {
  const off = currentRulebook() === null;
  const goal = String(off ? undefined : penalty);
  const stored = () => String(initiativeFlag.get(combatant)?.penalty);
  if (initiativeFlag.isNewer(combatant) || stored() === goal) return null;
  if (penalty === 0 && initiativeFlag.raw(combatant) === null) return null;

  const round = combatant.parent?.round ?? 0;
  const next = {
    ...immediatePenalty(penalty),
    ...(round > 0 && { from: round + 1, before: initiativePenalty(combatant) }),
  };
  const change = off ? keyDeletion(initiativeFlag.path) : initiativeFlag.change(next);
  return { subject: combatant.uuid, goal, stored, write: () => combatant.update(change, { diff: false }) };
}

/** The write for the first of the actor's combatants whose penalty is out of date. */
export function initiativeCorrection(actor: Actor.Implementation, rating: Rating | null): Correction | null {
  for (const combat of game.combats) {
    for (const combatant of combat.combatants) {
      const correction = isCombatantOf(combatant, actor) && correctionFor(combatant, rating?.penalties.initiative ?? 0);
      if (correction) return correction;
    }
  }
  return null;
}

function hasDelayedPenalty(combatant: Combatant.Implementation): boolean {
  const flag = initiativeFlag.get(combatant);
  return flag !== null && flag.before !== flag.penalty;
}

/**
 * Foundry sorts when a combatant changes, and not when a round begins. The `updateCombat` hook is too late for that:
 * the first turn has been started by then, and the turn marker placed.
 */
function sortOnNewRound(
  this: Combat.Implementation,
  original: (changes: object, ...rest: unknown[]) => unknown,
  changes: object,
  ...rest: unknown[]
): unknown {
  if ("round" in changes && this.combatants.some(hasDelayedPenalty)) {
    // Sorting also records the new turn as the current one, and Foundry would then see no change of turn.
    const current = { ...this.current };
    this.setupTurns();
    this.current = current;
  }
  return original(changes, ...rest);
}

export function watchTurnOrder(): void {
  // A new combatant has no place in the turn order yet, so the penalty applies at once.
  Hooks.on("preCreateCombatant", (combatant) => {
    const penalty = (combatant.actor && ratingOf(combatant.actor)?.penalties.initiative) ?? 0;
    if (penalty !== 0) combatant.updateSource(initiativeFlag.change(immediatePenalty(penalty)));
  });

  wrapMethod("CONFIG.Combat.documentClass.prototype._onUpdate", sortOnNewRound);
}
