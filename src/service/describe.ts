import { t } from "../foundry/text";
import { host } from "../hosts";
import { byHand } from "../hosts/interceptions";
import { showAmount } from "../rules/amount";
import type { Rating } from "../rules/assess";
import { RULESETS } from "../rules/assess";
import type { Fraction } from "../rules/exact";
import type { Penalties } from "../rules/penalties";
import { penalisedSpeed, type Speed } from "../rules/speed";
import { distanceText, penaltyTexts } from "./penalty-text";

/** Null where the host does not say how fast the actor is. */
export function speedUnder(actor: Actor.Implementation, penalties: Penalties): Speed | null {
  const free = host().freeSpeed(actor);
  return free && penalisedSpeed(free, penalties);
}

/** As the host writes it: `30′`, or `90′ (30′)` where it gives a rate for the turn. */
export function speedText({ walk, unit }: Speed): string {
  const rate = host().turnRate?.() ?? 1;
  const round = distanceText(walk, unit);
  return rate === 1 || walk === 0 ? round : t("unit.turnAndRound", { turn: distanceText(walk * rate, unit), round });
}

/** An amount with its unit: `1,010 cn` or `13 7/12 Burthen`. */
export function loadText(load: Fraction, { ruleset }: Pick<Rating, "ruleset">): string {
  const { unit } = RULESETS[ruleset];
  const amount = unit === "cn" ? load.valueOf().toLocaleString(game.i18n.lang) : showAmount(load);
  return t(`unit.${unit}`, { amount });
}

/** The tier, or the condition that overshadows it, with any Fatigue. */
export function stateText({ tier, condition, fatigue }: Pick<Rating, "tier" | "condition" | "fatigue">): string {
  const state = condition ? t(`condition.${condition}`) : t(`tier.${tier}`);
  return fatigue > 0 ? t("state.withFatigue", { state, fatigue }) : state;
}

export const penaltiesText = (actor: Actor.Implementation, { penalties }: Rating): string[] =>
  penaltyTexts(penalties, byHand(actor, penalties), host().freeSpeed(actor)?.unit ?? "ft");
