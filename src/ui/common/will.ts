import { t } from "../../foundry/text";
import { rollWill, ruleWill } from "../../service/clock/fatigue-actions";

/** The buttons of a spent character, in the ledger and on a chat card. */
export const WILL_ACTIONS = {
  rollWill,
  passWill: (actor: Actor.Implementation) => ruleWill(actor, true),
  failWill: (actor: Actor.Implementation) => ruleWill(actor, false),
};

type WillAction = keyof typeof WILL_ACTIONS;

export function willButtons(actor: Actor.Implementation): { action: WillAction; label: string }[] {
  const actions: WillAction[] = game.user.isGM ? ["rollWill", "passWill", "failWill"] : ["rollWill"];
  return actor.isOwner ? actions.map((action) => ({ action, label: t(`will.${action}`) })) : [];
}
