/** What can be checked with no character. */
import { t, wordText } from "../../foundry/text";
import { host, needsMapping } from "../../hosts";
import { isIntercepted } from "../../hosts/interceptions";
import { rulesetById } from "../../rules/rulesets/list";
import { aspectName } from "../rating/penalty-text";
import { isOwnSchemeOn } from "../rating/tracking";
import { rulesetSetting } from "../settings";
import { type Outcome, outcomeOf } from "./outcome";

export function checkRuleset(): Outcome {
  const label = rulesetById(rulesetSetting.get())?.label;
  return { name: t("check.ruleset"), ok: label !== undefined, detail: label ? wordText(label) : t("check.rulesetOff") };
}

export const checkMapping = (): Outcome[] =>
  needsMapping() ? [{ name: t("mapping.name"), ok: false, detail: t("check.noMapping") }] : [];

export function checkMethods(): Outcome {
  const { interceptions } = host();
  const faults = interceptions
    .filter((interception) => !isIntercepted(interception))
    .map(({ path, aspects }) => ({
      ok: false,
      text: t("check.methodMissing", { path, list: aspects.map(aspectName) }),
    }));
  const found = { ok: true, text: t("check.methodsFound", { count: interceptions.length }) };
  return outcomeOf(t("check.methods"), [found, ...faults]);
}

export function checkOwnScheme(): Outcome[] {
  if (!host().ownScheme) return [];
  const on = isOwnSchemeOn();
  return [{ name: t("check.ownScheme"), ok: !on, detail: t(on ? "check.ownSchemeOn" : "check.ownSchemeOff") }];
}
