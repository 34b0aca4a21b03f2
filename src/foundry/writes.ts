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
const TAB = foundry.utils.randomID();

/** Options that carry `note` to the hooks of every client. */
export const marked = (note: object): object => ({ [MODULE_ID]: { ...note, tab: TAB } });

/** The note that a write carried, or null if the module did not make it. */
export function markOf<Note>(options: unknown): (Partial<Note> & { readonly thisTab: boolean }) | null {
  const mark = (options as Record<string, Partial<Note> & { tab: string }> | undefined)?.[MODULE_ID];
  return mark ? { ...mark, thisTab: mark.tab === TAB } : null;
}
