import { Refusal } from "./notify";

const MOST_BYTES = 1024 * 1024;

export function exportJson(name: string, data: object): void {
  foundry.utils.saveDataToFile(JSON.stringify(data, null, 2), "application/json", `${name}.json`);
}

/** What a file that the user chose holds. */
export async function importJson(file: File): Promise<unknown> {
  if (file.size > MOST_BYTES) throw new Refusal("file.tooLarge", { name: file.name });
  const text = await file.text();
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal("file.notJson", { name: file.name });
  }
}
