import { t } from "../../foundry/text";
import type { Aspect } from "../../hosts/host";
import { penalisedAspects } from "../../hosts/interceptions";
import { exact } from "../../rules/exact";
import { showAmount } from "../../rules/gear/amount";
import type { Penalties } from "../../rules/penalties";
import type { TextKey } from "../../rules/phrase";
import { cutIn, type Speed } from "../../rules/speed";

export const aspectName = (aspect: Aspect): string => t(`check.aspect.${aspect}`);

export const distanceText = (distance: number, unit: Speed["unit"]): string =>
  t(`unit.${unit}`, { distance: exact(distance).round(2).toString() });

function speedWords(penalties: Penalties, unit: Speed["unit"]): string {
  if (penalties.speed === 0) return t("penalty.stopped");
  if (penalties.speedCut) return t("penalty.speedCut", { cut: distanceText(cutIn(unit, penalties), unit) });
  return t("penalty.speed", { percent: penalties.speed * 100 });
}

function words(aspect: Aspect, penalties: Penalties, unit: Speed["unit"], key?: TextKey): string {
  const { run, initiative, toHit, ac, rolls } = penalties;
  if (aspect === "speed") return speedWords(penalties, unit);
  if (aspect === "run") return run ? t("penalty.run", { part: showAmount(exact(run)) }) : t("penalty.noRun");
  if (aspect === "initiative" && initiative === "last") return t("penalty.last");
  const amounts = { initiative, toHit, ac, saves: rolls, checks: rolls, dexAttack: 0, dexAc: 0 };
  return t(key ?? `penalty.${aspect}`, { amount: Math.abs(Number(amounts[aspect])) });
}

/** Penalties that come together, and are told in one line unless only one of them is by hand. */
const PAIRS = [
  { first: "dexAttack", second: "dexAc", key: "penalty.dex" },
  { first: "toHit", second: "ac", key: "penalty.combat" },
  { first: "saves", second: "checks", key: "penalty.rolls" },
] as const;

/** The penalties in plain words. Those that the module cannot apply say so. */
export function penaltyTexts(
  penalties: Penalties,
  byHand: readonly Aspect[],
  unit: Speed["unit"],
  aspects: readonly Aspect[] = penalisedAspects(penalties),
): string[] {
  const pairs = PAIRS.filter(({ first, second }) => byHand.includes(first) === byHand.includes(second));
  return aspects.flatMap((aspect) => {
    if (pairs.some(({ second }) => second === aspect)) return [];
    const penalty = words(aspect, penalties, unit, pairs.find(({ first }) => first === aspect)?.key);
    return byHand.includes(aspect) ? t("penalty.byHand", { penalty }) : penalty;
  });
}
