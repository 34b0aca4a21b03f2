import { Collection } from "../../stand-in/collection.js";
import { CHANGE_TYPE_OF_MODE, EMBEDDED, WORLD_COLLECTIONS } from "../../stand-in/constants.js";
import { replaceFormulaData } from "../../stand-in/formula.js";
import { fillDefaults, getProperty, setProperty } from "../../stand-in/objects.js";
import { extend } from "./extend.js";

/** Makes every source pass through the system's migrations on its way in, and its schema's validation after. */
function checkSources(client) {
  const { globals, schemas } = client;
  const { clean, modelOf } = schemas;

  function eachSource(documentName, source, visit) {
    visit(documentName, source);
    for (const [childName, field] of Object.entries(EMBEDDED[documentName] ?? {}))
      for (const child of source[field] ?? []) eachSource(childName, child, visit);
  }

  schemas.clean = (documentName, data, stored) => {
    if (!stored)
      eachSource(documentName, data, (name, source) => globals.CONFIG[name].documentClass.migrateData(source));
    clean(documentName, data, stored);
    if (documentName === "Actor" && !stored)
      fillDefaults(data.prototypeToken, { texture: { src: data.img }, ring: {} });
    eachSource(documentName, data, (name, { type = stored?.type, system }) => {
      const model = system && modelOf(name, type);
      // The server has no models, and fills a new document from template.json.
      if (model && !stored) model.cleanData(fillDefaults(system, globals.game.model[name]?.[type]));
      model?.schema.validate(system, { partial: Boolean(stored) });
    });
    return data;
  };
}

function extendDocument(client, { DataModel }) {
  const { globals } = client;
  const { Document } = globals.foundry.abstract;
  const { StringField, FilePathField } = globals.foundry.data.fields;
  Object.setPrototypeOf(Document, DataModel);
  Object.setPrototypeOf(Document.prototype, DataModel.prototype);

  extend(Document, {
    defineSchema: () => ({ name: new StringField(), img: new FilePathField() }),
    get metadata() {
      const collection = EMBEDDED.Actor[this.documentName] ?? WORLD_COLLECTIONS[this.documentName];
      return { name: this.documentName, collection, label: `DOCUMENT.${this.documentName}` };
    },
    get TYPES() {
      return ["base", ...(globals.game.documentTypes[this.documentName] ?? [])];
    },
    getDefaultArtwork: () => ({ img: "icons/svg/item-bag.svg", texture: {} }),
    migrateData(source) {
      if (source.system) client.schemas.modelOf(this.documentName, source.type)?.migrateDataSafe(source.system);
      return source;
    },
    _addDataFieldMigration(data, from, to) {
      if (from in data && getProperty(data, to) === undefined) setProperty(data, to, data[from]);
    },
    fromDropData: ({ uuid }) => globals.fromUuid(uuid),
  });

  extend(Document.prototype, (before) => ({
    get isEmbedded() {
      return this.parent !== null;
    },
    get limited() {
      return this.testUserPermission(globals.game.user, "LIMITED", { exact: true });
    },
    get permission() {
      return this.getUserLevel();
    },
    getEmbeddedCollection(name) {
      const named = Object.entries(EMBEDDED[this.documentName] ?? {}).find(([, field]) => field === name);
      return before.getEmbeddedCollection.call(this, named?.[0] ?? name);
    },
    canUserModify(user) {
      return this.testUserPermission(user, "OWNER");
    },
    deleteDialog() {
      return globals.foundry.applications.api.DialogV2.confirm({ yes: { callback: () => this.delete() } });
    },
    toDragData() {
      return { type: this.documentName, uuid: this.uuid };
    },
    getRelativeUUID(to) {
      return this.uuid.replace(to.uuid, "");
    },
  }));
}

function extendEffects({ globals: { ActiveEffect }, generation }) {
  const fieldOf = (model, { key }) =>
    key.startsWith("system.") ? model.system.schema?.getField(key.slice("system.".length)) : undefined;

  function applyField(model, change, field) {
    const result = field.applyChange(getProperty(model, change.key), model, change);
    if (result !== undefined) setProperty(model, change.key, result);
    return result;
  }

  extend(ActiveEffect.prototype, {
    get sourceName() {
      return "None";
    },
    get modifiesActor() {
      return this.active;
    },
    prepareDerivedData() {
      // Foundry 14 still answers to the number that a change's type used to be.
      for (const change of generation < 14 ? [] : this.changes)
        Object.defineProperty(change, "mode", { value: CHANGE_TYPE_OF_MODE.indexOf(change.type), configurable: true });
      const timed = Boolean(this.duration.seconds ?? this.duration.value);
      Object.assign(this.duration, { remaining: null, ...(generation < 14 && { type: timed ? "seconds" : "none" }) });
    },
    updateDuration() {
      return this.duration;
    },
    _displayScrollingStatus() {},
  });

  if (generation < 14) {
    extend(ActiveEffect, { applyField });
    extend(ActiveEffect.prototype, (before) => ({
      apply(model, change) {
        const field = fieldOf(model, change);
        return field ? { [change.key]: applyField(model, change, field) } : before.apply(model, change);
      },
    }));
    return;
  }
  extend(ActiveEffect, (before) => ({
    applyChangeField: (model, change, { field }) => applyField(model, change, field),
    applyChange(model, change, options = {}) {
      const field = fieldOf(model, change);
      if (!field) return before.applyChange(model, change, options);
      const value = replaceFormulaData(String(change.value), options.replacementData);
      return { [change.key]: applyField(model, { ...change, value }, field) };
    },
  }));
}

/** What systems use of documents, and the module does not. */
export function extendDocuments(client, models) {
  const { Actor, Item, ChatMessage, Combat, Combatant, TokenDocument, User, game } = client.globals;
  checkSources(client);
  extendDocument(client, models);
  extendEffects(client);

  extend(Collection.prototype, {
    toObject() {
      return this.map((document) => document.toObject());
    },
  });
  extend(Actor.prototype, {
    getActiveTokens(linked = false, asDocuments = false) {
      const tokens = this.getDependentTokens({ scenes: client.globals.canvas.scene ?? [], linked });
      return asDocuments ? tokens : tokens.map((token) => token.object);
    },
  });
  extend(Item.prototype, {
    get isOwned() {
      return this.isEmbedded;
    },
    get transferredEffects() {
      return this.effects.filter((effect) => effect.transfer);
    },
  });
  extend(User.prototype, {
    targets: new Set(),
    get isSelf() {
      return this.id === game.userId;
    },
  });
  extend(ChatMessage, {
    getWhisperRecipients: () => game.users.filter((user) => user.isGM),
    applyRollMode: (data) => data,
    applyMode: (data) => data,
  });
  extend(ChatMessage.prototype, { applyRollMode() {} });
  client.globals.ui.items = { render() {} };
  extend(Combat.prototype, {
    get settings() {
      return { skipDefeated: false };
    },
  });
  extend(Combatant.prototype, {
    get isDefeated() {
      return this.defeated;
    },
    get players() {
      return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
    },
  });
  extend(TokenDocument.prototype, {
    ring: { enabled: false },
    hasStatusEffect(status) {
      return Boolean(this.actor?.statuses.has(status));
    },
  });
}
