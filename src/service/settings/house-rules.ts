import { host } from "../../hosts";
import { type FieldValues, valuesOrDefaults } from "../../rules/fields";
import { GEAR_RULES, type GearRules } from "../../rules/gear/house-rules";
import { memoize } from "../../rules/memoize";
import { HOUSE_RULES } from "../../rules/rulesets/list";
import { houseRulesSetting } from "../../storage/settings";

/** A host whose coins are lighter than ten to the pound has a default of its own. */
export const defaultRules = (): FieldValues =>
  valuesOrDefaults(HOUSE_RULES, { coinsPerBurthen: host().coinsPerBurthen });

const withDefaults = memoize((changed: FieldValues): FieldValues => ({ ...defaultRules(), ...changed }));

export const houseRules = (): FieldValues => withDefaults(houseRulesSetting.get());

const gearRulesIn = memoize((rules: FieldValues) => valuesOrDefaults(GEAR_RULES, rules));

export const gearRules = (): GearRules => gearRulesIn(houseRules());

export async function saveHouseRules(rules: FieldValues): Promise<void> {
  const defaults = defaultRules();
  const differs = ([key, value]: [string, unknown]) => String(value) !== String(defaults[key]);
  await houseRulesSetting.set(Object.fromEntries(Object.entries(rules).filter(differs)));
}
