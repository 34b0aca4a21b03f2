import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Some systems save their files with a byte order mark, which a browser drops. */
export const readText = (path) => new TextDecoder().decode(readFileSync(path));
export const readJson = (path) => JSON.parse(readText(path));

/** One file in `supported/` for each system, named by its id. */
export const SUPPORTED = readdirSync(new URL("supported", import.meta.url)).map((file) => file.replace(/\.js$/, ""));

export const scriptsOf = ({ scripts = [], esmodules = [] }) => [...scripts, ...esmodules];

function manifestIn(folder) {
  const path = join(folder, "system.json");
  try {
    const manifest = readJson(path);
    const missing = scriptsOf(manifest).find((script) => !existsSync(join(folder, script)));
    if (missing) throw new Error(`It names ${missing}, which is not there. Use an installed system, not its source.`);
    return manifest;
  } catch (error) {
    throw new Error(`${path} cannot be used. ${error.message}`, { cause: error });
  }
}

/** Those of these systems that are in a `Data/systems` folder, as `{ id, folder, manifest }`. */
export function installedIn(systems, ids) {
  return ids
    .map((id) => ({ id, folder: join(systems, id) }))
    .filter(({ folder }) => existsSync(join(folder, "system.json")))
    .map((system) => ({ ...system, manifest: manifestIn(system.folder) }));
}
