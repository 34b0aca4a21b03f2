import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { ROOT } from "./bundle.js";

/** The folder of the whole built module, not to be altered. The first worker to ask builds it, and the others wait. */
export async function builtModule() {
  const home = join(process.env.BURTHEN_TEST_FOLDER, "module");
  const [folder, draft, outcome] = ["burthen", "draft", "outcome"].map((name) => join(home, name));
  if (claim(home)) {
    const command = ["src/tools/run.js", "src/tools/build.ts", "--out", folder];
    const failure = await promisify(execFile)(process.execPath, command, { cwd: ROOT }).then(() => "", String);
    writeFileSync(draft, failure);
    renameSync(draft, outcome);
  }
  while (!existsSync(outcome)) await setTimeout(100);
  const failure = readFileSync(outcome, "utf8");
  if (failure) throw new Error(`The module could not be built. ${failure}`);
  return folder;
}

function claim(folder) {
  try {
    mkdirSync(folder);
    return true;
  } catch (error) {
    if (error.code === "EEXIST") return false;
    throw error;
  }
}
