/** What choosing Off clears away, besides the effect that the writer removes. */
import { deltaOf, hasStatus, unlinkedTokens } from "../../foundry/actors";
import { flagsOf } from "../../foundry/data";
import { MODULE_ID } from "../../foundry/module";
import { attempt } from "../../foundry/notify";
import { onSettingChange } from "../../foundry/settings";
import { steady } from "../gear/burdens";
import { pickUp } from "../gear/set-down";
import { belongingsOf } from "../rating";
import { statusId } from "../sync/statuses";
import { working } from "../work";
import { rulesetSetting } from ".";

const RULESET = `${MODULE_ID}.ruleset`;

/** Not those that a player dropped with the game system's own button. */
function wasSetDownHere(item: Item.Implementation): boolean {
  const { dropped, purse, splitFrom, leftAt } = flagsOf(item);
  return Boolean(dropped || purse || splitFrom || leftAt);
}

async function release(actor: Actor.Implementation): Promise<void> {
  if (hasStatus(actor, statusId("staggered"))) await steady(actor);
  if (!actor.items.some(wasSetDownHere)) return;
  for (const { id, kind, dropped } of belongingsOf(actor).things) {
    const item = actor.items.get(id);
    if (item && kind === "coin" && dropped && wasSetDownHere(item)) await pickUp(item);
  }
}

/** Base actors come before their tokens, which then have nothing to do about what they inherit. */
async function releaseAll(): Promise<void> {
  const tokens = unlinkedTokens().filter((token) => deltaOf(token).effects?.length || deltaOf(token).items?.length);
  for (const actor of [...game.actors, ...tokens.map((token) => token.actor)]) {
    if (actor?.isOwner) await attempt(() => release(actor));
  }
}

/** Calls `listener` with the new ruleset, but only in the tab in which it was chosen. */
export function onRulesetChosenHere(listener: (id: string) => void): void {
  let chosenHere = false;
  for (const hook of ["preCreateSetting", "preUpdateSetting"] as const) {
    Hooks.on(hook, ({ key }: { key: string }) => {
      if (key === RULESET) chosenHere = true;
    });
  }
  onSettingChange((key) => {
    if (key !== RULESET) return;
    if (chosenHere) listener(rulesetSetting.get());
    chosenHere = false;
  });
}

/** One tab does this, or two could each put the same coins back. */
export function watchSwitchingOff(): void {
  onRulesetChosenHere((id) => id === "off" && void working(releaseAll()));
}
