import { installApplications } from "./applications/index.js";
import { Collection } from "./collection.js";
import { createConstants, WORLD_COLLECTIONS } from "./constants.js";
import { createActiveEffect } from "./documents/active-effect.js";
import { createActorAndItem } from "./documents/actor.js";
import { createChatMessage } from "./documents/chat-message.js";
import { createCombat } from "./documents/combat.js";
import { createDocument } from "./documents/document.js";
import { operators } from "./documents/operators.js";
import { createSceneAndToken } from "./documents/scene.js";
import { TypeDataModel } from "./documents/type-data.js";
import { createWorldDocuments } from "./documents/world.js";
import { createFields } from "./fields.js";
import { createHooks } from "./hooks.js";
import { createLibWrapper } from "./lib-wrapper.js";
import { createLocalization } from "./localization.js";
import * as objects from "./objects.js";
import { createPacks, createUuidLookup } from "./packs.js";
import { createRoll } from "./roll.js";
import { createSettings } from "./settings.js";
import { defineStatusEffects } from "./status-effects.js";

const OBJECT_UTILS = [
  "getProperty",
  "setProperty",
  "hasProperty",
  "mergeObject",
  "deepClone",
  "expandObject",
  "flattenObject",
  "isEmpty",
  "escapeHTML",
];
const BUILDS = { 13: 350, 14: 370 };

function createGame(client, { system, module, libWrapper }, { settings, time }) {
  const { generation, globals } = client;
  const { id, version, title, grid, initiative, template = {} } = system;
  const modules = [module?.manifest, libWrapper && { id: "lib-wrapper", title: "libWrapper" }].filter(Boolean);
  const typesOf = (name) => Object.keys({ ...template[name], ...globals.CONFIG[name].dataModels });
  return {
    ready: false,
    release: { generation, build: BUILDS[generation], version: `${generation}.${BUILDS[generation]}` },
    version: `${generation}.${BUILDS[generation]}`,
    world: { id: "stand-in", title: "Stand-in" },
    system: { id, version, title, grid, initiative },
    model: { Actor: {}, Item: {}, ...template },
    modules: new Collection(modules.map((manifest) => [manifest.id, { ...manifest, active: true }])),
    userId: client.userId,
    i18n: createLocalization({}),
    settings,
    time,
    clipboard: {
      async copyPlainText(text) {
        client.copied.push(text);
        await client.onCopy?.(text);
      },
    },
    get documentTypes() {
      return { Actor: typesOf("Actor"), Item: typesOf("Item") };
    },
    get user() {
      return this.users?.get(this.userId) ?? null;
    },
    get combat() {
      return this.combats?.find((combat) => combat.active) ?? this.combats?.contents.at(-1) ?? null;
    },
  };
}

function createCanvas(client) {
  const { globals } = client;
  const placeables = () => globals.canvas.scene?.tokens.map((token) => token.object) ?? [];
  return {
    get ready() {
      return globals.game.ready && this.scene !== null;
    },
    get scene() {
      const { scenes } = globals.game;
      return scenes?.get(client.viewedSceneId) ?? scenes?.find((scene) => scene.active) ?? null;
    },
    get grid() {
      return this.scene?.grid ?? null;
    },
    hud: {},
    tokens: {
      controlled: [],
      get: (id) => globals.canvas.scene?.tokens.get(id)?.object,
      get placeables() {
        return placeables();
      },
    },
  };
}

/** Fills `client.globals` with what a script finds before `init`, and returns the step that follows `i18nInit`. */
export function installGlobals(client, options) {
  const { globals, generation } = client;
  const Document = createDocument(client);
  const { Token, TokenDocument, Scene } = createSceneAndToken(client, Document);
  const { Users, ...small } = createWorldDocuments(client, Document);
  const { Setting, ...services } = createSettings(client, Document);
  const { Roll, dice } = createRoll(client);
  const documents = {
    ...createActorAndItem(client, Document),
    ...createCombat(client, Document),
    ...small,
    ActiveEffect: createActiveEffect(client, Document),
    ChatMessage: createChatMessage(client, Document),
    Scene,
    TokenDocument,
    Setting,
  };

  const CONFIG = {
    Dice: { rolls: [Roll] },
    specialStatusEffects: { DEFEATED: "dead" },
    time: { roundTime: 0, turnTime: 0 },
  };
  for (const documentClass of Object.values(documents)) {
    CONFIG[documentClass.documentName] = { documentClass, dataModels: {}, typeLabels: {}, sheetClasses: {} };
  }
  CONFIG.Combat.initiative = { formula: null, decimals: 2 };
  CONFIG.Token.objectClass = Token;
  defineStatusEffects(CONFIG, generation);

  const utils = {
    ...Object.fromEntries(Object.entries(objects).filter(([name]) => OBJECT_UTILS.includes(name))),
    Collection,
    randomID: client.randomID,
    saveDataToFile(data, type, filename) {
      client.downloads.push({ data, type, filename });
      client.onDownload?.({ data, type, filename });
    },
  };

  Object.assign(globals, documents, createUuidLookup(client), {
    CONFIG,
    CONST: createConstants(client),
    Hooks: createHooks(client),
    Roll,
    game: createGame(client, options, services),
    canvas: createCanvas(client),
    ui: { windows: {} },
    foundry: {
      utils,
      abstract: { Document, TypeDataModel },
      data: { fields: createFields(client), ...(generation >= 14 && { operators }) },
      dice: { Roll },
      documents: { ...documents, collections: {} },
      canvas: { placeables: { Token } },
    },
    ...(generation >= 14 && {
      _del: new operators.ForcedDeletion(),
      _replace: (value) => operators.ForcedReplacement.create(value),
    }),
    ...(options.libWrapper && { libWrapper: createLibWrapper(client) }),
  });
  client.dice = dice;
  installApplications(client);

  return function buildDocuments() {
    const { game } = globals;
    game.packs = createPacks(client, options.module?.packs ?? [], options.module?.manifest.id);
    for (const [name, key] of Object.entries(WORLD_COLLECTIONS)) {
      if (name !== "Setting") game[key] = client.loadCollection(name, name === "User" ? Users : Collection);
    }
    game.items.fromCompendium = (item) => {
      const { _id, sort, ownership, ...data } = item.toObject();
      return item.pack ? { ...data, _stats: { ...data._stats, compendiumSource: item.uuid } } : data;
    };
    for (const key of Object.values(WORLD_COLLECTIONS)) for (const document of game[key]) document._safePrepareData();
  };
}
