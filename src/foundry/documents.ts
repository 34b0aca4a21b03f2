/** Writes by data path, which the type package cannot check, and the mark that tells the module's own from others. */

import { MODULE_ID } from "./module";

type Data = Readonly<Record<string, unknown>>;
type Embedded = "Item" | "ActiveEffect";

interface Writable {
  update(changes: Data, options: object): Promise<unknown>;
  updateSource(changes: Data): unknown;
  createEmbeddedDocuments(name: Embedded, data: readonly object[], options: object): Promise<{ id: string }[]>;
  updateEmbeddedDocuments(name: Embedded, changes: readonly Data[], options: object): Promise<unknown[]>;
  deleteEmbeddedDocuments(name: Embedded, ids: readonly string[], options: object): Promise<unknown[]>;
}

type AnyDocument = foundry.abstract.Document.Any;

const writable = (document: AnyDocument): Writable => document as unknown as Writable;

export const update = (document: AnyDocument, changes: Data, options: object = {}): Promise<unknown> =>
  writable(document).update(changes, options);

/** For a document that is about to be created. */
export const amend = (document: AnyDocument, changes: Data): unknown => writable(document).updateSource(changes);

export const createIn = (actor: Actor.Implementation, name: Embedded, data: readonly object[], options: object = {}) =>
  writable(actor).createEmbeddedDocuments(name, data, options);

export const updateIn = (actor: Actor.Implementation, name: Embedded, changes: readonly Data[], options: object = {}) =>
  writable(actor).updateEmbeddedDocuments(name, changes, options);

export const deleteIn = (actor: Actor.Implementation, name: Embedded, ids: readonly string[], options: object = {}) =>
  writable(actor).deleteEmbeddedDocuments(name, ids, options);

export const createActor = (data: object): Promise<Actor.Implementation | undefined> =>
  Actor.implementation.create(data as Actor.CreateData);

export const createMessage = (data: object): Promise<unknown> =>
  ChatMessage.implementation.create(data as ChatMessage.CreateData);

/** One user in two tabs is two writers, and only this tells them apart. */
const TAB_ID = foundry.utils.randomID();

/** Options that carry `note` to the hooks of every client. */
export const markedOptions = (note: object): object => ({ [MODULE_ID]: { ...note, tab: TAB_ID } });

/** The note that a write carried, or null if the module did not make it. */
export function markOf<Note>(options: unknown): (Partial<Note> & { readonly thisTab: boolean }) | null {
  const mark = (options as Record<string, Partial<Note> & { tab: string }> | undefined)?.[MODULE_ID];
  return mark ? { ...mark, thisTab: mark.tab === TAB_ID } : null;
}

/** Documents that exist only in this client's memory. They fire no hook, and nobody else hears of them. */

/** Fantastic Depths prepares nothing for an actor with no id, and a real actor's id would let a write reach that one. */
const UNSAVED_ID = "burthenUnsaved00";

/** Prepared by the game system like any other. */
export const unsavedActor = (data: object): Actor.Implementation =>
  new Actor.implementation({ ...foundry.utils.deepClone(data), _id: UNSAVED_ID } as Actor.CreateData, {
    strict: false,
  });

/** Makes documents in the sidebar from data that the type package cannot check. */

export const createWorldItems = (data: readonly object[]): Promise<unknown[]> =>
  Item.implementation.createDocuments(data as Item.CreateData[]);

export const createItemFolders = (folders: readonly { name: string; folder: string | null }[]): Promise<unknown[]> =>
  Folder.implementation.createDocuments(folders.map((folder) => ({ ...folder, type: "Item", sorting: "a" })));
