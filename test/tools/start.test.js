import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { builtModule } from "../harness/built-module.js";
import { findChromium, skipsBrowserTests } from "../harness/chromium.js";
import { serveTable } from "../table/server.js";
import { copyOfBuild, run, scratchFolders } from "./commands.js";

const folder = scratchFolders();
const start = (args, options) => run(process.execPath, ["test/table/serve.js", ...args], options);
const refusal = (message) => ({ code: 1, said: expect.stringContaining(message) });

describe("npm start", () => {
  it.each([
    [["--port", "eighty"], 'The port must be a number up to 65535, not "eighty".'],
    [["--port", "70000"], 'The port must be a number up to 65535, not "70000".'],
    [["--prot", "80"], "Usage: npm start -- [--port 4173] [--module DIR]"],
  ])("refuses %j", async (args, message) => {
    expect(await start(args)).toEqual(refusal(message));
  });

  it("looks for the module from where the command was typed, and says what is wrong with it", async () => {
    const typedIn = folder();
    const serve = (module) => start(["--module", module], { env: { ...process.env, INIT_CWD: typedIn } });
    expect(await serve("nowhere")).toEqual(refusal(`There is no folder ${join(typedIn, "nowhere")}.`));
    expect(await serve(".")).toEqual(refusal("is not a built Burthen: it has no module.json."));
    writeFileSync(join(await copyOfBuild(typedIn), "module.json"), "{");
    expect(await serve(".")).toEqual(refusal("module.json cannot be read."));
  });

  it("says when the port is in use", async () => {
    const other = createServer().listen(0, "127.0.0.1");
    onTestFinished(() => void other.close());
    await once(other, "listening");
    const { port } = other.address();
    expect(await start(["--port", port, "--module", await builtModule()])).toEqual(refusal(`Port ${port} is in use.`));
  });

  it("serves the module's files, and none from beside its folder", async () => {
    const parent = folder();
    writeFileSync(join(parent, "notes.txt"), "The GM's notes");
    const { address, close } = await serveTable({ folder: await copyOfBuild(join(parent, "burthen")) });
    onTestFinished(close);
    const status = async (path) => (await fetch(`${address}modules/burthen/${path}`)).status;
    expect([await status("module.json"), await status("..%2Fnotes.txt")]).toEqual([200, 404]);
  });
});

describe("the browser tests", () => {
  it("take the Chromium that is named before one on PATH", () => {
    const PATH = folder();
    writeFileSync(join(PATH, "chromium"), "");
    expect([findChromium({ PATH }), findChromium({ PATH, CHROMIUM: "mine" })]).toEqual([
      join(PATH, "chromium"),
      "mine",
    ]);
  });

  it("are skipped without one, but never in CI", () => {
    const PATH = folder();
    expect([skipsBrowserTests({ PATH }), skipsBrowserTests({ PATH, CI: "true" })]).toEqual([true, false]);
  });
});
