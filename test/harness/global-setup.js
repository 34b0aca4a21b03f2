import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MAKERS } from "./bundle.js";
import { NO_CHROMIUM, skipsBrowserTests } from "./chromium.js";

/** Bundles the module once for the whole run. A failure is kept for the tests that need the file. */
export default async function setup(project) {
  if (skipsBrowserTests()) console.warn(`${NO_CHROMIUM}, so the browser tests are skipped.`);
  const folder = mkdtempSync(join(tmpdir(), "burthen-test-"));
  process.env.BURTHEN_TEST_FOLDER = folder;

  async function makeAll() {
    rmSync(join(folder, "module"), { recursive: true, force: true });
    for (const [name, make] of Object.entries(MAKERS)) {
      const result = await make().then(
        (text) => ({ text }),
        (error) => ({ failure: error.message }),
      );
      writeFileSync(join(folder, `${name}.made`), JSON.stringify(result));
    }
  }

  await makeAll();
  project.onTestsRerun(makeAll);
  return () => rmSync(folder, { recursive: true, force: true });
}
