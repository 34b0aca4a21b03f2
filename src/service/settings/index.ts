import * as v from "valibot";
import { choiceSetting, dataSetting } from "../../foundry/settings";
import type { RulesetId } from "../../rules/assess";

export const rulesetSetting = choiceSetting<RulesetId | "off">("ruleset", {
  name: "setting.ruleset",
  hint: "setting.rulesetHint",
  choices: { off: "ruleset.off", bez: "ruleset.bez", "bez-six": "ruleset.bez-six", onus: "ruleset.onus" },
  initial: "off",
});

export const cardsSetting = choiceSetting("tierCards", {
  name: "setting.cards",
  hint: "setting.cardsHint",
  choices: { off: "setting.cardsOff", whisper: "setting.cardsWhisper", public: "setting.cardsPublic" },
  initial: "whisper",
});

export const firstRunSetting = dataSetting(
  "firstRun",
  "firstRun.title",
  v.object({
    done: v.optional(v.boolean(), false),
    /** The ruleset that was picked, and not yet applied, when a reload came between. */
    choice: v.optional(v.string()),
  }),
);
