import { numberAt, valueAt } from "../../foundry/data";
import type { Aspect, PreparedNumber } from "./host";
import { firstSpeedIn } from "./speed";

/** `scale` turns the host's number into one where higher is better, and a speed into the rate for a round. */
export function preparedNumber(actor: Actor.Implementation, aspect: Aspect, path: string, scale = 1): PreparedNumber {
  const value = aspect === "speed" ? firstSpeedIn(valueAt(actor, path)) : numberAt(actor, path);
  return { aspect, path, value: value === null ? null : value * scale };
}
