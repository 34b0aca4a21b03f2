// npm start -- [--port 4173] [--module DIR]
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ROOT, serveTable } from "./server.js";

const DIST = join(ROOT, "dist");

function refuse(message) {
  console.error(message);
  process.exit(1);
}

function readArguments() {
  try {
    return parseArgs({ options: { port: { type: "string", default: "4173" }, module: { type: "string" } } }).values;
  } catch (error) {
    refuse(`${error.message}\nUsage: npm start -- [--port 4173] [--module DIR]`);
  }
}

const { port, module } = readArguments();
if (!/^\d+$/.test(port) || Number(port) > 65535) refuse(`The port must be a number up to 65535, not "${port}".`);

// npm runs a script in the checkout, wherever the command was typed.
const folder = module === undefined ? DIST : resolve(process.env.INIT_CWD ?? ".", module);
if (folder === DIST) {
  const { status } = spawnSync(process.execPath, ["src/tools/run.js", "src/tools/build.ts"], {
    cwd: ROOT,
    stdio: "inherit",
  });
  if (status !== 0) process.exit(1);
}
if (!existsSync(folder)) refuse(`There is no folder ${folder}.`);
for (const file of ["module.json", "burthen.js"]) {
  if (!existsSync(join(folder, file))) refuse(`${folder} is not a built Burthen: it has no ${file}.`);
}

const { address } = await serveTable({ folder, port: Number(port) }).catch((error) =>
  refuse(
    error.code === "EADDRINUSE"
      ? `Port ${port} is in use. Choose another: npm start -- --port NUMBER`
      : `The practice table could not start: ${error.message}`,
  ),
);
console.log(`The practice table (not Foundry) is at ${address}\nPress Ctrl+C to stop it.`);
