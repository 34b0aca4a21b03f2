import { EMBEDDED, WORLD_COLLECTIONS } from "../constants.js";
import { deepClone, mergeObject } from "../objects.js";
import { applyChanges } from "./changes.js";

export const emptyDelta = (_id) => ({
  _id,
  name: null,
  type: null,
  img: null,
  system: {},
  items: [],
  effects: [],
  ownership: null,
  flags: {},
});

/** A base actor as an unlinked token has it. Items and effects are inherited one document at a time. */
export function applyDelta(base, delta) {
  const { _id, items, effects, ...own } = deepClone(delta);
  const actor = deepClone(base);
  for (const [field, overrides] of Object.entries({ items, effects })) {
    const byId = new Map([...actor[field], ...overrides].map((source) => [source._id, source]));
    actor[field] = [...byId.values()].filter((source) => !source._tombstone);
  }
  return mergeObject(actor, Object.fromEntries(Object.entries(own).filter(([, value]) => value !== null)));
}

const withId = (sources, id) => sources?.find(({ _id }) => _id === id);

/** A world's stored data. The server has one, and each client a copy to which it commits the same operations. */
export class Store {
  constructor(data = {}) {
    this.data = Object.fromEntries(Object.keys(WORLD_COLLECTIONS).map((name) => [name, data[name] ?? []]));
  }

  get(documentName, id) {
    return withId(this.data[documentName], id);
  }

  /** Each document on the way to a UUID. Below an unlinked token they are copies. Null if one has gone. */
  trail(uuid) {
    const parts = uuid ? uuid.split(".") : [];
    const trail = [];
    for (let at = 0; at < parts.length; at += 2) {
      const source = withId(this.siblings(trail, parts[at], parts[at + 1]), parts[at + 1]);
      if (!source) return null;
      trail.push({ documentName: parts[at], source });
    }
    return trail;
  }

  siblings(trail, documentName, id) {
    const parent = trail.at(-1);
    if (!parent) return this.data[documentName];
    if (parent.documentName !== "Token") return parent.source[EMBEDDED[parent.documentName][documentName]];
    const base = this.get("Actor", parent.source.actorId);
    return base && !parent.source.actorLink ? [{ ...applyDelta(base, parent.source.delta), _id: id }] : [];
  }

  commit({ action, documentName, parentUuid, data, options }) {
    const trail = this.trail(parentUuid);
    const token = trail[1]?.documentName === "Token" ? trail[1].source : null;
    if (token && documentName === "Actor") {
      const { _id, ...changes } = data[0];
      applyChanges("Actor", token.delta, changes, options);
      return;
    }
    const siblings = this.siblings(trail, documentName);
    if (action === "create") for (const source of data) siblings.push(deepClone(source));
    if (action === "delete") for (const id of data) siblings.splice(siblings.indexOf(withId(siblings, id)), 1);
    if (action === "update") {
      for (const changes of data) applyChanges(documentName, withId(siblings, changes._id), changes, options);
    }
    if (Number.isInteger(options.combatTurn)) trail[0].source.turn = options.combatTurn;
    if (!token) return;
    const [, , actor, item] = trail;
    const ids = item ? [item.source._id] : data.map((entry) => entry._id ?? entry);
    this.#copyToDelta(token, actor.source, item ? "items" : EMBEDDED.Actor[documentName], ids);
  }

  #copyToDelta(token, actor, field, ids) {
    const inherited = this.get("Actor", token.actorId)[field];
    for (const _id of ids) {
      const own =
        actor[field].findLast((source) => source._id === _id) ?? (withId(inherited, _id) && { _id, _tombstone: true });
      const at = token.delta[field].findIndex((source) => source._id === _id);
      token.delta[field].splice(at < 0 ? Infinity : at, 1, ...(own ? [own] : []));
    }
  }
}
