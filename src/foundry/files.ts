/** Files that a user imports and exports. */
import { messageOf, Refusal } from "./notify";

const MAX_MB = 10;

export function exportText(name: string, type: string, text: string): void {
  foundry.utils.saveDataToFile(text, type, name);
}

/** The text of a file that the user chose. `File#text` would silently replace bytes that are not UTF-8. */
export async function importText(file: File): Promise<string> {
  const { name, size } = file;
  if (size > MAX_MB * 1024 * 1024) throw new Refusal("file.tooLarge", { name, most: MAX_MB });
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal("file.notUtf8", { name });
  }
}

export function exportJson(name: string, data: object): void {
  exportText(`${name}.json`, "application/json", JSON.stringify(data, null, 2));
}

/** The parsed contents of a file that the user chose. */
export async function importJson(file: File): Promise<unknown> {
  const text = await importText(file);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal("file.notJson", { name: file.name, fault: messageOf(error) });
  }
}
