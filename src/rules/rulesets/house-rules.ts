/** The numbers that a GM may change. Never changed once made, so prices may be remembered by identity. */
export interface HouseRules {
  /** For STR 9 to 12, in cn, lightest tier first. */
  readonly bezLimits: readonly number[];
  readonly bezSixLimits: readonly number[];
  /** Off, neither `light` nor "always loses" touches the turn order. */
  readonly initiative: boolean;
  readonly initiativePenalty: number;
  /** What a part-filled Burthen counts as when the tier is chosen. */
  readonly rounding: "up" | "down";
  readonly poundsPerBurthen: number;
  readonly coinsPerBurthen: number;
  readonly backpackCosts: number;
  readonly backpackHolds: number;
  readonly spellsWeigh: boolean;
}

export const CN_PER_POUND = 10;

/** A host whose coins are lighter than ten to the pound has its own `coinsPerBurthen`. */
export const DEFAULT_RULES: HouseRules = {
  bezLimits: [400, 800, 1200],
  bezSixLimits: [400, 800, 1200, 1600, 2400],
  initiative: true,
  initiativePenalty: 5,
  rounding: "up",
  poundsPerBurthen: 10,
  coinsPerBurthen: 50,
  backpackCosts: 2,
  backpackHolds: 5,
  spellsWeigh: true,
};
