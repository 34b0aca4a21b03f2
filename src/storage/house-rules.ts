import { schemaOf } from "../rules/fields";
import { HOUSE_RULES } from "../rules/rulesets/list";
import { storedSetting } from "./setting";

/** Holds only what differs from the defaults. */
export const houseRulesSetting = storedSetting({
  key: "houseRules",
  name: "houseRules.title",
  schema: schemaOf(HOUSE_RULES),
});
