import { checkboxSetting, choiceSetting } from "../../foundry/settings";
import { phrase, type Text } from "../../rules/phrase";
import { rulesets } from "../../rules/rulesets/list";
import { CUSTOM } from "../../storage/custom-ruleset";

export const rulesetChoices = (): Record<string, Text> => ({
  off: phrase("ruleset.off"),
  ...Object.fromEntries(rulesets().map(({ id, label }) => [id, label])),
  [CUSTOM]: phrase("ruleset.custom"),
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
