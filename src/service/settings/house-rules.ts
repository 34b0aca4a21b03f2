import * as v from "valibot";
import { host } from "../../hosts";
import { remembered } from "../../rules/remembered";
import { DEFAULT_RULES, type HouseRules } from "../../rules/rulesets/house-rules";
import { storedSetting } from "../../storage/setting";

const between = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));

const limits = (count: number) =>
  v.pipe(
    v.array(between(1, 1_000_000)),
    v.length(count),
    v.check((cn) => cn.every((limit, index) => limit > (cn[index - 1] ?? 0))),
  );

export const HOUSE_RULES = v.object({
  bezLimits: limits(DEFAULT_RULES.bezLimits.length),
  bezSixLimits: limits(DEFAULT_RULES.bezSixLimits.length),
  initiative: v.boolean(),
  initiativePenalty: between(0, 100),
  rounding: v.picklist(["up", "down"]),
  poundsPerBurthen: between(1, 1000),
  coinsPerBurthen: between(1, 100_000),
  backpackCosts: between(0, 50),
  backpackHolds: between(0, 50),
  spellsWeigh: v.boolean(),
});

/** Holds only what differs from the defaults. */
export const houseRulesSetting = storedSetting<Partial<HouseRules>>({
  key: "houseRules",
  name: "houseRules.title",
  schema: v.partial(HOUSE_RULES),
});

export const defaultRules = (): HouseRules => ({ ...DEFAULT_RULES, coinsPerBurthen: host().coinsPerBurthen });

const completed = remembered((changed: Partial<HouseRules>): HouseRules => ({ ...defaultRules(), ...changed }));

export const houseRules = (): HouseRules => completed(houseRulesSetting.get());

export function saveHouseRules(rules: HouseRules): Promise<void> {
  const defaults = defaultRules();
  const differs = ([key, value]: [string, unknown]) => String(value) !== String(defaults[key as keyof HouseRules]);
  return houseRulesSetting.set(Object.fromEntries(Object.entries(rules).filter(differs)));
}
