/** The flags with which an actor, or an effect on it, changes what it can carry. */
import { storedFlags } from "../../foundry/actors";
import { asNumber, flagPath, flagsOf } from "../../foundry/data";
import { changesOf } from "../../foundry/generation";
import { afterOtherEffects } from "../../foundry/other-effects";
import { host } from "../../hosts";
import { mappingSetting } from "../../hosts/mapped/mapping";
import type { Thing } from "../../rules/gear/things";
import type { Bearer } from "../../rules/rulesets/ruleset";
import { gearRules } from "../settings/house-rules";
import { itemBehind, setDownIds } from "./scores";

const MOST_FACTOR = 1000;

/** How every supported system names the scores that limits go by, and speed. Then the module's own flags. */
const AIDING_KEY =
  /\b(?:str|strength|con|constitution|sta|speed|move|movement)\b|^flags\.burthen\.(?:bonus|ignoreSpeed|capacityFactor)/i;

function aidsOf(actor: Actor.Implementation): string[] {
  return actor.appliedEffects.flatMap((effect) => {
    const id = itemBehind(effect, actor)?.id;
    if (!id) return [];
    const { strength, con } = mappingSetting.get();
    return changesOf(effect).some(({ key }) => AIDING_KEY.test(key) || key === strength || key === con) ? id : [];
  });
}

export function allowancesOf(
  actor: Actor.Implementation,
  things: readonly Thing[],
  isCarrier: boolean,
): Pick<Bearer, "bonusCn" | "bonusBurthen" | "ignoreSpeed" | "capacityFactor" | "aids"> {
  const isCarried = (effect: ActiveEffect.Implementation): boolean =>
    !setDownIds(things).has(itemBehind(effect, actor)?.id);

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
    aids: aidsOf(actor),
  };
}
