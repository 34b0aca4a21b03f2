import { effectFlags, effectOn } from "../foundry/effect";
import type { Rating } from "../rules/assess";
import type { Tier } from "../rules/ruleset";
import { tierNews } from "./signals";
import { isTrial } from "./tracking";

interface Known {
  readonly tier: Tier;
  readonly under: Pick<Rating, "ruleset" | "rules" | "fatigue"> | null;
  readonly worldTime: number;
}

const known = new Map<string, Known>();

/** No card for what the GM did to everybody at once, or for what the clock's own card tells. */
function isNews({ under, worldTime }: Known, { ruleset, rules, fatigue }: Rating): boolean {
  if (under?.ruleset !== ruleset || under.rules !== rules) return false;
  return fatigue <= under.fatigue || worldTime === game.time.worldTime;
}

/**
 * Fires `burthen.tierChanged` once the effect has caught up with a new tier. Every client sees the same writes in the
 * same order, so they agree on which write did that, and only the tab that sent it (`byThisTab`) posts the card.
 */
export function noteTier(actor: Actor.Implementation, rating: Rating | null, byThisTab: boolean): void {
  const tier = rating?.tier ?? "normal";
  const last = known.get(actor.uuid);
  if (isTrial(actor) || (last && tier !== (effectFlags(effectOn(actor)).tier ?? "normal"))) return;
  const under = rating && { ruleset: rating.ruleset, rules: rating.rules, fatigue: rating.fatigue };
  known.set(actor.uuid, { tier, under, worldTime: game.time.worldTime });
  if (!last || last.tier === tier) return;
  Hooks.callAll("burthen.tierChanged", actor, tier, last.tier);
  if (byThisTab && rating && isNews(last, rating)) tierNews.send({ actor, rating });
}
