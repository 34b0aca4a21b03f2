import { execFile, spawn } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { afterAll, onTestFinished } from "vitest";
import { builtModule } from "../harness/built-module.js";

/** Runs a program to its end, and gives its exit code and all that it printed. */
export const run = (program, args, options) =>
  new Promise((resolve) => {
    execFile(program, args, options, (error, out, err) => resolve({ code: error ? error.code : 0, said: out + err }));
  });

/** Runs one of src/tools, as its npm script does but without building first. */
export const tool = (name, args, options) =>
  run(process.execPath, ["src/tools/run.js", `src/tools/${name}.ts`, ...args], options);

/** `tool` for a test file that runs one many times: it is compiled once, into `folder`. */
export async function compiledTool(name, folder) {
  const output = { entryFileNames: "tool.mjs" };
  const options = { ssr: `src/tools/${name}.ts`, outDir: folder, rolldownOptions: { output } };
  await build({ configFile: false, logLevel: "error", ssr: { noExternal: true }, build: options });
  return (args, options) => run(process.execPath, [join(folder, output.entryFileNames), ...args], options);
}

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

/** Puts a copy of the test run's build in a folder. */
export async function copyOfBuild(folder) {
  cpSync(await builtModule(), folder, { recursive: true });
  return folder;
}

/** Runs `npm start` on any free port until the test ends, and gives the address that it prints. */
export function npmStart(args, options) {
  // In a process group of its own, because npm does not pass a signal on to the server.
  const npm = spawn("npm", ["start", "--", "--port", "0", ...args], { ...options, detached: true });
  onTestFinished(() => void (npm.exitCode === null && process.kill(-npm.pid)));
  return new Promise((resolve, reject) => {
    let said = "";
    function listen(text) {
      said += text;
      const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(said) ?? [];
      if (address) resolve(address);
    }
    npm.stdout.on("data", listen);
    npm.stderr.on("data", listen);
    npm.on("error", reject).on("close", () => reject(new Error(said)));
  });
}
