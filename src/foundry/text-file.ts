import { Refusal } from "./notify";

const MOST_MB = 10;

export function exportText(name: string, type: string, text: string): void {
  foundry.utils.saveDataToFile(text, type, name);
}

/** The text of a file that the user chose. `File#text` would turn each letter that is not UTF-8 into a blot. */
export async function importText(file: File): Promise<string> {
  const { name, size } = file;
  if (size > MOST_MB * 1024 * 1024) throw new Refusal("file.tooLarge", { name, most: MOST_MB });
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal("file.notUtf8", { name });
  }
}
