// `foundry.data.fields` in full, from the API documentation: a system defines its schemas with these.
import { CHANGE_TYPE_OF_MODE } from "../../stand-in/constants.js";
import { parseOrKeep } from "../../stand-in/fields.js";
import { evaluateFormula } from "../../stand-in/formula.js";
import { deepClone, isPlain } from "../../stand-in/objects.js";

const mapValues = (object, transform) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value, key)]));

function demand(holds, fault) {
  if (!holds) throw new Error(fault);
}

export const isValidId = (id) => /^[a-zA-Z0-9]{16}$/.test(id);

/** An update's `-=key`, and its `==key`, which holds a whole value. */
const [REMOVAL, REPLACEMENT] = [/^-=/, /^==/];

export function createFields({ generation, switches, globals }) {
  const nextKey = (path) => (generation >= 14 ? path.pop() : path.shift());

  class DataField {
    constructor(options = {}, { name, parent } = {}) {
      Object.assign(this, { name, parent, options });
      for (const [key, usual] of Object.entries(this.constructor._defaults))
        this[key] = key in options ? options[key] : usual;
    }
    static get _defaults() {
      return { required: false, nullable: false, initial: undefined, readonly: false, label: "", hint: "" };
    }
    get fieldPath() {
      return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
    }

    getInitialValue(data) {
      if (this.initial !== undefined)
        return typeof this.initial === "function" ? this.initial(data) : deepClone(this.initial);
      if (!this.required) return undefined;
      return this.nullable ? null : this._empty(data);
    }
    _empty() {}
    clean(value, options = {}) {
      if (value === null && this.nullable) return null;
      if (value === null || value === undefined) return this.getInitialValue(options.source);
      return this._cleanType(this._cast(value), options);
    }
    _cast(value) {
      return value;
    }
    _cleanType(value) {
      return value;
    }

    /** Throws, where Foundry returns a failure. */
    validate(value, options = {}) {
      try {
        if (value === undefined) demand(!this.required, "may not be undefined");
        else if (value === null) demand(this.nullable, "may not be null");
        else if (value === "" && "blank" in this) demand(this.blank, "may not be a blank string");
        else {
          demand(this._validateType(value, options) !== false, "is not valid");
          demand(this.options.validate?.(value, options) !== false, this.options.validationError ?? "is not valid");
        }
      } catch (error) {
        throw error.path ? error : Object.assign(new Error(`${this.fieldPath} ${error.message}`), { path: true });
      }
    }
    _validateType() {}
    _validateChoice(value) {
      const choices = typeof this.choices === "function" ? this.choices() : this.choices;
      if (!choices) return;
      const allowed = Array.isArray(choices) ? choices.map(String) : Object.keys(choices);
      demand(allowed.includes(String(value)), `${value} is not a valid choice`);
    }

    initialize(value) {
      return value;
    }
    toObject(value) {
      return value;
    }
    getField(path) {
      const keys = typeof path === "string" ? path.split(".") : [...path];
      return this._getField(generation >= 14 ? keys.reverse() : keys);
    }
    _getField(path) {
      return path.length === 0 ? this : undefined;
    }

    applyChange(value, model, change) {
      const type = generation >= 14 ? change.type : CHANGE_TYPE_OF_MODE[change.mode];
      return this[`_applyChange${type.capitalize()}`](value, this._castChangeDelta(change.value), model, change);
    }
    _castChangeDelta(delta) {
      return this._cast(delta);
    }
    _applyChangeAdd(value, delta) {
      return value + delta;
    }
    _applyChangeMultiply() {}
    _applyChangeUpgrade() {}
    _applyChangeDowngrade() {}
    _applyChangeCustom() {}
    _applyChangeOverride(_value, delta) {
      return delta;
    }

    toInput(config = {}) {
      // Foundry's own elements, for whatever is not a plain input, are not drawn.
      return this._toInput({ name: this.fieldPath, ...config }) ?? globals.document.createElement("span");
    }
    _toInput(config) {
      const inputs = globals.foundry.applications.fields;
      if (config.input) return config.input(this, config);
      if (this instanceof BooleanField) return inputs.createCheckboxInput(config);
      if (this instanceof NumberField) return inputs.createNumberInput(config);
      return this instanceof StringField ? inputs.createTextInput(config) : null;
    }
    toFormGroup(group = {}, config = {}) {
      const input = group.input ?? this.toInput(config);
      return globals.foundry.applications.fields.createFormGroup({ label: this.label, ...group, input });
    }
  }

  const withDefaults = (Base, defaults) =>
    class extends Base {
      static get _defaults() {
        return { ...super._defaults, ...defaults };
      }
    };

  class BooleanField extends withDefaults(DataField, { required: true, initial: false }) {
    _cast(value) {
      return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
    }
    _applyChangeAdd(value, delta) {
      return value || delta;
    }
  }

  const LIMITS = { min: undefined, max: undefined, step: undefined, integer: false, positive: false };
  class NumberField extends withDefaults(DataField, { nullable: true, choices: undefined, ...LIMITS }) {
    clean(value, options) {
      return super.clean(value === "" && this.nullable ? null : value, options);
    }
    _cast(value) {
      return Number(value);
    }
    _cleanType(value) {
      const within = Math.clamp(this.integer ? Math.round(value) : value, this.min ?? -Infinity, this.max ?? Infinity);
      return this.step ? within.toNearest(this.step) : within;
    }
    _validateType(value) {
      demand(Number.isFinite(value), "must be a finite number");
      demand(!this.positive || value > 0, "must be positive");
      this._validateChoice(value);
    }
    applyChange(...args) {
      const result = super.applyChange(...args);
      return Number.isFinite(result) && (generation >= 14 || switches.effectsAreClamped) ? this.clean(result) : result;
    }
    _castChangeDelta(delta) {
      return generation >= 14 ? evaluateFormula(String(delta)) : Number(delta);
    }
    _applyChangeMultiply(value, delta) {
      return value * delta;
    }
    _applyChangeUpgrade(value, delta) {
      return Math.max(value, delta);
    }
    _applyChangeDowngrade(value, delta) {
      return Math.min(value, delta);
    }
  }

  class StringField extends withDefaults(DataField, { blank: true, trim: true, choices: undefined }) {
    constructor(options = {}, context = {}) {
      super(options.choices ? { blank: false, ...options } : options, context);
    }
    _empty() {
      return this.blank ? "" : undefined;
    }
    clean(value, options) {
      const text = typeof value === "string" && this.trim ? value.trim() : value;
      if (text === "") return this.blank ? "" : super.clean(null, options);
      return super.clean(text, options);
    }
    _cast(value) {
      return String(value);
    }
    _validateType(value) {
      this._validateChoice(value);
    }
  }

  const NO_TEXT = { nullable: true, blank: false, initial: null };
  class DocumentIdField extends withDefaults(StringField, { ...NO_TEXT, required: true, readonly: true }) {
    _cast(value) {
      return value._id ?? String(value);
    }
    _validateType(value) {
      demand(isValidId(value), "must be a valid 16-character alphanumeric ID");
    }
  }

  class ForeignDocumentField extends withDefaults(DocumentIdField, { readonly: false, idOnly: false }) {
    constructor(model, options, context) {
      super(options, context);
      this.model = model;
    }
    initialize(id) {
      return this.idOnly ? id : () => globals.fromUuidSync(`${this.model.documentName}.${id}`);
    }
    toObject(value) {
      return value?._id ?? value;
    }
  }

  class ObjectField extends withDefaults(DataField, { required: true }) {
    _empty() {
      return {};
    }
    _cast(value) {
      if (value.toObject instanceof Function) return value.toObject();
      return isPlain(value) ? value : {};
    }
    initialize(value) {
      return deepClone(value);
    }
    toObject(value) {
      return deepClone(value);
    }
    _castChangeDelta(delta) {
      return this._cast(parseOrKeep(delta));
    }
  }

  /** An object whose members have fields, which `_fieldOf(key)` gives. It keeps no other members. */
  class Members extends ObjectField {
    _cleanType(data, options = {}) {
      for (const key of new Set([...Object.keys(data), ...(options.partial ? [] : this._keys(data))])) {
        const field = this._fieldOf(key.replace(REMOVAL, "").replace(REPLACEMENT, ""));
        if (!field) delete data[key];
        else if (!REMOVAL.test(key)) {
          const partial = options.partial && !REPLACEMENT.test(key);
          data[key] = field.clean(data[key], { source: data, ...options, partial });
          if (data[key] === undefined) delete data[key];
        }
      }
      return data;
    }
    _validateType(data, options = {}) {
      for (const key of options.partial ? Object.keys(data) : this._keys(data))
        if (!/^[-=]=/.test(key)) this._fieldOf(key).validate(data[key], options);
    }
    migrateSource(source, data) {
      for (const key of isPlain(data) ? Object.keys(data) : []) this._fieldOf(key)?.migrateSource?.(source, data[key]);
    }
    initialize(value, model, options) {
      if (!value) return value;
      const made = {};
      for (const key of this._keys(value)) define(made, key, this._fieldOf(key).initialize(value[key], model, options));
      return made;
    }
    toObject(value) {
      return (
        value && Object.fromEntries(this._keys(value).map((key) => [key, this._fieldOf(key).toObject(value[key])]))
      );
    }
    _getField(path) {
      return path.length === 0 ? this : this._fieldOf(nextKey(path))?._getField(path);
    }
  }

  class SchemaField extends Members {
    constructor(fields, options, context) {
      super(options, context);
      this.fields = {};
      this.extendFields(fields);
    }
    extendFields(fields) {
      for (const [name, field] of Object.entries(fields)) {
        demand(field instanceof DataField, `"${name}" is not a DataField`);
        this.fields[name] = Object.assign(field, { name, parent: this });
      }
    }
    _empty() {
      return this._cleanType({});
    }
    getInitialValue(data) {
      const initial = super.getInitialValue(data);
      return isPlain(initial) ? this._cleanType(initial) : initial;
    }
    _keys() {
      return this.keys();
    }
    _fieldOf(key) {
      return this.get(key);
    }
    get(key) {
      return Object.hasOwn(this.fields, key) ? this.fields[key] : undefined;
    }
    has(key) {
      return key in this.fields;
    }
    keys() {
      return Object.keys(this.fields);
    }
    entries() {
      return Object.entries(this.fields);
    }
    [Symbol.iterator]() {
      return Object.values(this.fields).values();
    }
  }

  class TypedObjectField extends Members {
    constructor(element, options, context) {
      super(options, context);
      this.element = Object.assign(element, { parent: this });
    }
    _keys(data) {
      return Object.keys(data);
    }
    _fieldOf() {
      return this.element;
    }
  }

  class EmbeddedDataField extends SchemaField {
    constructor(model, options, context) {
      super(model.defineSchema(), options, context);
      this.model = model;
    }
    migrateSource(_source, data) {
      if (data) this.model.migrateDataSafe(data);
    }
    initialize(value, parent) {
      return value && new this.model(value, { parent });
    }
    toObject(value) {
      return value?.toObject?.(false) ?? value;
    }
  }

  class ArrayField extends withDefaults(DataField, { required: true }) {
    constructor(element, options, context) {
      super(options, context);
      this.element = Object.assign(element, { parent: this });
    }
    _empty() {
      return [];
    }
    _cast(value) {
      if (isPlain(value)) return Object.values(value);
      return typeof value === "object" ? [...value] : [value];
    }
    _cleanType(value, options) {
      return value.map((entry) => this.element.clean(entry, { ...options, partial: false }));
    }
    _validateType(value) {
      for (const entry of value) this.element.validate(entry);
    }
    migrateSource(source, data) {
      if (Array.isArray(data)) for (const entry of data) this.element.migrateSource?.(source, entry);
    }
    initialize(value, model, options) {
      return value?.map((entry) => this.element.initialize(entry, model, options)) ?? value;
    }
    toObject(value) {
      return value && [...value].map((entry) => this.element.toObject(entry));
    }
    _getField(path) {
      if (path.length === 0) return this;
      nextKey(path);
      return this.element._getField(path);
    }
  }

  class SetField extends ArrayField {
    initialize(value, model, options) {
      return value && new Set(super.initialize(value, model, options));
    }
  }

  const WHOLE = { required: true, nullable: false, initial: 0 };
  return {
    DataField,
    BooleanField,
    NumberField,
    StringField,
    DocumentIdField,
    ForeignDocumentField,
    ObjectField,
    SchemaField,
    TypedObjectField,
    EmbeddedDataField,
    ArrayField,
    SetField,
    DocumentFlagsField: ObjectField,
    ...mapValues(
      {
        HTMLField: [StringField, { required: true }],
        FilePathField: [StringField, NO_TEXT],
        ColorField: [StringField, NO_TEXT],
        DocumentUUIDField: [StringField, { ...NO_TEXT, required: true }],
        IntegerSortField: [NumberField, { ...WHOLE, integer: true }],
        AngleField: [NumberField, WHOLE],
      },
      ([Base, defaults]) => withDefaults(Base, defaults),
    ),
  };
}

/** A field that initializes to a function is read through it. */
export function define(target, key, value) {
  const access = typeof value === "function" ? { get: value, set() {} } : { value, writable: true };
  Object.defineProperty(target, key, { ...access, configurable: true, enumerable: true });
}
