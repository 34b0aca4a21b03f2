import { MODULE_ID } from "../../foundry/module";
import { notify, requireGM } from "../../foundry/notify";
import { inspectSetting, onSettingChange } from "../../foundry/settings";
import { t } from "../../foundry/text";
import type { Table } from "../../rules/rulesets/table-data";
import { CUSTOM_RULESET_ID, customRulesetSetting } from "../../storage/custom-ruleset";
import { rulesetSetting } from ".";
import { addTable, removeTable, rulesetById } from "./ruleset-list";

function listCustomRuleset(): void {
  const { ruleset } = customRulesetSetting.get();
  if (ruleset) addTable({ ...ruleset, id: CUSTOM_RULESET_ID });
  else removeTable(CUSTOM_RULESET_ID);
}

const isCustomMissing = (): boolean => rulesetSetting.get() === CUSTOM_RULESET_ID && !rulesetById(CUSTOM_RULESET_ID);

/** Keeps the list of rulesets true to the stored one. Call it before anything that rates listens for a change. */
export function watchCustomRuleset(): void {
  listCustomRuleset();
  onSettingChange((key) => key === `${MODULE_ID}.customRuleset` && listCustomRuleset());
  inspectSetting("ruleset", () => isCustomMissing() && notify("warn", t("custom.notReady"), true));
}

export function saveCustomRuleset(table: Table): Promise<void> {
  requireGM();
  return customRulesetSetting.set({ ruleset: { ...table, id: CUSTOM_RULESET_ID } });
}

/** The world plays by rules that this release cannot read, so its actors are left exactly as they are. */
export const isRulesetUnreadable = (): boolean => rulesetSetting.isUnknown() || isCustomMissing();
