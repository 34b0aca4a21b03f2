import type { Rating } from "../../rules/assess";
import type { Tier } from "../../rules/rulesets/ruleset";
import { effectFlags, effectOn } from "../../storage/effect";
import type { Snapshot } from "../../storage/snapshot";
import { isLeading } from "../clock/steps";
import { isTestCharacter } from "../rating/tracking";
import { tierNews } from "../signals";

interface Known {
  readonly tier: Tier;
  readonly under: Pick<Rating, "ruleset" | "rules" | "fatigue"> | null;
}

/** By the actor's UUID or, so that it can be asked without building the actor, its token's. */
const known = new Map<string, Known>();

/** Call for a token that is untracked and has no effect. False if its actor has yet to be noted as back to `normal`. */
export function noteUntracked({ uuid }: TokenDocument.Implementation): boolean {
  if (!known.has(uuid)) known.set(uuid, { tier: "normal", under: null });
  return known.get(uuid)?.tier === "normal";
}

/** No card for what the GM did to everybody at once, or for what the clock's own card tells. */
function isNews(snapshot: Snapshot, { under }: Known, { ruleset, rules, fatigue }: Rating): boolean {
  if (under?.ruleset !== ruleset || under.rules !== rules) return false;
  if (fatigue !== under.fatigue && isLeading()) return false;
  return fatigue <= under.fatigue || snapshot.fatigue?.step === 0;
}

/**
 * Fires `burthen.tierChanged` once the effect has caught up with a new tier. Every client sees the same writes in the
 * same order, so they agree on which write did that, and only the tab that sent it (`byThisTab`) posts the card.
 */
export function noteTier(snapshot: Snapshot, rating: Rating | null, byThisTab: boolean): void {
  const { actor } = snapshot;
  const tier = rating?.tier ?? "normal";
  const { uuid } = actor.token ?? actor;
  const last = known.get(uuid);
  if (isTestCharacter(actor) || (last && tier !== (effectFlags(effectOn(actor)).tier ?? "normal"))) return;
  const under = rating && { ruleset: rating.ruleset, rules: rating.rules, fatigue: rating.fatigue };
  known.set(uuid, { tier, under });
  if (!last || last.tier === tier) return;
  Hooks.callAll("burthen.tierChanged", actor, tier, last.tier);
  if (byThisTab && rating && isNews(snapshot, last, rating)) tierNews.send({ actor, rating });
}
