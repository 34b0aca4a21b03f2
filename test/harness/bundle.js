import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, runnerImport } from "vite";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

async function bundleScript() {
  const built = await build({ root: ROOT, logLevel: "silent", build: { write: false, sourcemap: false } });
  return [built].flat()[0].output.find((file) => file.isEntry).code;
}

async function bundleCatalog() {
  const { module } = await runnerImport(join(ROOT, "src/tools/packs/catalog-file.ts"), { root: ROOT });
  const catalog = await module.catalogFile();
  return typeof catalog === "string" ? catalog : JSON.stringify(catalog);
}

/** What the module ships that is not in the checkout as it stands. */
export const MAKERS = { "burthen.js": bundleScript, "catalog.json": bundleCatalog };

const made = new Map();

/** One of those files: from the folder that the test run made, or else made now. */
export function madeFile(name) {
  const folder = process.env.BURTHEN_TEST_FOLDER;
  if (!made.has(name)) made.set(name, folder ? readMade(folder, name) : MAKERS[name]());
  return made.get(name);
}

async function readMade(folder, name) {
  const { text, failure } = JSON.parse(readFileSync(join(folder, `${name}.made`), "utf8"));
  if (failure) throw new Error(`${name} could not be made: ${failure}`);
  return text;
}
