/** Makes documents from a game system's data, whose types Foundry's type package does not know, and marks our writes. */
import { MODULE_ID } from "./module";

export type ActorData = Omit<Actor.CreateData, "type" | "system" | "items"> & {
  type: string;
  system?: object;
  items?: object[];
};

export const createActor = (data: ActorData): Promise<Actor.Implementation | undefined> =>
  Actor.implementation.create(data as Actor.CreateData);

export const createActors = (data: readonly ActorData[]): Promise<Actor.Implementation[]> =>
  Actor.implementation.createDocuments(data as Actor.CreateData[]);

export const createItems = (
  actor: Actor.Implementation,
  sources: readonly object[],
  options: { keepId?: boolean } = {},
): Promise<Item.Stored[]> => actor.createEmbeddedDocuments("Item", sources as Item.CreateData[], options);

export const createWorldItems = (sources: readonly object[]): Promise<unknown[]> =>
  Item.implementation.createDocuments(sources as Item.CreateData[]);

/** Fantastic Depths prepares nothing for an actor with no id, and a real actor's id would let a write reach that one. */
const UNSAVED_ID = "burthenUnsaved00";

/** An actor that exists only in this client's memory. The game system prepares it, and it fires no hook. */
export const unsavedActor = (data: object): Actor.Implementation =>
  new Actor.implementation({ ...foundry.utils.deepClone(data), _id: UNSAVED_ID } as Actor.CreateData, {
    strict: false,
  });

/** One user in two tabs is two writers, and only this tells them apart. */
export const TAB_ID = foundry.utils.randomID();

/** Options that mark a write as the module's own, and pass `note` to the hooks of every client. */
export const markedOptions = (note: object): object => ({ [MODULE_ID]: { ...note, tab: TAB_ID } });

/** The note that a write carried, or null if the module did not make it. */
export function markOf<Note>(
  options: unknown,
): (Partial<Note> & { readonly tab: string; readonly thisTab: boolean }) | null {
  const mark = (options as Record<string, Partial<Note> & { tab: string }> | undefined)?.[MODULE_ID];
  return mark ? { ...mark, thisTab: mark.tab === TAB_ID } : null;
}
