// npm run test:systems -- FOLDER [--system ID] [--record] [--pictures FOLDER] [--files TEXT] [--name PATTERN]
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { NO_CHROMIUM, skipsBrowserTests } from "../harness/chromium.js";
import { installedIn, SUPPORTED } from "./installed.js";

const USAGE = `Usage: npm run test:systems -- FOLDER [--system ID] [--record] [--pictures FOLDER]
The first FOLDER is Foundry's Data/systems.`;

const NOT_RUN = `Not run on any system: the canvas; drawing chat messages; the tracker's template; the scripts of a
system's own HTML elements; Foundry's rich inputs and editors; and Foundry's own styles.`;

function fail(message) {
  console.error(message);
  process.exit(1);
}

function orFail(read) {
  try {
    return read();
  } catch (error) {
    fail(`${error.message}\n${USAGE}`);
  }
}

const text = { type: "string" };
const options = {
  system: { ...text, multiple: true },
  record: { type: "boolean" },
  pictures: text,
  files: text,
  name: text,
};
const { values, positionals } = orFail(() => parseArgs({ options, allowPositionals: true }));
if (positionals.length !== 1) fail(USAGE);
const [folder, pictures] = [positionals[0], values.pictures].map(
  (path) => path && resolve(process.env.INIT_CWD ?? "", path),
);
const wanted = values.system ?? SUPPORTED;
const unknown = wanted.find((id) => !SUPPORTED.includes(id));
if (unknown) fail(`"${unknown}" is not one of the supported systems: ${SUPPORTED.join(", ")}.`);

const installed = orFail(() => installedIn(folder, wanted));
const versionOf = (id) => installed.find((system) => system.id === id)?.manifest.version;
const listing = wanted.map((id) => `${id}: ${versionOf(id) ?? "not installed, so skipped"}`).join("\n");
console.log(listing);
if (installed.length === 0) fail(`None of these systems is installed in ${folder}.\n${USAGE}`);

const { startVitest } = await import("vitest/node");
const vitest = await startVitest("test", values.files ? [values.files] : [], {
  run: true,
  testNamePattern: values.name,
  provide: { installed, record: values.record, pictures },
  config: "test/systems/vitest.config.js",
});
const ran = vitest.state.getTestModules().flatMap(({ children }) => [...children.allTests("passed")]);
await vitest.close();
if (ran.length === 0) fail("No test passed. Check what --files and --name match, if you gave them.");
console.log(`${listing}\n${NOT_RUN}`);
if (skipsBrowserTests()) console.log(`${NO_CHROMIUM}, so no sheet was laid out.`);
