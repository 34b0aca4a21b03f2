import { WORLD_COLLECTIONS } from "../constants.js";
import { expandObject, isEmpty, throughJson } from "../objects.js";
import { difference } from "../server/changes.js";
import { keysToOperators, operatorsToKeys } from "./operators.js";

/** The requester's half of a write: pre-hooks, cleaning and the difference, then the request. */
export function createBackend(client) {
  const { globals, generation, switches } = client;

  function find(documentName, parent, id) {
    if (parent?.documentName === "Token") return parent.actor;
    const collection = parent
      ? parent.getEmbeddedCollection(documentName)
      : globals.game[WORLD_COLLECTIONS[documentName]];
    return collection.get(id);
  }

  function findOrFail(documentName, parent, id) {
    const found = find(documentName, parent, id);
    if (!found) throw new Error(`${documentName} "${id}" does not exist!`);
    return found;
  }

  function cleanChanges(document, changes) {
    const spelt = generation >= 14 ? operatorsToKeys(changes, client.report) : changes;
    return client.schemas.clean(document.documentName, throughJson(spelt), document._source);
  }

  async function isAllowed(event, document, args, options) {
    const { user } = globals.game;
    if ((await document[`_pre${event}`](...args, options, user)) === false) return false;
    return (
      options.noHook || globals.Hooks.call(`pre${event}${document.documentName}`, document, ...args, options, user.id)
    );
  }

  function send(action, { documentName }, data, { parent, pack, ...options }) {
    if (pack || parent?.pack) throw new Error("The stand-in's packs are locked.");
    if (data.length === 0) return [];
    return client.request({ action, documentName, parentUuid: parent?.uuid ?? null, data, options });
  }

  function listed(data) {
    if (!Array.isArray(data)) throw new Error("The documents to write must be given as an array.");
    return data;
  }

  return {
    find,
    cleanChanges,

    async create(cls, data, given) {
      const options = { render: true, ...given };
      client.spelling.writeOptions(options);
      const sources = [];
      for (const entry of listed(data)) {
        const plain = expandObject(throughJson(entry));
        const document = new cls({ ...plain, _id: options.keepId ? plain._id : null }, { parent: options.parent });
        client.spelling.fields(document, plain);
        if (await isAllowed("Create", document, [plain], options)) sources.push(document._source);
      }
      return send("create", cls, sources, options);
    },

    async update(cls, updates, given) {
      const options = { diff: true, recursive: true, render: true, ...given };
      client.spelling.writeOptions(options);
      const data = [];
      for (const update of listed(updates)) {
        const document = findOrFail(cls.documentName, options.parent, update._id);
        client.spelling.fields(document, update);
        const narrow = (changes) =>
          options.diff && options.recursive ? difference(document._source, changes) : changes;
        let changes = expandObject(update);
        if (switches.preUpdateSeesDiff) {
          changes = { ...narrow(cleanChanges(document, changes)), _id: document.id };
          if (generation >= 14) changes = keysToOperators(changes);
        }
        if (!(await isAllowed("Update", document, [changes], options))) continue;
        const { _id, ...differing } = narrow(cleanChanges(document, expandObject(changes)));
        if (!isEmpty(differing) || switches.unchangedUpdateIsSent) data.push({ ...differing, _id: document.id });
      }
      const operation = { ...options, updates: data };
      if (data.length > 0)
        cls._preUpdateOperation?.(
          data.map(({ _id }) => find(cls.documentName, options.parent, _id)),
          operation,
        );
      const { updates: _sent, ...settled } = operation;
      return send("update", cls, data, settled);
    },

    async delete(cls, ids, given) {
      const options = { render: true, ...given };
      client.spelling.writeOptions(options);
      const { documentName } = cls;
      const all = () => [
        ...(
          options.parent?.getEmbeddedCollection(documentName) ?? globals.game[WORLD_COLLECTIONS[documentName]]
        ).keys(),
      ];
      const data = [];
      for (const id of options.deleteAll ? all() : listed(ids)) {
        const document = (switches.deletingTwiceFails ? findOrFail : find)(documentName, options.parent, id);
        if (document && (await isAllowed("Delete", document, [], options))) data.push(id);
      }
      return send("delete", cls, data, options);
    },
  };
}
