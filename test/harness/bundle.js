import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadConfigFromFile, runnerImport } from "vite";
import { oneScript } from "./one-script.js";
import { seams } from "./seams.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

async function bundleScript() {
  const { config } = await loadConfigFromFile({ command: "build", mode: "production" }, undefined, ROOT);
  return oneScript("test/harness/entry.ts", { root: ROOT, plugins: [seams(ROOT), ...config.plugins] });
}

async function bundleCatalog() {
  const { module } = await runnerImport(join(ROOT, "src/tools/catalog-file.ts"), { root: ROOT });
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
