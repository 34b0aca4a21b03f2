import { t } from "../../foundry/text";
import { isDead } from "../../hosts/death";
import { fatigueRules, type Rating } from "../../rules/assess";
import { isRiding } from "../party";
import { durationText } from "../rating/describe";
import { fatigueNow } from ".";

/** What the clock has in store. Empty if nothing. */
export function outlookText(actor: Actor.Implementation, rating: Rating): string {
  const fatigue = fatigueNow(actor, rating);
  if (isDead(actor)) return "";
  if (rating.condition === "collapsed") return t("outlook.getsUp", { time: durationText(fatigue.collapsedFor) });
  if (isRiding(actor)) return "";
  if (rating.condition === "spent") {
    return fatigue.retryIn > 0 ? t("outlook.retry", { time: durationText(fatigue.retryIn) }) : t("outlook.check");
  }
  const outlook = fatigueRules(rating, rating.bearer)?.outlookOf(fatigue, rating.tier);
  if (!outlook || (outlook.event === "level" && fatigue.level >= Math.floor(rating.bearer.strength))) return "";
  return t(`outlook.${outlook.event}`, { time: durationText(outlook.seconds) });
}
