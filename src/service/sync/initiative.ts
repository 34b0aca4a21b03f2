import { type InitiativeFlag, initiativeFlag, initiativePenalty } from "../../foundry/combatant";
import { flagPath } from "../../foundry/data";
import { removal } from "../../foundry/generation";
import { FORMAT, isNewerFormat } from "../../foundry/module";
import { wrap } from "../../foundry/wrap";
import { amend, update } from "../../foundry/writes";
import type { Rating } from "../../rules/assess";
import type { InitiativePenalty } from "../../rules/penalties";
import { currentRulebook, ratingOf } from "../rating";
import type { Correction } from "./reconcile";

const FLAG = flagPath("initiative");

const atOnce = (penalty: InitiativePenalty): InitiativeFlag => ({ format: FORMAT, penalty, from: 0, before: penalty });

/** Compares ids, since asking each combatant for its actor would build every token's. */
function standsFor({ actorId, token }: Combatant.Implementation, actor: Actor.Implementation): boolean {
  return token && !token.actorLink ? token === actor.token : !actor.isToken && actorId === actor.id;
}

function correctionFor(combatant: Combatant.Implementation, penalty: InitiativePenalty): Correction | null {
  const flag = initiativeFlag(combatant);
  const off = currentRulebook() === null;
  const goal = `${combatant.uuid} ${off ? undefined : penalty}`;
  const stored = () => `${combatant.uuid} ${initiativeFlag(combatant)?.penalty}`;
  if (isNewerFormat(flag) || stored() === goal || (!flag && penalty === 0)) return null;

  const round = combatant.parent?.round ?? 0;
  const next = { ...atOnce(penalty), ...(round > 0 && { from: round + 1, before: initiativePenalty(combatant) }) };
  return { goal, stored, write: () => update(combatant, off ? removal(FLAG) : { [FLAG]: next }, { diff: false }) };
}

/** The write that would put right the first of the actor's combatants that is wrong. */
export function initiativeCorrection(actor: Actor.Implementation, rating: Rating | null): Correction | null {
  for (const combat of game.combats) {
    for (const combatant of combat.combatants) {
      const correction = standsFor(combatant, actor) && correctionFor(combatant, rating?.penalties.initiative ?? 0);
      if (correction) return correction;
    }
  }
  return null;
}

const hasWaited = (flag?: InitiativeFlag): boolean => flag !== undefined && flag.before !== flag.penalty;

/**
 * Foundry sorts when a combatant changes, and not when a round begins. The `updateCombat` hook is too late for that:
 * the first turn has been started by then, and the turn marker placed.
 */
function sortingForNewRound(
  this: Combat.Implementation,
  original: (changes: object, ...rest: unknown[]) => unknown,
  changes: object,
  ...rest: unknown[]
): unknown {
  if ("round" in changes && this.combatants.some((combatant) => hasWaited(initiativeFlag(combatant)))) {
    // Sorting also records the new turn as the current one, and Foundry would then see no change of turn.
    const current = { ...this.current };
    this.setupTurns();
    this.current = current;
  }
  return original(changes, ...rest);
}

export function watchTurnOrder(): void {
  // Somebody who joins a fight has no turn yet to lose, so the penalty holds from the start.
  Hooks.on("preCreateCombatant", (combatant) => {
    const penalty = (combatant.actor && ratingOf(combatant.actor)?.penalties.initiative) ?? 0;
    if (penalty !== 0) amend(combatant, { [FLAG]: atOnce(penalty) });
  });

  wrap("CONFIG.Combat.documentClass.prototype._onUpdate", sortingForNewRound);
}
