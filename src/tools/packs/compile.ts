import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { Refusal } from "../refusal";
import { inScratchFolder } from "../scratch";
import type { PackDocument } from "./documents";

/** The documents in a compiled pack. LevelDB lets one reader in at a time, and rewrites its files as it opens. */
export function readPack(database: string): Promise<PackDocument[]> {
  return inScratchFolder(async (folder) => {
    await extractPack(database, folder);
    return readdirSync(folder).map((file) => JSON.parse(readFileSync(join(folder, file), "utf8")));
  });
}

/** Compiles a pack and reads it back, because the CLI skips or alters a faulty document without a word. */
export async function writePack(database: string, documents: readonly PackDocument[]): Promise<void> {
  mkdirSync(database, { recursive: true });
  await inScratchFolder(async (folder) => {
    for (const [index, document] of documents.entries()) {
      writeFileSync(join(folder, `${index}.json`), JSON.stringify(document));
    }
    await compilePack(folder, database);
  });
  const extracted = new Map((await readPack(database)).map((document) => [document._key, document]));
  const changed = documents.filter((document) => !isDeepStrictEqual(extracted.get(document._key), document));
  if (changed.length) {
    const names = changed.map(({ name }) => `"${name}"`).join(", ");
    throw new Refusal(`The pack ${basename(database)} does not extract to what went in: ${names}.`);
  }
  for (const file of ["LOCK", "LOG", "LOG.old"]) rmSync(join(database, file), { force: true });
}
