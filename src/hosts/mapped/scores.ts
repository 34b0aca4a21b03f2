import { asNumber, storedAt, valueAt } from "../../foundry/data";
import { afterOtherEffects, changesByOthers } from "../../foundry/other-effects";
import { bonusFor } from "../../rules/scores";
import type { Mapping } from "./mapping";

/** The number at a path that the module only reads. To Foundry, a girdle's +2 on the text "12" makes "122". */
export function scoreAt(actor: Actor.Implementation, path: string): number | null {
  if (!path) return null;
  const prepared = valueAt(actor, path);
  const stored = asNumber(storedAt(actor, path));
  const joined = typeof prepared === "string" && stored !== null && changesByOthers(actor, path).length > 0;
  return joined ? afterOtherEffects(actor, path, stored) : asNumber(prepared);
}

/** The DEX bonus that there is to lose, 0 or more. Null if the mapping cannot tell. */
export function dexBonus(actor: Actor.Implementation, mapping: Mapping): number | null {
  const bonus = scoreAt(actor, mapping.dexBonus);
  if (bonus !== null) return Math.max(0, bonus);
  const dex = scoreAt(actor, mapping.dex);
  return dex === null ? null : bonusFor(dex);
}
