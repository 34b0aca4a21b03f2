import { MODULE_ID } from "../../foundry/module";
import { attempt, notify } from "../../foundry/notify";
import { onSettingChange } from "../../foundry/settings";
import { t } from "../../foundry/text";
import { needsMapping } from "../../hosts";
import { trackPending } from "../../service/base/pending";
import { isOwnSchemeOn } from "../../service/rating/tracking";
import { onRulesetChosenHere, rulesetSetting } from "../../service/settings";
import { firstRunSetting } from "../../storage/settings";
import { openLazily } from "../common/window";
import { askAboutOwnScheme } from "./own-scheme";

const openSetUp = () => openLazily(async () => (await import(".")).FirstRunWindow);

const isOff = (): boolean => rulesetSetting.get() === "off";

function warnIfUnmapped(): void {
  if (needsMapping()) notify("warn", t("firstRun.unsupported", { system: game.system.title }));
}

function checkForPounds(): void {
  if (isOff() || game.users.activeGM?.id !== game.user.id || !game.user.can("SETTINGS_MODIFY")) return;
  void attempt(() => trackPending(import("../review/pounds").then((pounds) => pounds.askAboutPounds())));
}

/** Tells a GM what Burthen is waiting for: on logging in, and on choosing a ruleset. */
export function greetGM(): void {
  if (!game.user.isGM) return;
  onSettingChange((key) => {
    if (key !== `${MODULE_ID}.ruleset` || isOff()) return;
    warnIfUnmapped();
    checkForPounds();
  });
  onRulesetChosenHere((id) => void attempt(() => askAboutOwnScheme(id)));
  checkForPounds();
  if (rulesetSetting.isUnknown() || (isOff() && firstRunSetting.get().done)) return;
  warnIfUnmapped();
  if (!isOff() && isOwnSchemeOn()) notify("warn", t("ownScheme.notice"));
  if (!isOff() || !game.user.can("SETTINGS_MODIFY")) return;
  notify("info", t("firstRun.whereToChoose"));
  void openSetUp();
}
