import { EMBEDDED, WORLD_COLLECTIONS } from "../constants.js";
import { keysToOperators } from "./operators.js";

const EVENTS = { create: "Create", update: "Update", delete: "Delete" };

function ancestry(document) {
  return document ? [document, ...ancestry(document.parent)] : [];
}

function contentsOf(document) {
  const children = Object.values(EMBEDDED[document.documentName] ?? {}).flatMap((field) => document[field].contents);
  return children.flatMap((child) => [child, ...contentsOf(child)]);
}

/** Every client's half of a write: store it, prepare what it touched, and fire the hooks. */
export function createArrival(client) {
  const { globals, generation, switches, store } = client;

  /** Brings the documents up to date with the store, and returns the synthetic actors that followed a base. */
  function refresh({ action, documentName }, parent, ids) {
    const line = ancestry(parent);
    const token = line.find((document) => document.documentName === "Token");
    if (token) {
      token.reset();
      return [];
    }
    const root = line.at(-1);
    if (documentName === "Token" && action === "update") for (const id of ids) root.tokens.get(id).reset();
    else if (root) root.reset();
    else refreshWorld(action, documentName, ids);
    if ((root?.documentName ?? documentName) !== "Actor") return [];
    const baseIds = root ? [root.id] : ids;
    const followers = [...client.builtTokens].filter((built) => baseIds.includes(built.actorId));
    for (const follower of followers) follower.reset();
    return followers.map((follower) => follower.actor).filter(Boolean);
  }

  function refreshWorld(action, documentName, ids) {
    const collection = globals.game[WORLD_COLLECTIONS[documentName]];
    const { documentClass } = globals.CONFIG[documentName];
    for (const id of ids) {
      if (action === "create") {
        const created = new documentClass(
          store.data[documentName].findLast(({ _id }) => _id === id),
          { stored: true },
        );
        collection.set(id, created);
        created._safePrepareData();
      } else if (action === "update") collection.get(id).reset();
      else collection.delete(id);
    }
  }

  function fireSwitchedHooks({ action, documentName, data, userId }, options, documents, followers) {
    const updated = (document) =>
      globals.Hooks.callAll(`update${document.documentName}`, document, { _id: document.id }, options, userId);
    const created = (document) => globals.Hooks.callAll(`create${document.documentName}`, document, options, userId);
    const above = (name) => ancestry(options.parent).filter((document) => document.documentName === name);
    const actors =
      documentName === "Token"
        ? () => documents.filter((token) => !token.actorLink && token.actor).map((token) => token.actor)
        : () => [];
    if (switches.itemChangeFiresUpdateActor) above("Actor").forEach(updated);
    if (switches.syntheticChangeFiresUpdateToken) above("Token").forEach(updated);
    if (switches.baseChangeFiresSyntheticHooks) followers.forEach(updated);
    if (switches.contentsFireCreateHooks && action === "create") documents.flatMap(contentsOf).forEach(created);
    if (switches.tokenFiresCreateActor && action === "create") actors().forEach(created);
    if (switches.tokenChangeFiresUpdateActor && action === "update") {
      if (data.some((changes) => ["delta", "actorLink", "actorId"].some((key) => key in changes)))
        actors().forEach(updated);
    }
  }

  function guarded(step) {
    try {
      step()?.catch?.(client.report);
    } catch (error) {
      client.report(error);
    }
  }

  return function arrive(operation) {
    const { action, documentName, parentUuid, userId } = operation;
    if (operation.data.length === 0) return [];
    const parent = parentUuid && globals.fromUuidSync(parentUuid);
    const ids = operation.data.map((entry) => entry._id ?? entry);
    const look = () => ids.map((id) => client.backend.find(documentName, parent, id));
    const gone = action === "delete" && look();
    store.commit(operation);
    const followers = refresh(operation, parent, ids);
    const documents = gone || look();
    if (gone) for (const document of [...gone, ...gone.flatMap(contentsOf)]) client.builtTokens.delete(document);

    const event = EVENTS[action];
    const options = { ...operation.options, action, parent };
    const data = generation >= 14 && action === "update" ? operation.data.map(keysToOperators) : operation.data;
    documents.forEach((document, at) => {
      guarded(() => document[`_on${event}`](...(gone ? [] : [data[at]]), options, userId));
      globals.Hooks.callAll(
        `${action}${documentName}`,
        document,
        ...(action === "update" ? [data[at]] : []),
        options,
        userId,
      );
    });
    const field = parent && EMBEDDED[parent.documentName]?.[documentName];
    for (const ancestor of field ? ancestry(parent) : []) {
      guarded(() => ancestor[`_on${event}DescendantDocuments`](parent, field, documents, data, options, userId));
    }
    fireSwitchedHooks(operation, options, documents, followers);

    if (gone)
      for (const app of gone.flatMap((document) => Object.values(document.apps)))
        guarded(() => app.close({ submit: false }));
    if (options.render)
      for (const shown of [...(gone ? [] : documents), ...ancestry(parent), ...followers]) shown.render();
    return documents;
  };
}
