import { phrase } from "../phrase";
import type { NamedTier } from "./ruleset";

/** The tiers that the module has a name and an icon for. */
export const USUAL_TIERS = [
  ...(["normal", "light", "heavy", "severe", "crushing", "immobile"] as const),
  ...(["encumbered", "overloaded", "straining"] as const),
];

export type UsualTier = (typeof USUAL_TIERS)[number];

export const usualTier = (tier: UsualTier): NamedTier => ({ tier, label: phrase(`tier.${tier}`), icon: tier });
