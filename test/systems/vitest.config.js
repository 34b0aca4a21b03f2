import usual from "../../vite.config.ts";

export default {
  plugins: usual.plugins,
  test: {
    include: ["test/hosts/contract/*.test.js", "test/systems/*.lane.js"],
    globalSetup: ["test/harness/global-setup.js", "test/systems/prepare.js"],
    setupFiles: "test/systems/real-hosts.js",
    onConsoleLog: (_text, stream) => stream === "stderr",
    // A file about one system, or about a feature that it lacks, has no test for the others.
    passWithNoTests: true,
    silent: "passed-only",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
};
