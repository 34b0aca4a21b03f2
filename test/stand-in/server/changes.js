// Updates as they travel: nested objects in which "-=key" deletes and "==key" replaces.
import { EMBEDDED } from "../constants.js";
import { deepClone, isEmpty, isPlain, isSame } from "../objects.js";

/** The part of `changes` that would alter `source`. Arrays count as single values. */
export function difference(source, changes) {
  const differing = {};
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined) continue;
    if (key.startsWith("-=")) {
      if (key.slice(2) in source) differing[key] = null;
    } else if (key.startsWith("==")) {
      if (!isSame(source[key.slice(2)], value)) differing[key] = value;
    } else if (isPlain(value) && isPlain(source[key])) {
      const inner = difference(source[key], value);
      if (!isEmpty(inner)) differing[key] = inner;
    } else if (!isSame(source[key], value)) differing[key] = value;
  }
  return differing;
}

function merge(target, changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else if (isPlain(value)) target[key] = merge(isPlain(target[key]) ? target[key] : {}, value);
    else if (value !== undefined) target[key] = deepClone(value);
  }
  return target;
}

/** Embedded documents in an update are matched by id; any other array is replaced whole. */
export function applyChanges(documentName, source, changes, { recursive = true } = {}) {
  if (!recursive) return Object.assign(source, deepClone(changes));
  const own = { ...changes };
  for (const [childName, field] of Object.entries(EMBEDDED[documentName] ?? {})) {
    for (const child of own[field] ?? []) {
      const present = source[field].find(({ _id }) => _id === child._id);
      if (present) applyChanges(childName, present, child);
      else source[field].push(deepClone(child));
    }
    delete own[field];
  }
  if (documentName === "Token" && own.delta) {
    applyChanges("Actor", source.delta, own.delta);
    delete own.delta;
  }
  return merge(source, own);
}
