import { messageOf, Refusal } from "./notify";
import { exportText, importText } from "./text-file";

export function exportJson(name: string, data: object): void {
  exportText(`${name}.json`, "application/json", JSON.stringify(data, null, 2));
}

/** What a file that the user chose holds. */
export async function importJson(file: File): Promise<unknown> {
  const text = await importText(file);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal("file.notJson", { name: file.name, fault: messageOf(error) });
  }
}
