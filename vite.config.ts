import { defineConfig } from "vitest/config";
import { bundledCatalog } from "./src/tools/packs/bundled-catalog.ts";

export default defineConfig({
  plugins: [bundledCatalog()],
  build: {
    target: "es2022",
    sourcemap: true,
    // Tests in Node alter the script by its text. src/tools/module-folder.ts minifies the one that ships.
    minify: false,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "burthen.js" },
  },
  test: {
    include: ["test/**/*.test.{ts,js}"],
    globalSetup: "test/harness/global-setup.js",
    silent: "passed-only",
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
