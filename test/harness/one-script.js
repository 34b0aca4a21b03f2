import { build } from "vite";

/** An entry and all that it imports, lazily or not, as one script for `evaluateScript`. What is lazy still runs late. */
export async function oneScript(entry, config) {
  // Hooks are named after classes, so their names are kept.
  const output = { codeSplitting: false, keepNames: true, dynamicImportInCjs: false };
  const lib = { entry, formats: ["cjs"] };
  const options = { lib, write: false, minify: false, target: "es2022", rolldownOptions: { output } };
  const [built] = await build({ ...config, configFile: false, logLevel: "silent", build: options });
  return built.output[0].code;
}
