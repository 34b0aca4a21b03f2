/** "Check this world": whether the module still works with the game system as it is now. */
import { t, wordText } from "../../foundry/text";
import { host, needsMapping } from "../../hosts";
import { isIntercepted } from "../../hosts/interceptions";
import { rulesetById } from "../../rules/rulesets/list";
import { rulesetSetting } from "../settings";
import { isOwnSchemeOn } from "../settings/own-scheme";
import { aspectList } from "./demands";
import type { Outcome } from "./outcome";
import { removeTestCharacters, testWithCharacter } from "./test-character";

function ruleset(): Outcome {
  const label = rulesetById(rulesetSetting.get())?.label;
  return { name: t("check.ruleset"), ok: label !== undefined, detail: label ? wordText(label) : t("check.rulesetOff") };
}

const mapping = (): Outcome[] =>
  needsMapping() ? [{ name: t("mapping.name"), ok: false, detail: t("check.noMapping") }] : [];

function methods(): Outcome {
  const { interceptions } = host();
  const faults = interceptions
    .filter((interception) => !isIntercepted(interception))
    .map(({ path, aspects }) => t("check.methodMissing", { path, list: aspectList(aspects) }));
  const detail = faults.join(" ") || t("check.methodsFound", { count: interceptions.length });
  return { name: t("check.methods"), ok: faults.length === 0, detail };
}

function ownScheme(): Outcome[] {
  if (!host().ownScheme) return [];
  const on = isOwnSchemeOn();
  return [{ name: t("check.ownScheme"), ok: !on, detail: t(on ? "check.ownSchemeOn" : "check.ownSchemeOff") }];
}

async function check(): Promise<Outcome[]> {
  if (!game.user.isGM) return [{ name: t("check.user"), ok: false, detail: t("refusal.gmOnly") }];
  const leftover = await removeTestCharacters(t("check.leftover"));
  const settings = [ruleset(), ...mapping()];
  if (settings.some(({ ok }) => !ok)) return [...leftover, ...settings];
  return [...leftover, ...settings, methods(), ...ownScheme(), ...(await testWithCharacter())];
}

let running: Promise<Outcome[]> | null = null;

/** A second call while one runs shares its result, since it would take the first's character for a leftover. */
export function checkWorld(): Promise<Outcome[]> {
  running ??= check().finally(() => {
    running = null;
  });
  return running;
}
