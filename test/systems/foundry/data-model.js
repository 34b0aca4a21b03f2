import { deepClone, expandObject, mergeObject } from "../../stand-in/objects.js";
import { difference } from "../../stand-in/server/changes.js";
import { define } from "./fields.js";

/** `foundry.abstract.DataModel` and `TypeDataModel`. Unlike the stand-in's, they keep only what their schema has. */
export function createDataModels({ globals }, { SchemaField }) {
  const schemas = new WeakMap();

  class DataModel {
    static LOCALIZATION_PREFIXES = [];

    constructor(data = {}, { parent = null, ...options } = {}) {
      Object.defineProperty(this, "parent", { value: parent });
      Object.defineProperty(this, "_source", { value: this._initializeSource(data, options) });
      this._configure(options);
      this._initialize(options);
    }

    static defineSchema() {
      return {};
    }
    static get schema() {
      if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema(), {}, { name: this.schemaName }));
      return schemas.get(this);
    }
    get schema() {
      return this.constructor.schema;
    }
    static *_initializationOrder() {
      yield* this.schema.entries();
    }

    static migrateData(source) {
      this.schema.migrateSource(source, source);
      return source;
    }
    /** Foundry only warns of a migration that fails. */
    static migrateDataSafe(source) {
      try {
        this.migrateData(source);
      } catch (error) {
        globals.console.warn(error);
      }
      return source;
    }
    static cleanData(source = {}, options = {}) {
      return this.schema.clean(source, options);
    }
    static shimData(source) {
      return source;
    }
    static validateJoint() {}
    validate() {
      return true;
    }

    _initializeSource(data) {
      const source = data instanceof DataModel ? data.toObject() : data;
      return this.constructor.cleanData(this.constructor.migrateDataSafe(source));
    }
    _configure() {}
    _initialize(options) {
      for (const [key, field] of this.constructor._initializationOrder()) {
        const value = field.initialize(this._source[key], this, options);
        if (typeof value === "function") define(this, key, value);
        else this[key] = value;
      }
    }
    reset() {
      this._initialize();
    }

    updateSource(changes = {}, { dryRun = false } = {}) {
      const differing = difference(this._source, this.constructor.cleanData(expandObject(changes), { partial: true }));
      if (dryRun) return differing;
      mergeObject(this._source, differing);
      this._initialize();
      return differing;
    }
    clone(changes = {}, options = {}) {
      return new this.constructor(mergeObject(this.toObject(), changes), { parent: this.parent, ...options });
    }
    toObject(source = true) {
      return source ? deepClone(this._source) : this.schema.toObject(this);
    }
    toJSON() {
      return this.toObject();
    }
  }

  class TypeDataModel extends DataModel {
    static schemaName = "system";

    get modelProvider() {
      return globals.game.system;
    }
    /** A document has cleaned its source already. */
    _initializeSource(data) {
      return this.parent instanceof globals.foundry.abstract.Document ? data : super._initializeSource(data);
    }
    prepareBaseData() {}
    prepareDerivedData() {}
    async _preCreate() {}
    async _preUpdate() {}
    async _preDelete() {}
    _onCreate() {}
    _onUpdate() {}
    _onDelete() {}
  }

  return { DataModel, TypeDataModel };
}
