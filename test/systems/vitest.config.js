import usual from "../../vite.config.ts";

export default {
  plugins: usual.plugins,
  test: {
    include: ["test/hosts/contract/*.test.js", "test/systems/*.lane.js"],
    globalSetup: ["test/harness/global-setup.js", "test/systems/prepare.js"],
    setupFiles: "test/systems/real-hosts.js",
    onConsoleLog: (_text, stream) => stream === "stderr",
    silent: "passed-only",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
};
