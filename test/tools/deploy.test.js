import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { compiledTool, copyOfBuild, scratchFolders, tool } from "./commands.js";

const folder = scratchFolders();
let built;
let compiled;
beforeAll(async () => {
  [built, compiled] = await Promise.all([copyOfBuild(folder()), compiledTool("deploy", folder())]);
});

function foundry() {
  const root = folder();
  for (const name of ["modules", "systems", "worlds"]) mkdirSync(join(root, "Data", name), { recursive: true });
  return { root, target: join(root, "Data/modules/burthen") };
}

const deploy = (args, env) => compiled(["--module", built, ...args], { env: { ...process.env, ...env } });

describe("npm run deploy", () => {
  it.each(["", "Data", "Data/modules/"])("links the build when given the folder …/%s", async (inner) => {
    const { root, target } = foundry();
    expect((await deploy([join(root, inner)])).code).toBe(0);
    expect(realpathSync(target)).toBe(realpathSync(built));
  });

  it("finds a folder given from where the command was typed, or from home", async () => {
    const [here, home] = [foundry(), foundry()];
    await deploy(["Data"], { INIT_CWD: here.root });
    await deploy(["~/Data"], { HOME: home.root, USERPROFILE: home.root });
    expect([existsSync(here.target), existsSync(home.target)]).toEqual([true, true]);
  });

  it("swaps a link for a copy and a copy for a newer one, without touching the build", async () => {
    const { root, target } = foundry();
    const files = readdirSync(built, { recursive: true }).sort();
    await deploy([root]);
    await deploy([root, "--copy"]);
    expect(lstatSync(target).isDirectory()).toBe(true);
    writeFileSync(join(target, "stale.css"), "");
    await deploy([root, "--copy"]);
    expect(readdirSync(target, { recursive: true }).sort()).toEqual(files);
    expect(readdirSync(built, { recursive: true }).sort()).toEqual(files);
  });

  it("replaces a link whose build is gone", async () => {
    const { root, target } = foundry();
    symlinkSync(join(root, "gone"), target, "junction");
    await tool("deploy", ["--module", built, root]);
    expect(realpathSync(target)).toBe(realpathSync(built));
  });

  it.each([
    ["somebody's notes", { "notes.txt": "mine" }],
    ["another module", { "module.json": '{"id":"other","version":"1"}', "burthen.js": "" }],
    ["a damaged manifest", { "module.json": "{", "burthen.js": "" }],
    ["a checkout", { "module.json": '{"id":"burthen","version":"1"}', "burthen.js": "", ".git/HEAD": "main" }],
  ])("leaves %s alone", async (_, files) => {
    const { root, target } = foundry();
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(target, path)), { recursive: true });
      writeFileSync(join(target, path), text);
    }
    expect(await deploy([root, "--copy"])).toEqual({ code: 1, said: expect.stringContaining("was left alone") });
    for (const [path, text] of Object.entries(files)) expect(readFileSync(join(target, path), "utf8")).toBe(text);
  });

  it("does not remove the very build that it was to install", async () => {
    const { root, target } = foundry();
    cpSync(built, target, { recursive: true });
    expect((await deploy([root, "--module", target])).said).toContain("already at");
    expect(existsSync(join(target, "burthen.js"))).toBe(true);
  });

  it("says when a folder is not Foundry's, and writes nothing there", async () => {
    const other = folder();
    mkdirSync(join(other, "modules"));
    expect(await deploy([other])).toEqual({ code: 1, said: expect.stringContaining("is not a Foundry data folder") });
    expect(readdirSync(other, { recursive: true })).toEqual(["modules"]);
  });

  it.each([
    [[], "Name Foundry's user data folder"],
    [["Foundry", "VTT"], "quotes around a path"],
    [["no-such-folder"], "There is no folder"],
    [["--cpy"], "Unknown option '--cpy'"],
  ])("explains the mistake in %j", async (args, message) => {
    const { code, said } = await deploy(args);
    expect(code).toBe(1);
    expect(said).toContain(message);
    expect(said).not.toMatch(/^\s+at /m);
  });
});
