import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadConfigFromFile, normalizePath, runnerImport } from "vite";
import { oneScript } from "./one-script.js";
import { seams } from "./seams.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** These hold no state, so all tabs can share one copy. Node then compiles them once, and optimises them better. */
const PURE_FOLDERS = ["src/rules", "src/catalog"];
const LIBRARIES = Object.keys(JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).dependencies);
const PURE_ENTRY = "pure-entry.js";

const pureFiles = () =>
  PURE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true })
      .filter((name) => name.endsWith(".ts"))
      .map((name) => normalizePath(join(ROOT, folder, name))),
  );

async function bundle(entry, plugin) {
  const { config } = await loadConfigFromFile({ command: "build", mode: "production" }, undefined, ROOT);
  return oneScript(entry, { root: ROOT, plugins: [{ enforce: "pre", ...plugin }, seams(ROOT), ...config.plugins] });
}

/** Its export `byId` has each pure file and library, for the tabs' script to `require`. */
function bundlePure() {
  const ids = [...LIBRARIES, ...pureFiles()].map((id) => JSON.stringify(id));
  const imports = ids.map((id, at) => `import * as file${at} from ${id};`);
  const entries = ids.map((id, at) => `${id}: { ...file${at}, __esModule: true }`);
  return bundle(PURE_ENTRY, {
    name: "pure entry",
    resolveId: (id) => (id.endsWith(PURE_ENTRY) ? id : null),
    load: (id) => (id.endsWith(PURE_ENTRY) ? `${imports.join("\n")}\nexport const byId = { ${entries} };` : null),
  });
}

function bundleScript() {
  const pure = new Set(pureFiles());
  return bundle("test/harness/entry.ts", {
    name: "without the pure files",
    resolveId(source, importer) {
      const file = source.startsWith(".") && normalizePath(join(dirname(importer), source));
      const id = LIBRARIES.includes(source) ? source : [`${file}.ts`, `${file}/index.ts`].find((one) => pure.has(one));
      return id ? { id, external: "absolute" } : null;
    },
  });
}

async function bundleCatalog() {
  const { module } = await runnerImport(join(ROOT, "src/tools/catalog-file.ts"), { root: ROOT });
  const catalog = await module.catalogFile();
  return typeof catalog === "string" ? catalog : JSON.stringify(catalog);
}

/** What the module ships that is not in the checkout as it stands. */
export const MAKERS = { "burthen.js": bundleScript, "pure.js": bundlePure, "catalog.json": bundleCatalog };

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
