/**
 * Release 1.0.0 believed a weight of 0, and left no mark on a world. So a world that is set up from now on is marked,
 * and one that is found set up with no mark was played under 1.0.0.
 */
import { MODULE_ID } from "../../foundry/module";
import { attempt } from "../../foundry/notify";
import { onSettingChange } from "../../foundry/settings";
import { firstRunSetting, reviewSetting } from "../../storage/settings";
import { trackPending } from "../base/pending";
import { rulesetSetting } from ".";

const isSetUp = (): boolean => rulesetSetting.get() !== "off" || firstRunSetting.get().done;

let foundSetUp: boolean | undefined;

/** Whether the world was played under 1.0.0, and its GM has not yet chosen. */
export function hasOldZeros(): boolean {
  foundSetUp ??= isSetUp();
  return foundSetUp && !reviewSetting.get().zerosSettled;
}

export const settleZeros = (): Promise<void> => reviewSetting.set({ ...reviewSetting.get(), zerosSettled: true });

/** The ruleset may be chosen in set-up, in Configure Settings or by a macro. */
export function markNewWorld(): void {
  if (hasOldZeros() || reviewSetting.get().zerosSettled) return;
  let marked = false;
  onSettingChange((key) => {
    if (marked || !key.startsWith(`${MODULE_ID}.`) || !isSetUp() || reviewSetting.get().zerosSettled) return;
    if (game.users.activeGM?.id !== game.user.id) return;
    marked = true;
    void attempt(() => trackPending(settleZeros()));
  });
}
