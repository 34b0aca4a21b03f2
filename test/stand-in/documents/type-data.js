import { deepClone, fillDefaults, isPlain } from "../objects.js";

const patterns = new WeakMap();

/** A model's fields, each with its path split into keys. */
function patternsOf(model) {
  if (!patterns.has(model)) {
    patterns.set(
      model,
      Object.entries(model.fields).map(([path, field]) => [path.split("."), field]),
    );
  }
  return patterns.get(model);
}

function cleanAt(target, [key, ...rest], field) {
  if (!isPlain(target)) return;
  for (const found of key === "*" ? Object.keys(target) : [key]) {
    if (rest.length > 0) cleanAt(target[found], rest, field);
    else if (target[found] !== undefined && field.clean) target[found] = field.clean(target[found]);
  }
}

function hasOnlyGetter(object, key) {
  for (let level = object; level; level = Object.getPrototypeOf(level)) {
    const descriptor = Object.getOwnPropertyDescriptor(level, key);
    if (descriptor) return Boolean(descriptor.get && !descriptor.set);
  }
  return false;
}

/** A light `foundry.abstract.TypeDataModel`. Unlike Foundry's, it keeps keys that it does not know. */
export class TypeDataModel {
  static defaults = {};
  /** Fields by their path under `system`, in which `*` stands for any key. */
  static fields = {};

  static migrateData(source) {
    return source;
  }

  static cleanData(system, { partial = false } = {}) {
    const migrated = partial ? system : fillDefaults(this.migrateData(system) ?? system, this.defaults);
    for (const [keys, field] of patternsOf(this)) cleanAt(migrated, keys, field);
    return migrated;
  }

  static getField(path) {
    const keys = path.split(".");
    const matches = (pattern) =>
      pattern.length === keys.length && pattern.every((key, at) => key === "*" || key === keys[at]);
    return patternsOf(this).find(([pattern]) => matches(pattern))?.[1];
  }

  constructor(source, { parent = null } = {}) {
    Object.defineProperties(this, { parent: { value: parent }, _source: { value: source } });
    for (const key in source) if (!(key in this && hasOnlyGetter(this, key))) this[key] = deepClone(source[key]);
  }

  get schema() {
    return { getField: (path) => this.constructor.getField(path) };
  }

  prepareBaseData() {}
  prepareDerivedData() {}

  toObject(source = true) {
    return deepClone(
      source ? this._source : Object.fromEntries(Object.keys(this._source).map((key) => [key, this[key]])),
    );
  }
  toJSON() {
    return this.toObject();
  }
}
