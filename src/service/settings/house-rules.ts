import { host } from "../../hosts";
import { type Values, valuesOf } from "../../rules/fields";
import { remembered } from "../../rules/remembered";
import { HOUSE_RULES } from "../../rules/rulesets/list";
import { houseRulesSetting } from "../../storage/house-rules";

/** A host whose coins are lighter than ten to the pound has a default of its own. */
export const defaultRules = (): Values => valuesOf(HOUSE_RULES, { coinsPerBurthen: host().coinsPerBurthen });

const completed = remembered((changed: Values): Values => ({ ...defaultRules(), ...changed }));

export const houseRules = (): Values => completed(houseRulesSetting.get());

export function saveHouseRules(rules: Values): Promise<void> {
  const defaults = defaultRules();
  const differs = ([key, value]: [string, unknown]) => String(value) !== String(defaults[key]);
  return houseRulesSetting.set(Object.fromEntries(Object.entries(rules).filter(differs)));
}
