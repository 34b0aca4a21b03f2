import { evaluateFormula } from "./formula.js";
import { deepClone, isPlain } from "./objects.js";

const ARITHMETIC = {
  add: (current, delta) => current + delta,
  subtract: (current, delta) => current - delta,
  multiply: (current, delta) => current * delta,
  upgrade: (current, delta) => Math.max(current, delta),
  downgrade: (current, delta) => Math.min(current, delta),
  override: (_current, delta) => delta,
};

export function parseOrKeep(value) {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** `foundry.data.fields`: `clean` casts what is stored, and `applyChange` what an effect does. */
export function createFields({ generation, switches }) {
  class DataField {
    constructor(options = {}) {
      this.options = options;
    }
    clean(value) {
      return value;
    }
    applyChange(current, change) {
      return applyUnguided(current, change);
    }
  }

  class NumberField extends DataField {
    clean(value) {
      const { nullable = true, integer, initial, min = -Infinity, max = Infinity } = this.options;
      if (value === null || value === "") return nullable ? null : (initial ?? 0);
      const number = Number(value);
      if (!Number.isFinite(number)) throw new Error(`${JSON.stringify(value)} must be a number`);
      return Math.min(max, Math.max(min, integer ? Math.round(number) : number));
    }
    applyChange(current, { type, value }) {
      const delta = generation >= 14 && typeof value === "string" ? evaluateFormula(value) : Number(value);
      const result = ARITHMETIC[type](current, delta);
      if (generation >= 14 && !Number.isFinite(result)) return current;
      return Number.isFinite(result) && (generation >= 14 || switches.effectsAreClamped) ? this.clean(result) : result;
    }
  }

  class StringField extends DataField {
    clean(value) {
      return value === null ? null : String(value).trim();
    }
    applyChange(current, { type, value }) {
      if (type === "add") return `${current ?? ""}${value}`;
      return type === "override" ? String(value) : current;
    }
  }

  class BooleanField extends DataField {
    clean(value) {
      return typeof value === "string" ? value === "true" : Boolean(value);
    }
    applyChange(current, { type, value }) {
      const delta = this.clean(value);
      if (type === "add" || type === "upgrade") return current || delta;
      if (type === "multiply" || type === "downgrade") return current && delta;
      return type === "override" ? delta : current;
    }
  }

  return { DataField, NumberField, StringField, BooleanField };
}

/** An effect's change where there is no field: the current value, or else the template's, decides the type. */
export function applyUnguided(current, { type, value }, template) {
  const like = current ?? template ?? null;
  let delta = parseOrKeep(value);
  if (typeof like === "number") delta = Number(value) || 0;
  else if (typeof like === "string") delta = String(value);
  else if (typeof like === "boolean") delta = Boolean(delta);
  else if (Array.isArray(like)) delta = [delta].flat();

  if (type === "override") return deepClone(delta);
  if (current === null || current === undefined) return type === "add" ? deepClone(delta) : current;
  if (typeof current === "number") return ARITHMETIC[type](current, delta);
  if (typeof current === "boolean") return Boolean(ARITHMETIC[type](current, delta));
  if (type !== "add" || isPlain(current)) return current;
  return Array.isArray(current) || typeof current === "string" ? current.concat(delta) : current;
}
