import type { InitiativePenalty } from "../rules/penalties";
import { flagsOf } from "./data";

/** A combatant's `initiative` flag. A change waits for a new round, so that nobody gains or loses a turn. */
export interface InitiativeFlag {
  readonly format: number;
  readonly penalty: InitiativePenalty;
  /** The round from which `penalty` holds. */
  readonly from: number;
  /** What holds until then. */
  readonly before: InitiativePenalty;
}

export const initiativeFlag = (combatant: Combatant.Implementation): InitiativeFlag | undefined =>
  flagsOf(combatant).initiative as InitiativeFlag | undefined;

export function initiativePenalty(combatant: Combatant.Implementation): InitiativePenalty {
  const flag = initiativeFlag(combatant);
  if (!flag) return 0;
  const penalty = (combatant.parent?.round ?? 0) >= flag.from ? flag.penalty : flag.before;
  return penalty === "last" ? penalty : Number(penalty) || 0;
}
