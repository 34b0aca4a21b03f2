import { checkboxField, choiceField, type FieldSpec, numberField, optionalNumberField } from "../../fields";
import { phrase } from "../../phrase";

export type Options = {
  /** What a part-filled Burthen counts as when the tier is chosen. */
  readonly rounding: "up" | "down";
  readonly poundsPerBurthen: number;
  readonly coinsPerBurthen: number;
  readonly backpackCosts: number;
  readonly backpackHolds: number;
  /** New gear is packed unasked. It changes no sum, so only the service reads it. */
  readonly keepPacked: boolean;
  readonly spellsWeigh: boolean;
  /** Beyond this many times Strength, nobody moves. */
  readonly mostTimesStrength: number | null;
};

const named = (key: keyof Options) => ({ label: phrase(`houseRules.${key}`) });

export const OPTIONS: FieldSpec<Options> = {
  rounding: choiceField(
    named("rounding"),
    { up: phrase("houseRules.roundUp"), down: phrase("houseRules.roundDown") },
    "up",
  ),
  poundsPerBurthen: numberField(
    { ...named("poundsPerBurthen"), hint: phrase("houseRules.poundsPerBurthenHint") },
    { least: 1, most: 1000 },
    10,
  ),
  coinsPerBurthen: numberField(named("coinsPerBurthen"), { least: 1, most: 100_000, whole: true }, 50),
  backpackCosts: numberField(named("backpackCosts"), { least: 0, most: 50 }, 2),
  backpackHolds: numberField(named("backpackHolds"), { least: 0, most: 50 }, 5),
  keepPacked: checkboxField({ ...named("keepPacked"), hint: phrase("houseRules.keepPackedHint") }, false),
  spellsWeigh: checkboxField(named("spellsWeigh"), true),
  mostTimesStrength: optionalNumberField(
    { ...named("mostTimesStrength"), hint: phrase("houseRules.mostTimesStrengthHint") },
    { least: 1, most: 100, ignores: /[x×]/i },
  ),
};
