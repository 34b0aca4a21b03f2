import { getProperty, isPlain, isSame, throughJson } from "../../stand-in/objects.js";
import { difference } from "../../stand-in/server/changes.js";

function getType(value) {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlain(value)) return "Object";
  return [Array, Set, Map, Promise, Error].find((kind) => value instanceof kind)?.name ?? "Unknown";
}

function deleteProperty(object, path) {
  const keys = path.split(".");
  const last = keys.pop();
  const holder = keys.length > 0 ? getProperty(object, keys.join(".")) : object;
  return Boolean(holder) && last in holder && delete holder[last];
}

function parseUuid(uuid, game) {
  const parts = String(uuid).split(".");
  const collection = parts[0] === "Compendium" ? game.packs.get(parts.splice(0, 3).slice(1).join(".")) : parts[0];
  const [documentType, documentId, ...embedded] = parts;
  const primary = embedded.length > 0 && { primaryType: documentType, primaryId: documentId };
  return { uuid, collection, documentType, documentId, embedded, type: parts.at(-2), id: parts.at(-1), ...primary };
}

/** The rest of `foundry.utils`. */
export const moreUtils = ({ document, fromUuidSync, fetch, game }) => ({
  getType,
  deleteProperty,
  parseUuid: (uuid) => parseUuid(uuid, game),
  fromUuidSync,
  duplicate: throughJson,
  diffObject: difference,
  objectsEqual: isSame,
  invertObject: (object) => Object.fromEntries(Object.entries(object).map(([key, value]) => [value, key])),
  isDeletionKey: (key) => /^[-=]=/.test(key),
  isSubclass: (cls, parent) => cls === parent || cls?.prototype instanceof parent,
  isNewerVersion: (a, b) => !b || String(a).localeCompare(String(b), "en", { numeric: true }) > 0,
  getRoute: (path) => `/${path}`,
  debounce: (callback) => callback,
  logCompatibilityWarning() {},
  fetchJsonWithTimeout: async (path) => (await fetch(path)).json(),
  getDefiningClass(instance, name) {
    let level = instance;
    while (level && !Object.hasOwn(level, name)) level = Object.getPrototypeOf(level);
    return typeof level === "function" ? level : level?.constructor;
  },
  parseHTML(html) {
    const { children } = Object.assign(document.createElement("div"), { innerHTML: html });
    return children.length > 1 ? children : children[0];
  },
});
