/** The flags with which an actor, or an effect on it, changes what it can carry. */
import { storedFlags } from "../../foundry/actors";
import { asNumber, flagPath, flagsOf } from "../../foundry/data";
import { afterOtherEffects } from "../../foundry/other-effects";
import { host } from "../../hosts";
import type { Thing } from "../../rules/gear/things";
import type { Bearer } from "../../rules/rulesets/ruleset";
import { gearRules } from "../settings/house-rules";
import { itemBehind, setDownIds } from "./scores";

const MOST_FACTOR = 1000;

export function allowancesOf(
  actor: Actor.Implementation,
  things: readonly Thing[],
  isCarrier: boolean,
): Pick<Bearer, "bonusCn" | "bonusBurthen" | "ignoreSpeed" | "capacityFactor" | "aids"> {
  const aids: string[] = [];

  /** Asked of each effect that changes one of the flags, so it notes the items too. */
  function isCarried(effect: ActiveEffect.Implementation): boolean {
    const item = itemBehind(effect, actor);
    if (!item?.id) return true;
    aids.push(item.id);
    return !setDownIds(things).has(item.id);
  }

  /** True is 1. */
  function afterEffects(key: string, usual: number): number {
    const stored = storedFlags(actor)[key];
    const base = stored === true || stored === "true" ? 1 : (asNumber(stored) ?? usual);
    return afterOtherEffects(actor, flagPath(key), base, isCarried);
  }

  const added = (key: string): number => (flagsOf(actor)[key] === undefined ? 0 : afterEffects(key, 0));
  // A carrier's limits already allow for its size.
  const size = (gearRules().followSize && !isCarrier && host().sizeFactor?.(actor)) || 1;
  const factor = afterEffects("capacityFactor", 1);
  return {
    bonusCn: added("bonusCn"),
    bonusBurthen: added("bonusBurthen"),
    ignoreSpeed: added("ignoreSpeed") > 0,
    capacityFactor: Math.min(MOST_FACTOR, (factor > 0 ? factor : 1) * (size > 0 ? size : 1)),
    aids,
  };
}
