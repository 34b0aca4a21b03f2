import { choiceSetting } from "../../foundry/settings";
import type { RulesetId } from "../../rules/assess";

export const rulesetSetting = choiceSetting<RulesetId | "off">("ruleset", {
  name: "setting.ruleset",
  hint: "setting.rulesetHint",
  choices: { off: "ruleset.off", bez: "ruleset.bez", "bez-six": "ruleset.bez-six", onus: "ruleset.onus" },
  initial: "off",
  unknown: "setting.unknownRuleset",
});

export const cardsSetting = choiceSetting("tierCards", {
  name: "setting.cards",
  hint: "setting.cardsHint",
  choices: { off: "setting.cardsOff", whisper: "setting.cardsWhisper", public: "setting.cardsPublic" },
  initial: "whisper",
});
