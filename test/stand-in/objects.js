// The object functions of `foundry.utils`.

export function isPlain(value) {
  if (value === null || typeof value !== "object") return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** Like Foundry's, this copies plain objects and arrays and leaves instances of classes shared. */
export function deepClone(value) {
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isPlain(value)) return value;
  const copy = {};
  for (const key in value) {
    const inner = value[key];
    copy[key] = typeof inner === "object" ? deepClone(inner) : inner;
  }
  return copy;
}

export const throughJson = (value) => JSON.parse(JSON.stringify(value));

const isContainer = (value) => value !== null && typeof value === "object";

const splitPaths = new Map();

/** A key that has just been cut from a path is slow to look up, and the same paths are read again and again. */
function keysOf(path) {
  let keys = splitPaths.get(path);
  if (!keys) {
    keys = path.split(".");
    splitPaths.set(path, keys);
  }
  return keys;
}

export function getProperty(object, path) {
  if (!path || !isContainer(object)) return undefined;
  if (path in object) return object[path];
  let target = object;
  for (const key of keysOf(path)) {
    if (!isContainer(target)) return undefined;
    target = target[key];
  }
  return target;
}

export function hasProperty(object, path) {
  if (!path || !isContainer(object)) return false;
  if (path in object) return true;
  let target = object;
  for (const key of keysOf(path)) {
    if (!isContainer(target) || !(key in target)) return false;
    target = target[key];
  }
  return true;
}

export function setProperty(object, path, value) {
  const keys = keysOf(path);
  if (keys.includes("__proto__")) return false;
  const last = keys.at(-1);
  let target = object;
  for (const key of keys.slice(0, -1)) {
    if (target[key] === undefined) target[key] = {};
    target = target[key];
  }
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const path of Object.keys(value)) {
    if (path.includes(".")) setProperty(expanded, path, expandObject(value[path]));
    else if (path !== "__proto__") expanded[path] = expandObject(value[path]);
  }
  return expanded;
}

export function flattenObject(object) {
  const flat = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlain(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return typeof value === "object" && Object.keys(value).length === 0;
}

export function isSame(a, b) {
  if (!isContainer(a) || !isContainer(b)) return a === b;
  const keys = Object.keys(a);
  if (Array.isArray(a) !== Array.isArray(b) || keys.length !== Object.keys(b).length) return false;
  return keys.every((key) => isSame(a[key], b[key]));
}

export function mergeObject(original, other = {}, options = {}) {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const merge = (target, from, insert) => {
    for (const [key, value] of Object.entries(from)) {
      if (!(key in target)) {
        if (insert) target[key] = value;
      } else if (recursive && isPlain(value) && isPlain(target[key])) merge(target[key], value, insertValues);
      else if (overwrite) target[key] = value;
    }
    return target;
  };
  return merge(inplace ? original : deepClone(original), expandObject(other), insertKeys);
}

/** Gives `target` a copy of whatever it lacks of `defaults`, at any depth. */
export function fillDefaults(target, defaults) {
  for (const key in defaults) {
    if (target[key] === undefined) target[key] = deepClone(defaults[key]);
    else if (isPlain(target[key]) && isPlain(defaults[key])) fillDefaults(target[key], defaults[key]);
  }
  return target;
}

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (character) => ENTITIES[character]);

/** Classes from `cls` up to its root, for hooks that fire once for each. */
export function classChain(cls) {
  return cls === Function.prototype ? [] : [cls, ...classChain(Object.getPrototypeOf(cls))];
}
