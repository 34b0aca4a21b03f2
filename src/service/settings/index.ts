import { choiceSetting } from "../../foundry/settings";
import { phrase } from "../../rules/phrase";
import { rulesets } from "../../rules/rulesets/list";

export const rulesetSetting = choiceSetting<string>("ruleset", {
  name: "setting.ruleset",
  hint: "setting.rulesetHint",
  choices: () => ({
    off: phrase("ruleset.off"),
    ...Object.fromEntries(rulesets().map(({ id, label }) => [id, label])),
  }),
  initial: "off",
  unknown: "setting.unknownRuleset",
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
