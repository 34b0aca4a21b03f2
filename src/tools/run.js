// Runs a TypeScript file as a command: `node src/tools/run.js FILE [ARGUMENTS]`. Node 20 cannot do that itself.
import { resolve } from "node:path";
import { loadConfigFromFile, runnerImport } from "vite";

const [file] = process.argv.splice(2, 1);
const { config } = await loadConfigFromFile({ command: "serve", mode: "production" });
await runnerImport(resolve(file), { plugins: config.plugins });
