import type { FieldValues } from "../../rules/fields";
import type { Rating } from "../../rules/load/assess";
import { deepEqual } from "../../rules/memoize";
import type { Tier } from "../../rules/penalties";
import type { ActorRecords } from "../../storage/actor-flags";
import { effectFlags, effectOn } from "../../storage/effect";
import { tierChanged } from "../base/signals";
import { isRunningOrder } from "../clock/world-time";
import { isTestCharacter } from "../rating/tracking";
import { houseRules } from "../settings/house-rules";

interface SeenTier {
  readonly tier: Tier;
  readonly context: (Pick<Rating, "ruleset" | "fatigue"> & { readonly houseRules: FieldValues }) | null;
}

/** By the actor's UUID or, so that it can be asked without building the actor, its token's. */
const lastSeen = new Map<string, SeenTier>();

/** Call for a token that is untracked and has no effect. False if its actor has yet to be noted as back to `normal`. */
export function recordUntracked({ uuid }: TokenDocument.Implementation): boolean {
  if (!lastSeen.has(uuid)) lastSeen.set(uuid, { tier: "normal", context: null });
  return lastSeen.get(uuid)?.tier === "normal";
}

/** No card for what the GM did to everybody at once, or for what the clock's own card tells. */
function deservesCard(snapshot: ActorRecords, { context: under }: SeenTier, { ruleset, fatigue }: Rating): boolean {
  if (under?.ruleset !== ruleset || !deepEqual(under.houseRules, houseRules())) return false;
  if (fatigue !== under.fatigue && isRunningOrder()) return false;
  return fatigue <= under.fatigue || snapshot.fatigue?.step === 0;
}

/**
 * Fires `burthen.tierChanged` once the effect has caught up with a new tier. Every client sees the same writes in the
 * same order, so they agree on which write did that, and only the tab that sent it (`byThisTab`) posts the card.
 */
export function recordTier(snapshot: ActorRecords, rating: Rating | null, byThisTab: boolean): void {
  const { actor } = snapshot;
  const tier = rating?.tier ?? "normal";
  const { uuid } = actor.token ?? actor;
  const last = lastSeen.get(uuid);
  if (isTestCharacter(actor) || (last && tier !== (effectFlags(effectOn(actor)).tier ?? "normal"))) return;
  const under = rating && { ruleset: rating.ruleset, houseRules: houseRules(), fatigue: rating.fatigue };
  lastSeen.set(uuid, { tier, context: under });
  if (!last || last.tier === tier) return;
  Hooks.callAll("burthen.tierChanged", actor, tier, last.tier);
  if (byThisTab && rating && deservesCard(snapshot, last, rating)) tierChanged.send({ actor, rating });
}
