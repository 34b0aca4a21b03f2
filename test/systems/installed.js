import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Some systems save their files with a byte order mark, which a browser drops. */
export const readText = (path) => new TextDecoder().decode(readFileSync(path));
export const readJson = (path) => JSON.parse(readText(path));

/** One file in `supported/` for each system, named by its id. */
export const SUPPORTED = readdirSync(new URL("supported", import.meta.url)).map((file) => file.replace(/\.js$/, ""));

/** The supported systems in a `Data/systems` folder, as `{ id, folder, manifest }`. */
export function installedIn(systems) {
  return SUPPORTED.map((id) => ({ id, folder: join(systems, id) }))
    .filter(({ folder }) => existsSync(join(folder, "system.json")))
    .map((system) => ({ ...system, manifest: readJson(join(system.folder, "system.json")) }));
}
