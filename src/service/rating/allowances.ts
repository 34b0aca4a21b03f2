/** The flags with which an actor, or an effect on it, changes what it can carry. */
import { storedFlags } from "../../foundry/actors";
import { asNumber, flagPath, flagsOf } from "../../foundry/data";
import { afterOtherEffects } from "../../foundry/other-effects";
import { host } from "../../hosts";
import { isSetDown, nest } from "../../rules/gear/nesting";
import type { Thing } from "../../rules/gear/things";
import type { Bearer } from "../../rules/rulesets/ruleset";
import { gearRules } from "../settings/house-rules";

const MOST_FACTOR = 1000;

/** Older worlds have a copy of an item's effect on the actor. A potion that was drunk has an origin too, and goes on. */
function itemBehind(effect: ActiveEffect.Implementation, actor: Actor.Implementation): Item.Implementation | undefined {
  if (effect.parent instanceof Item) return effect.parent as Item.Implementation;
  const item = actor.items.get(/\.Item\.(\w+)/.exec(effect.origin ?? "")?.[1] ?? "");
  return item?.effects.some(({ transfer, name }) => transfer && name === effect.name) ? item : undefined;
}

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
    if (!things.some(({ dropped }) => dropped)) return true;
    return !nest(things).places.some((place) => place.thing.id === item.id && isSetDown(place));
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
