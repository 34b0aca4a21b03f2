import { Collection } from "../collection.js";
import { EMBEDDED, OWNERSHIP } from "../constants.js";
import { deepClone, expandObject, getProperty, mergeObject, throughJson } from "../objects.js";
import { applyChanges, difference } from "../server/changes.js";
import { ownershipLevel } from "../server/permissions.js";
import { operators } from "./operators.js";

/** Makes `collection` hold a document for each of `sources`, keeping the instances that it already has. */
function fillCollection(collection, sources, build) {
  if (collection.size === 0 && sources.length === 0) return;
  const known = new Map(collection.entries());
  collection.clear();
  for (const source of sources) collection.set(source._id, known.get(source._id)?._adopt(source) ?? build(source));
}

const layouts = new WeakMap();

/** A class's embedded collections, and the keys of its source that are not copied to its documents. */
function layoutOf(cls) {
  if (!layouts.has(cls)) {
    const embedded = Object.entries(EMBEDDED[cls.documentName] ?? {});
    layouts.set(cls, {
      embedded,
      skipped: new Set([...cls.computed, ...embedded.map(([, field]) => field), "folder"]),
    });
  }
  return layouts.get(cls);
}

/** `foundry.abstract.Document`, with what `ClientDocumentMixin` adds to it. */
export function createDocument(client) {
  const { globals, generation } = client;

  return class Document {
    /** The keys that a subclass serves through getters of its own. */
    static computed = [];

    /** With `stored`, `data` is the client's copy of the stored source, and the caller prepares the document. */
    constructor(data = {}, { parent = null, pack = null, stored = false } = {}) {
      const source = stored ? data : client.schemas.clean(this.documentName, expandObject(throughJson(data)));
      Object.defineProperties(this, {
        parent: { value: parent },
        pack: { value: parent?.pack ?? pack },
        apps: { value: {} },
        _source: { value: source, writable: true },
      });
      for (const field of Object.values(this.#embedded))
        Object.defineProperty(this, field, { value: new Collection() });
      this._initialize();
      if (!stored) this._safePrepareData();
    }

    static get implementation() {
      return globals.CONFIG[this.documentName].documentClass;
    }
    get documentName() {
      return this.constructor.documentName;
    }
    get #embedded() {
      return EMBEDDED[this.documentName] ?? {};
    }
    get id() {
      return this._source._id;
    }
    get uuid() {
      const above = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
      return `${above ? `${above}.` : ""}${this.documentName}.${this.id}`;
    }
    get link() {
      return `@UUID[${this.uuid}]{${this.name}}`;
    }
    get inCompendium() {
      return this.pack !== null;
    }
    get folder() {
      return (this.pack ? globals.game.packs.get(this.pack) : globals.game).folders.get(this._source.folder) ?? null;
    }

    _adopt(source) {
      this._source = source;
      this._initialize();
      return this;
    }

    _initialize() {
      const source = this._source;
      const model = client.schemas.modelOf(this.documentName, source.type);
      const { skipped, embedded } = layoutOf(this.constructor);
      for (const key in source) {
        if (key === "system" && model) this.system = new model(source.system, { parent: this });
        else if (!skipped.has(key)) this[key] = deepClone(source[key]);
      }
      for (const [name, field] of embedded) {
        const { documentClass } = globals.CONFIG[name];
        fillCollection(this[field], source[field], (child) => new documentClass(child, { parent: this, stored: true }));
      }
    }

    reset() {
      this._initialize();
      this._safePrepareData();
    }
    _safePrepareData() {
      try {
        this.prepareData();
      } catch (error) {
        globals.Hooks.onError("Document#prepareData", error, { msg: `Failed data preparation for ${this.uuid}` });
      }
    }
    prepareData() {
      this.system?.prepareBaseData?.();
      this.prepareBaseData();
      this.prepareEmbeddedDocuments();
      this.system?.prepareDerivedData?.();
      this.prepareDerivedData();
    }
    prepareBaseData() {}
    prepareEmbeddedDocuments() {
      for (const [, field] of layoutOf(this.constructor).embedded)
        for (const child of this[field].values()) child._safePrepareData();
    }
    prepareDerivedData() {}

    toObject(source = true) {
      if (source) return deepClone(this._source);
      return {
        ...deepClone(this._source),
        flags: deepClone(this.flags),
        system: this.system?.toObject?.(false) ?? deepClone(this.system),
      };
    }
    toJSON() {
      return this.toObject();
    }
    clone(changes = {}, { keepId = false } = {}) {
      const data = mergeObject(this.toObject(), { ...changes, _id: keepId ? this.id : null });
      return new this.constructor(data, { parent: this.parent, pack: this.pack });
    }
    updateSource(changes = {}, options = {}) {
      const differing = difference(this._source, client.backend.cleanChanges(this, expandObject(changes)));
      applyChanges(this.documentName, this._source, differing, options);
      this.reset();
      return differing;
    }

    getUserLevel(user = globals.game.user) {
      return this.parent ? this.parent.getUserLevel(user) : ownershipLevel(user, this.ownership);
    }
    testUserPermission(user, permission, { exact = false } = {}) {
      const wanted = typeof permission === "string" ? OWNERSHIP[permission] : permission;
      if (wanted === undefined) throw new Error(`"${permission}" is not a level of ownership.`);
      return exact ? this.getUserLevel(user) === wanted : this.getUserLevel(user) >= wanted;
    }
    get isOwner() {
      return this.testUserPermission(globals.game.user, "OWNER");
    }
    get visible() {
      return this.testUserPermission(globals.game.user, "LIMITED");
    }
    get hasPlayerOwner() {
      return globals.game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
    }

    #flagPath(scope, key) {
      const { system, modules } = globals.game;
      if (!["core", "world", system.id].includes(scope) && !modules.get(scope)?.active) {
        throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
      }
      return `flags.${scope}.${key}`;
    }
    getFlag(scope, key) {
      return getProperty(this, this.#flagPath(scope, key));
    }
    async setFlag(scope, key, value) {
      return this.update({ [this.#flagPath(scope, key)]: value });
    }
    async unsetFlag(scope, key) {
      const path = this.#flagPath(scope, key);
      return this.update(
        generation >= 14 ? { [path]: new operators.ForcedDeletion() } : { [path.replace(/[^.]+$/, "-=$&")]: null },
      );
    }

    static async createDocuments(data = [], options = {}) {
      return client.backend.create(this.implementation, data, options);
    }
    static async updateDocuments(updates = [], options = {}) {
      return client.backend.update(this.implementation, updates, options);
    }
    static async deleteDocuments(ids = [], options = {}) {
      return client.backend.delete(this.implementation, ids, options);
    }
    static async create(data, options) {
      const created = await this.implementation.createDocuments([data].flat(), options);
      return Array.isArray(data) ? created : created[0];
    }
    async update(changes = {}, options = {}) {
      return (
        await this.constructor.updateDocuments([{ ...changes, _id: this.id }], {
          ...options,
          parent: this.parent,
          pack: this.pack,
        })
      )[0];
    }
    async delete(options = {}) {
      return (
        await this.constructor.deleteDocuments([this.id], { ...options, parent: this.parent, pack: this.pack })
      )[0];
    }

    getEmbeddedCollection(name) {
      if (!this.#embedded[name])
        throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
      return this[this.#embedded[name]];
    }
    getEmbeddedDocument(name, id, options) {
      return this.getEmbeddedCollection(name).get(id, options);
    }
    #embeddedClass(name) {
      this.getEmbeddedCollection(name);
      return globals.CONFIG[name].documentClass;
    }
    async createEmbeddedDocuments(name, data, options) {
      return this.#embeddedClass(name).createDocuments(data, { ...options, parent: this });
    }
    async updateEmbeddedDocuments(name, updates, options) {
      return this.#embeddedClass(name).updateDocuments(updates, { ...options, parent: this });
    }
    async deleteEmbeddedDocuments(name, ids, options) {
      return this.#embeddedClass(name).deleteDocuments(ids, { ...options, parent: this });
    }

    async _preCreate(...args) {
      return this.system?._preCreate?.(...args);
    }
    async _preUpdate(...args) {
      return this.system?._preUpdate?.(...args);
    }
    async _preDelete(...args) {
      return this.system?._preDelete?.(...args);
    }
    _onCreate(...args) {
      this.system?._onCreate?.(...args);
    }
    _onUpdate(...args) {
      this.system?._onUpdate?.(...args);
    }
    _onDelete(...args) {
      this.system?._onDelete?.(...args);
    }
    _onCreateDescendantDocuments() {}
    _onUpdateDescendantDocuments() {}
    _onDeleteDescendantDocuments() {}

    get sheet() {
      return client.sheetOf(this);
    }
    render(force = false, options = {}) {
      for (const app of Object.values(this.apps))
        Promise.resolve(app.render(force, { ...options })).catch(client.report);
    }
  };
}
