import type { Fraction } from "../exact";
import type { Thing } from "./things";

export const FEET_IN_A_COIL = 50;

/** What a player would say that a stack amounts to, where that is not a count of pieces. */
export function measureOf({ kind, count, size }: Thing): { of: "feet" | "days"; amount: Fraction } | null {
  if (kind === "rope") return { of: "feet", amount: count.mul(size).mul(FEET_IN_A_COIL) };
  return kind === "food" ? { of: "days", amount: count.mul(size) } : null;
}
