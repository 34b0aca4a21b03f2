import { MODULE_ID } from "../../foundry/module";
import { checkboxSetting, choiceSetting, onSettingChange } from "../../foundry/settings";
import { phrase, type Text } from "../../rules/phrase";
import { CUSTOM_RULESET_ID } from "../../storage/custom-ruleset";
import { rulesets } from "./ruleset-list";

export const rulesetChoices = (): Record<string, Text> => ({
  off: phrase("ruleset.off"),
  ...Object.fromEntries(rulesets().map(({ id, label }) => [id, label])),
  [CUSTOM_RULESET_ID]: phrase("ruleset.custom"),
});

export const rulesetSetting = choiceSetting<string>("ruleset", {
  name: "setting.ruleset",
  hint: "setting.rulesetHint",
  choices: rulesetChoices,
  initial: "off",
  unknown: "setting.unknownRuleset",
});

/** Whether the table is shown travel and treasure. It hides controls only: no rule and no API method depends on it. */
export const expeditionSetting = checkboxSetting("expedition", {
  name: "setting.expedition",
  hint: "setting.expeditionHint",
  initial: true,
});

export const cardsSetting = choiceSetting("tierCards", {
  name: "setting.cards",
  hint: "setting.cardsHint",
  choices: () => ({
    off: phrase("setting.cardsOff"),
    whisper: phrase("setting.cardsWhisper"),
    public: phrase("setting.cardsPublic"),
  }),
  initial: "whisper",
});

const RULESET = `${MODULE_ID}.ruleset`;

/** Calls `listener` with the new ruleset, but only in the tab in which it was chosen. */
export function onRulesetChosenHere(listener: (id: string) => void): void {
  let chosenHere = false;
  for (const hook of ["preCreateSetting", "preUpdateSetting"] as const) {
    Hooks.on(hook, ({ key }: { key: string }) => {
      if (key === RULESET) chosenHere = true;
    });
  }
  onSettingChange((key) => {
    if (key !== RULESET) return;
    if (chosenHere) listener(rulesetSetting.get());
    chosenHere = false;
  });
}
