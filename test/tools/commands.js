import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

/** Runs a program to its end, and gives its exit code and all that it printed. */
export const run = (program, args, options) =>
  new Promise((resolve) => {
    execFile(program, args, options, (error, out, err) => resolve({ code: error ? error.code : 0, said: out + err }));
  });

/** Runs one of src/tools, as its npm script does but without building first. */
export const tool = (name, args, options) =>
  run(process.execPath, ["src/tools/run.js", `src/tools/${name}.ts`, ...args], options);

/** Gives a function that makes empty folders outside the checkout. They go when the test file ends. */
export function scratchFolders() {
  const root = mkdtempSync(join(tmpdir(), "burthen test "));
  afterAll(() => rmSync(root, { recursive: true, maxRetries: 3 }));
  return () => mkdtempSync(join(root, "folder-"));
}

export async function mustRun(...command) {
  const { code, said } = await tool(...command);
  if (code !== 0) throw new Error(said);
}

export async function buildInto(folder) {
  await mustRun("build", ["--out", folder]);
  return folder;
}
