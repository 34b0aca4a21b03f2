import { checkboxField, type FieldSpec } from "../fields";
import { phrase } from "../phrase";

/** The house rules that hold under every ruleset. */
export type GearRules = {
  /** A weight of 0 is meant, and does not give way to the catalog's. */
  readonly keepZeros: boolean;
  /** Items have pounds where the host expects cn. */
  readonly weightsInPounds: boolean;
  /** The host's own size and capacity multipliers apply to every limit. */
  readonly followSize: boolean;
  /** A camp uses up water as well as food. */
  readonly campWater: boolean;
};

const checkboxRule = (key: keyof GearRules) =>
  checkboxField({ label: phrase(`houseRules.${key}`), hint: phrase(`houseRules.${key}Hint`) }, false);

export const GEAR_RULES: FieldSpec<GearRules> = {
  keepZeros: checkboxRule("keepZeros"),
  weightsInPounds: checkboxRule("weightsInPounds"),
  followSize: checkboxRule("followSize"),
  campWater: checkboxRule("campWater"),
};
