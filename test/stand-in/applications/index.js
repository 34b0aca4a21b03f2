import { createApplicationV2 } from "./application.js";
import { makeDetachable } from "./detaching.js";
import { createDialog } from "./dialog.js";
import { createFormData } from "./form-data.js";
import { createHandlebars } from "./handlebars.js";
import { bindKeys } from "./keyboard.js";
import { createHandlebarsMixin } from "./mixins.js";
import { createTokenRuler } from "./ruler.js";
import { createSceneControls } from "./scene-controls.js";
import { createSettingsConfig } from "./settings-config.js";
import { createSheetRegistry, createSheets } from "./sheets.js";
import { createSidebar } from "./sidebar.js";
import { createTokenHUD } from "./token-hud.js";
import { watchTooltips } from "./tooltip.js";
import { createVersionOne } from "./version-one.js";

function getDragEventData({ dataTransfer }) {
  try {
    return JSON.parse(dataTransfer.getData("text/plain"));
  } catch {
    return {};
  }
}

/** Adds `foundry.applications`, `foundry.appv1` and the ruler. */
export function installApplications(client) {
  const { foundry, CONFIG, JournalEntry } = client.globals;
  const instances = new Map();
  const handlebars = createHandlebars(client);
  const ApplicationV2 = createApplicationV2(client, instances);
  if (client.generation >= 14) makeDetachable(client, ApplicationV2, instances);
  const DialogV2 = createDialog(client, ApplicationV2);
  const { DocumentSheetV2, JournalEntrySheet, ...sheets } = createSheets(ApplicationV2);
  const { sheetOf, listSheets, DocumentSheetConfig, ...collections } = createSheetRegistry(client, ApplicationV2);
  const tabs = createSidebar(client, ApplicationV2);
  const hud = createTokenHUD(client, ApplicationV2);
  const TokenRuler = createTokenRuler(client);

  foundry.applications = {
    instances,
    handlebars,
    sheets,
    hud,
    api: {
      ApplicationV2,
      DialogV2,
      DocumentSheetV2,
      HandlebarsApplicationMixin: createHandlebarsMixin(client, handlebars),
    },
    apps: { DocumentSheetConfig },
    settings: { SettingsConfig: createSettingsConfig(client, ApplicationV2, DialogV2) },
    sidebar: { tabs },
    ux: {
      FormDataExtended: createFormData(client),
      TextEditor: { implementation: { enrichHTML: client.enrichHTML, getDragEventData } },
    },
  };
  foundry.appv1 = createVersionOne(client);
  foundry.documents.collections = collections;
  foundry.canvas.placeables.tokens = { TokenRuler };
  CONFIG.ui = { combat: tabs.CombatTracker, chat: tabs.ChatLog, controls: createSceneControls(client, ApplicationV2) };
  Object.assign(CONFIG.Token, { rulerClass: TokenRuler, hudClass: hud.TokenHUD });
  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalEntrySheet);
  Object.assign(client, { sheetOf, listSheets });
}

/** Draws what is always on the page. Foundry does this between `setup` and `ready`. */
export async function openInterface(client) {
  const { globals, listSheets } = client;
  const { ui, CONFIG, canvas, game, foundry } = globals;
  listSheets();
  for (const [name, Part] of Object.entries(CONFIG.ui)) ui[name] = new Part();
  canvas.hud.token = new CONFIG.Token.hudClass();
  canvas.tokens.hud = canvas.hud.token;
  game.settings.sheet = new foundry.applications.settings.SettingsConfig();
  watchTooltips(globals);
  bindKeys(client, globals.document);
  await Promise.all(Object.keys(CONFIG.ui).map((name) => ui[name].render({ force: true })));
}

/** Redraws the parts of that interface which show the documents just written. */
export async function refreshInterface({ globals: { ui, canvas } }, { documentName }, documents) {
  if (documentName.startsWith("Combat")) await ui.combat.render();
  if (documentName === "ChatMessage") for (const message of documents) await ui.chat.updateMessage(message);
  if (documentName === "ActiveEffect" && documents[0].parent === canvas.hud.token.actor)
    await canvas.hud.token.render();
}
