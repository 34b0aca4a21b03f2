import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";

/** Reads a copy, because LevelDB rewrites a database as it opens it. */
async function extract(database) {
  const scratch = await mkdtemp(join(tmpdir(), "burthen-pack-"));
  const pack = { documents: [], folders: [] };
  function transformEntry({ _key, ...source }) {
    pack[_key.startsWith("!folders!") ? "folders" : "documents"].push(source);
    return false;
  }
  try {
    await cp(database, join(scratch, "database"), { recursive: true });
    await extractPack(join(scratch, "database"), join(scratch, "unused"), { transformEntry });
  } finally {
    await rm(scratch, { recursive: true });
  }
  return pack;
}

/** Gives a function from the name of one of a built module's packs to its `{ documents, folders }`. */
export function packReader(folder, { packs }) {
  const read = new Map();
  return (name) => {
    const pack = packs.find((listed) => listed.name === name);
    if (!pack) throw new Error("The manifest lists no such pack.");
    if (!read.has(name)) read.set(name, extract(join(folder, pack.path)));
    return read.get(name);
  };
}
