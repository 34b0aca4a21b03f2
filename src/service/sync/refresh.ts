import { deltaOf, isInWorld, unlinkedTokens } from "../../foundry/actors";
import { flagsOf } from "../../foundry/data";
import { EFFECT_ID } from "../../foundry/module";
import { say, t } from "../../foundry/text";
import { ifRated } from "../../rules/assess";
import { effectOn } from "../../storage/effect";
import { snapshotOf } from "../../storage/snapshot";
import { fatigueCorrection } from "../clock";
import { currentRulebook, rateSnapshot } from "../rating";
import { isTracked } from "../rating/tracking";
import { isRulesetUnreadable } from "../settings/custom-ruleset";
import { gearGrammar } from "../settings/gear-language";
import { changed } from "../signals";
import { dependantsOf } from "../travel/bearers";
import { reportIneffective } from "./ineffective";
import { initiativeCorrection } from "./initiative";
import { enqueue, isWaiting } from "./queue";
import { effectCorrection } from "./reconcile";
import { report } from "./reports";
import { endRefusals, tryCorrection, unlessGivenUp } from "./retries";
import { noteTier, noteUntracked } from "./tier-changes";
import { isWriterFor } from "./writer";

/** Makes the first write that the actor needs, if this client is its writer, and comes back for the next. */
function refresh(actor: Actor.Implementation): Promise<void> | undefined {
  changed.send(actor);
  for (const dependant of dependantsOf(actor)) staleAlone(dependant);
  if (isRulesetUnreadable() || !gearGrammar()) return undefined;
  const snapshot = snapshotOf(actor);
  if (snapshot.newer) return game.user.isGM ? void report(actor, t("unrated.newer")) : undefined;
  const result = rateSnapshot(snapshot);
  const rating = ifRated(result);
  noteTier(snapshot, rating, false);
  reportIneffective(actor);
  if (!isWriterFor(actor)) return endRefusals(actor);
  // Every new character lacks Strength for a while, so only its sheet says that.
  if (result && "unrated" in result && result.unrated.key !== "unrated.strength") report(actor, say(result.unrated));
  if (rating && !snapshot.fatigue) report(actor, t("warning.fatigueDamaged"));
  const correction =
    unlessGivenUp(actor, fatigueCorrection(snapshot, rating)) ??
    unlessGivenUp(actor, effectCorrection(actor, rating)) ??
    unlessGivenUp(actor, initiativeCorrection(actor, rating));
  if (!correction) return endRefusals(actor);
  return tryCorrection(actor, correction).then((again) => void (again && stale(actor)));
}

/** One actor's failure stops neither the user's edit nor the other actors. */
export function guarded<Result>(actor: Actor.Implementation, task: () => Result): Result | undefined {
  try {
    return task();
  } catch (error) {
    if (isWriterFor(actor)) report(actor, error);
    return undefined;
  }
}

const refreshSafely = (actor: Actor.Implementation): Promise<void> | undefined =>
  isInWorld(actor) ? guarded(actor, () => refresh(actor))?.catch((error) => report(actor, error)) : undefined;

/** Whether a token's actor could need anything. Building one is costly, so this asks only what is stored. */
function mayMatter(token: TokenDocument.Implementation, base: Actor.Implementation): boolean {
  const delta = deltaOf(token);
  if (effectOn(base) || delta.effects?.some(({ _id }) => _id === EFFECT_ID)) return true;
  const { tracked, carrier, fatigue, carried } = flagsOf(delta);
  if (fatigue || carried || (game.combats.size > 0 && flagsOf(token.combatant).initiative)) return true;
  return currentRulebook() !== null && Boolean(tracked ?? (carrier || isTracked(base)));
}

export function staleToken(token: TokenDocument.Implementation): void {
  const base = token.baseActor;
  if (token.actorLink || !base || token.pack) return;
  const isIdle = () => !mayMatter(token, base) && noteUntracked(token);
  const run = () => (!isIdle() && token.actor ? refreshSafely(token.actor) : undefined);
  enqueue({ key: token.uuid, after: base.uuid, run: () => guarded(base, run) });
}

let tokensByActor: Map<string | null, TokenDocument.Implementation[]> | undefined;

/** Call when a token is made, removed or given another actor. */
export function forgetTokens(): void {
  tokensByActor = undefined;
}

function followersOf(base: Actor.Implementation): readonly TokenDocument.Implementation[] {
  if (!tokensByActor) {
    tokensByActor = new Map();
    for (const token of unlinkedTokens()) {
      if (!tokensByActor.get(token.actorId)?.push(token)) tokensByActor.set(token.actorId, [token]);
    }
  }
  return tokensByActor.get(base.id) ?? [];
}

/** Says that an actor may be stale, and with a base actor its unlinked tokens. */
export function stale(actor: Actor.Implementation): void {
  if (actor.token) {
    changed.send(actor);
    staleToken(actor.token);
    return;
  }
  const run = () => {
    for (const token of followersOf(actor)) staleToken(token);
    return refreshSafely(actor);
  };
  if (!actor.pack) enqueue({ key: actor.uuid, run });
}

/** Without its tokens, one of which may be the very passenger that has made it stale. */
function staleAlone(actor: Actor.Implementation): void {
  if (actor.token) staleToken(actor.token);
  else if (!isWaiting(actor.uuid)) enqueue({ key: actor.uuid, run: () => refreshSafely(actor) });
}

export function staleWorld(): void {
  changed.send(null);
  for (const actor of game.actors) stale(actor);
}
