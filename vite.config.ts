import { defineConfig } from "vitest/config";
import { bundledCatalog } from "./packs/build/bundled-catalog.ts";

export default defineConfig({
  plugins: [bundledCatalog()],
  build: {
    target: "es2022",
    sourcemap: true,
    // Foundry derives hook names from class names, which minifying would change.
    minify: false,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "burthen.js" },
  },
  test: {
    include: ["test/**/*.test.{ts,js}"],
    globalSetup: "test/harness/global-setup.js",
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
