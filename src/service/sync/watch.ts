/** The hooks that feed the service. Each only says what may be stale. */

import { isInWorld, nameOf } from "../../foundry/actors";
import { type Operation, onDocuments } from "../../foundry/hooks";
import { EFFECT_ID, MODULE_ID } from "../../foundry/module";
import { notify } from "../../foundry/notify";
import { onSettingChange } from "../../foundry/settings";
import { t } from "../../foundry/text";
import { markOf } from "../../foundry/writes";
import { snapshotOf } from "../../storage/snapshot";
import { catchUp, countStep, noteRecord, startClock } from "../clock";
import { noteStep, watchRests } from "../clock/steps";
import { mendContentsLists } from "../gear/contents-lists";
import { clearMarksOnArrival } from "../gear/ground";
import { keepBackpacksPacked } from "../gear/keep-packed";
import { watchMoves } from "../gear/mover";
import { ratingOf } from "../rating";
import { withGearLanguage } from "../settings/gear-language";
import { changed } from "../signals";
import { forgetBearers, hasBearers, strandedBy } from "../travel/bearers";
import { working } from "../work";
import { watchTurnOrder } from "./initiative";
import { forgetTokens, guarded, stale, staleToken, staleWorld } from "./refresh";
import { noteTier } from "./tier-changes";
import { isWriterFor } from "./writer";

/** An effect may be on an item, and an item need not be on an actor. */
function actorAbove({ parent }: { parent: unknown }): Actor.Implementation | null {
  if (parent instanceof Actor) return parent as Actor.Implementation;
  return parent instanceof Item ? parent.actor : null;
}

/** Call when who carries whom may have changed. */
function staleRiders({ uuid }: { uuid: string | null }, action: Operation["action"]): void {
  for (const actor of forgetBearers()) stale(actor);
  for (const passenger of action === "delete" && uuid ? strandedBy(uuid).filter(isWriterFor) : []) {
    notify("warn", t("warning.bearerGone", { name: nameOf(passenger) }));
  }
}

function watchActors(): void {
  onDocuments<Actor.Implementation>("Actor", (actor, { action, options }) => {
    if (action === "delete" || hasBearers(actor)) staleRiders(actor, action);
    if (action === "delete") return changed.send(null);
    if (!isInWorld(actor)) return;
    guarded(actor, () => noteRecord(actor, options));
    stale(actor);
  });
  onDocuments<Item.Implementation>("Item", ({ actor }) => actor && stale(actor));
  onDocuments<ActiveEffect.Implementation>("ActiveEffect", (effect, { options }) => {
    const actor = actorAbove(effect);
    if (!actor) return;
    const mark = effect.id === EFFECT_ID && markOf(options);
    if (mark) guarded(actor, () => noteTier(snapshotOf(actor), ratingOf(actor), mark.thisTab));
    stale(actor);
  });
}

/** A token that only moves, as most that change do, needs nothing. */
const BEARS_ON_ACTOR = ["delta", "actorId", "actorLink", "flags"];

function watchTokens(): void {
  onDocuments<TokenDocument.Implementation>("Token", (token, { action, changes }) => {
    if (changes && !BEARS_ON_ACTOR.some((key) => key in changes)) return;
    forgetTokens();
    staleRiders(token, action);
    changed.send(null);
    if (action !== "delete") staleToken(token);
    // Its combatants may now stand for its base actor.
    for (const { combatants } of game.combats) {
      combatants.filter(({ tokenId }) => tokenId === token.id).forEach(staleCombatant);
    }
  });
  onDocuments<Scene.Implementation>("Scene", (scene, { action, changes }) => {
    if (changes && !("tokens" in changes)) return;
    forgetTokens();
    staleRiders(scene, action);
    changed.send(null);
    if (action !== "delete") for (const token of scene.tokens) staleToken(token);
  });
}

function staleCombatant({ token, actorId }: Combatant.Implementation): void {
  const actor = game.actors.get(actorId ?? "");
  if (token && !token.actorLink) staleToken(token);
  else if (actor) stale(actor);
}

export function watchWorld(): void {
  watchActors();
  watchTokens();
  watchTurnOrder();
  watchRests();
  watchMoves();
  clearMarksOnArrival();
  keepBackpacksPacked();
  void working(mendContentsLists());
  onDocuments<Combatant.Implementation>("Combatant", staleCombatant);
  Hooks.on("createCombat", ({ combatants }) => combatants.forEach(staleCombatant));
  Hooks.on("updateWorldTime", (now: number, delta: number, options?: unknown) => {
    noteStep(now - delta, now, options);
    for (const actor of countStep(now - delta, now)) stale(actor);
  });

  // Who writes, and who is in the party, depend on the users.
  Hooks.on("userConnected", staleWorld);
  onDocuments("User", (_user, { changes }) => {
    if (!changes || "role" in changes || "character" in changes) staleWorld();
  });
  onSettingChange((key) => {
    if ([MODULE_ID, game.system.id].some((namespace) => key.startsWith(`${namespace}.`))) withGearLanguage(staleWorld);
  });

  forgetBearers();
  for (const actor of startClock()) guarded(actor, () => catchUp(actor));
  withGearLanguage(staleWorld);
}
