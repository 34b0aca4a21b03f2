import { Collection } from "../../stand-in/collection.js";
import { CHANGE_TYPE_OF_MODE } from "../../stand-in/constants.js";
import { extend } from "./extend.js";
import { inert } from "./inert.js";

/** Kinds of document that a system may configure, and no test makes. */
export const UNUSED_DOCUMENTS = ["Adventure", "Macro", "MeasuredTemplate", "Note", "RegionBehavior", "RollTable"];

const ROLL_MODES = { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" };

export const moreConstants = () => ({
  ACTIVE_EFFECT_MODES: Object.fromEntries(CHANGE_TYPE_OF_MODE.map((type, mode) => [type.toUpperCase(), mode])),
  BASE_DOCUMENT_TYPE: "base",
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
  DICE_ROLL_MODES: ROLL_MODES,
  SORT_INTEGER_DENSITY: 100_000,
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  GRID_TYPES: { GRIDLESS: 0, SQUARE: 1 },
  REGION_EVENTS: {},
  TEXT_ANCHOR_POINTS: {},
});

export function extendConfig({ globals: { CONFIG }, generation }) {
  for (const name of UNUSED_DOCUMENTS) CONFIG[name] = { dataModels: {}, sheetClasses: {}, typeIcons: {}, defaults: {} };
  Object.assign(CONFIG, {
    compatibility: { excludePatterns: [] },
    compendium: { uuidRedirects: {} },
    debug: {},
    fontDefinitions: {},
    queries: {},
    sounds: {},
    ux: {},
    Canvas: { layers: { tokens: {} }, detectionModes: {} },
    TextEditor: { enrichers: [] },
  });
  CONFIG.Item.compendiumIndexFields = [];
  CONFIG.Token.movement = { actions: inert() };
  const modes = (names) => Object.fromEntries(names.map((label) => [label, { label }]));
  CONFIG.Dice.rollModes = modes(Object.values(ROLL_MODES));
  if (generation >= 14) CONFIG.ChatMessage.modes = modes(["public", "gm", "blind", "self"]);
}

/** Models stand for settings' types, and for their values. */
function extendSettings({ globals: { game, foundry }, generation }) {
  const { settings } = game;
  const { get } = settings;
  settings.get = (namespace, key) => {
    const value = get(namespace, key);
    const { type } = settings.settings.get(`${namespace}.${key}`);
    if (type instanceof foundry.data.fields.SetField) return type.initialize(value);
    return type?.prototype instanceof foundry.abstract.DataModel ? new type(value ?? {}) : value;
  };
  const core = {
    rollMode: "publicroll",
    combatTrackerConfig: {},
    uiConfig: {},
    ...(generation >= 14 && { messageMode: "public" }),
  };
  for (const [key, value] of Object.entries(core)) settings.register("core", key, { default: value });
}

function extendLocalization(i18n) {
  const { format: strictly } = i18n;
  const loosely = (key, data = {}) => i18n.localize(key)?.replace(/{([^}]+)}/g, (_whole, name) => data[name]);
  Object.assign(i18n, {
    _fallback: {},
    // Only the module's own strings are held to having a value for each place.
    format: (key, data) => (key?.startsWith("BURTHEN.") ? strictly : loosely)(key, data),
    sortObjects: (objects, key) => objects.sort((a, b) => String(a[key]).localeCompare(b[key])),
  });
}

export function extendGame(client, manifest) {
  const { game, Hooks } = client.globals;
  extendSettings(client);
  Object.assign(game.system, { flags: {}, ...manifest });
  for (const other of [game.world, ...game.modules]) other.flags ??= {};
  Object.assign(game, {
    compendiumArt: { enabled: false },
    keybindings: { register() {}, get: () => [] },
    keyboard: { downKeys: new Set(), isModifierActive: () => false },
    socket: { on() {}, emit() {} },
    macros: new Collection(),
    tables: new Collection(),
  });
  Hooks.once("i18nInit", () => extendLocalization(game.i18n));
  Hooks.once("setup", () => {
    extend(game.users, {
      get current() {
        return game.user;
      },
    });
  });
}
