import { publishApi } from "./foundry/module";
import { attempt } from "./foundry/notify";
import { host } from "./hosts";
import { intercept } from "./hosts/interceptions";
import { mappingSetting } from "./hosts/mapped/mapping";
import { api } from "./service/api";
import { sleep } from "./service/fatigue";
import { expectRest } from "./service/host-rests";
import { houseRulesSetting } from "./service/house-rules";
import { nameRules } from "./service/name-list";
import { partySetting } from "./service/party";
import { cardsSetting, firstRunSetting, rulesetSetting } from "./service/settings";
import { registerStatuses } from "./service/statuses";
import { watchWorld } from "./service/watch";
import { guardForms } from "./ui/form-guard";
import { addItemPanels } from "./ui/item-panel";
import { registerMenus } from "./ui/menus";

const SETTINGS = [
  rulesetSetting,
  cardsSetting,
  houseRulesSetting,
  nameRules,
  mappingSetting,
  partySetting,
  firstRunSetting,
];

Hooks.once("init", () => {
  for (const setting of SETTINGS) setting.register();
  registerMenus();
});

// After the game system has set itself up, and before any actor is prepared.
Hooks.once("i18nInit", () => {
  intercept(false);
  host().listen?.({ passing: expectRest, slept: (actor) => void attempt(() => sleep(actor)) });
});

Hooks.once("setup", () => {
  registerStatuses();
  guardForms();
  addItemPanels();
});

Hooks.once("ready", () => {
  intercept(true);
  watchWorld();
  publishApi(api);
  Hooks.callAll("burthen.ready", api);
});
