import * as v from "valibot";
import { amountOf } from "../../catalog/stored-numbers";
import { numberText, t } from "../../foundry/text";
import { exact } from "../../rules/exact";
import { readCount, showAmount } from "../../rules/gear/amount";
import { SIX_BANDS, THREE_BANDS } from "../../rules/rulesets/bez";
import type { HouseRules } from "../../rules/rulesets/house-rules";
import { HOUSE_RULES } from "../../service/settings/house-rules";

/** The form's text by field name. A limit's name is its list's and its place, as in `bezLimits.0`. */
export type Typed = Readonly<Record<string, string>>;

export const LIMITS = { bezLimits: THREE_BANDS, bezSixLimits: SIX_BANDS };
const COUNTS = ["initiativePenalty", "coinsPerBurthen"] as const;
const AMOUNTS = ["poundsPerBurthen", "backpackCosts", "backpackHolds"] as const;
const SWITCHES = ["initiative", "spellsWeigh"] as const;

const LISTS = Object.keys(LIMITS) as (keyof typeof LIMITS)[];

export const typedFrom = (rules: HouseRules): Typed => ({
  rounding: rules.rounding,
  ...Object.fromEntries([
    ...LISTS.flatMap((list) => rules[list].map((limit, index) => [`${list}.${index}`, String(limit)])),
    ...[...COUNTS, ...AMOUNTS].map((key) => [key, showAmount(exact(rules[key]))]),
    ...SWITCHES.flatMap((key) => (rules[key] ? [[key, "on"]] : [])),
  ]),
});

/** A penalty is often typed with its sign, and a limit with its unit. */
const countFrom = (key: string, text = ""): number | null =>
  readCount(text.replace(key === "initiativePenalty" ? /^\s*[-−–]/ : /cn\s*$/i, ""));

function faultText({ path, type, requirement }: v.BaseIssue<unknown>, typed: Typed): string {
  const keys = (path ?? []).map(({ key }) => String(key));
  const key = keys[0] as keyof HouseRules;
  const figures = {
    label: t(`houseRules.${key}`),
    typed: typed[keys.join(".")] ?? "",
    bound: numberText(Number(requirement)),
  };
  if (type === "min_value") return t("houseRules.fault.tooLow", figures);
  if (type === "max_value") return t("houseRules.fault.tooHigh", figures);
  if (type === "check") return t("houseRules.fault.order", figures);
  return t(
    (AMOUNTS as readonly string[]).includes(key) ? "houseRules.fault.amount" : "houseRules.fault.count",
    figures,
  );
}

export function rulesFrom(typed: Typed): { rules: HouseRules } | { faults: string[] } {
  const { success, output, issues } = v.safeParse(HOUSE_RULES, {
    rounding: typed.rounding,
    ...Object.fromEntries([
      ...LISTS.map((list) => [
        list,
        LIMITS[list].slice(1).map((_band, index) => countFrom(list, typed[`${list}.${index}`])),
      ]),
      ...COUNTS.map((key) => [key, countFrom(key, typed[key])]),
      ...AMOUNTS.map((key) => [key, amountOf(typed[key])?.valueOf() ?? null]),
      ...SWITCHES.map((key) => [key, key in typed]),
    ]),
  });
  return success ? { rules: output } : { faults: issues.map((issue) => faultText(issue, typed)) };
}
