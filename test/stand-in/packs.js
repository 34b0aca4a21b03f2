import { Collection } from "./collection.js";
import { WORLD_COLLECTIONS } from "./constants.js";

/** `game.packs`, read-only, from `{ metadata, documents, folders }`. Another system's packs are left out. */
export function createPacks({ globals }, packs, packageName) {
  const collection = new Collection();
  for (const { metadata, documents, folders = [] } of packs) {
    if (metadata.system && metadata.system !== globals.game.system.id) continue;
    const id = `${packageName}.${metadata.name}`;
    const index = new Collection(
      documents.map(({ _id, name, type, img, folder, sort }) => [
        _id,
        { _id, name, type, img, folder, sort, uuid: `Compendium.${id}.${metadata.type}.${_id}` },
      ]),
    );
    const build = (source) => source && new globals.CONFIG[metadata.type].documentClass(source, { pack: id });
    collection.set(id, {
      collection: id,
      documentName: metadata.type,
      title: metadata.label,
      metadata: { ...metadata, id, packageName },
      locked: true,
      index,
      folders: new Collection(folders.map((folder) => [folder._id, { ...folder, id: folder._id }])),
      getDocument: async (wanted) => build(documents.find(({ _id }) => _id === wanted)) ?? null,
      getDocuments: async () => documents.map(build),
    });
  }
  return collection;
}

export function createUuidLookup({ globals }) {
  function descend(document, [name, id, ...rest]) {
    if (!document || !name) return document ?? null;
    return descend(
      document.documentName === "Token" && !document.actorLink
        ? document.actor
        : document.getEmbeddedDocument?.(name, id),
      rest,
    );
  }

  /** For a document in a pack this gives only its index entry, as Foundry does until the document is loaded. */
  function fromUuidSync(uuid) {
    const [name, id, ...rest] = String(uuid).split(".");
    if (name === "Compendium") return globals.game.packs.get(`${id}.${rest[0]}`)?.index.get(rest[2]) ?? null;
    const linked = rest[0] === "Token" && rest[2] && globals.game.scenes.get(id)?.tokens.get(rest[1])?.actorLink;
    return linked ? null : descend(globals.game[WORLD_COLLECTIONS[name]]?.get(id), rest);
  }

  async function fromUuid(uuid) {
    const [name, packageName, pack, , id, ...rest] = String(uuid).split(".");
    return name === "Compendium"
      ? descend(await globals.game.packs.get(`${packageName}.${pack}`)?.getDocument(id), rest)
      : fromUuidSync(uuid);
  }

  return { fromUuid, fromUuidSync };
}
