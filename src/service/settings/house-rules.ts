import { host } from "../../hosts";
import { type Values, valuesOf } from "../../rules/fields";
import { GEAR_RULES, type GearRules } from "../../rules/gear/house-rules";
import { remembered } from "../../rules/remembered";
import { HOUSE_RULES } from "../../rules/rulesets/list";
import { houseRulesSetting } from "../../storage/settings";
import { hasOldZeros, settleZeros } from "./zero-weights";

/** A host whose coins are lighter than ten to the pound has a default of its own. */
export const defaultRules = (): Values => valuesOf(HOUSE_RULES, { coinsPerBurthen: host().coinsPerBurthen });

const withDefaults = remembered((changed: Values): Values => ({ ...defaultRules(), ...changed }));
const keepingZeros = remembered((rules: Values): Values => ({ ...rules, keepZeros: true }));

export function houseRules(): Values {
  const rules = withDefaults(houseRulesSetting.get());
  return hasOldZeros() ? keepingZeros(rules) : rules;
}

const gearRulesIn = remembered((rules: Values) => valuesOf(GEAR_RULES, rules));

export const gearRules = (): GearRules => gearRulesIn(houseRules());

export async function saveHouseRules(rules: Values): Promise<void> {
  const defaults = defaultRules();
  const differs = ([key, value]: [string, unknown]) => String(value) !== String(defaults[key]);
  await houseRulesSetting.set(Object.fromEntries(Object.entries(rules).filter(differs)));
  if (!rules.keepZeros && hasOldZeros()) await settleZeros();
}
