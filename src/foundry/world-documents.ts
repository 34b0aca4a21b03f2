/** Makes documents in the sidebar from data that the type package cannot check. */

export const createWorldItems = (data: readonly object[]): Promise<unknown[]> =>
  Item.implementation.createDocuments(data as Item.CreateData[]);

export const createItemFolders = (folders: readonly { name: string; folder: string | null }[]): Promise<unknown[]> =>
  Folder.implementation.createDocuments(folders.map((folder) => ({ ...folder, type: "Item", sorting: "a" })));
