import { cpSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { builtModule } from "../harness/built-module.js";
import { mustRun, scratchFolders, tool } from "./commands.js";

const folder = scratchFolders();
const listing = (path) => readdirSync(path, { recursive: true }).sort();
let built;
let twin;
beforeAll(async () => {
  twin = folder();
  [built] = await Promise.all([builtModule(), mustRun("build", ["--out", twin])]);
});

describe("npm run build", () => {
  it("makes the same module in an empty folder as in a new one", () => {
    expect(listing(twin)).toEqual(listing(built));
  });

  it.skipIf(process.platform === "win32")("makes a folder as open to other users as any new one", () => {
    expect(statSync(built).mode & 0o777).toBe(0o777 & ~process.umask());
  });

  it("gives every tier, condition and level of Fatigue a token icon of its own, with a size and colours", () => {
    const tiring = ["normal", "encumbered", "overloaded", "straining", "collapsed", "spent"];
    const badged = tiring.flatMap((name) => Array.from({ length: 10 }, (_, n) => `${name}-${n + 1}`));
    const names = [...tiring, "light", "heavy", "severe", "crushing", "immobile", "staggered", ...badged];
    const icons = names.map((name) => readFileSync(join(built, `styles/icons/status/${name}.svg`), "utf8"));
    const withoutColour = icons.map((icon) => icon.replace(/#\w+/g, ""));
    expect(new Set(withoutColour).size).toBe(72);
    for (const icon of icons) {
      expect(icon).toMatch(/^<svg [^>]*width="256" height="256"/);
      expect(icon).not.toMatch(/currentColor|<text/);
    }
  });

  it("will not write over a folder that is not a build", async () => {
    const out = folder();
    writeFileSync(join(out, "campaign.txt"), "three years of notes");
    expect(await tool("build", ["--out", out])).toEqual({ code: 1, said: expect.stringContaining("was left alone") });
    expect(listing(out)).toEqual(["campaign.txt"]);
  });

  it("fails on a faulty catalog, says why, and keeps the last good build", async () => {
    const cwd = folder();
    for (const path of ["src", "packs", "lang", "vite.config.ts", "package.json"]) {
      cpSync(path, join(cwd, path), { recursive: true });
    }
    symlinkSync(resolve("node_modules"), join(cwd, "node_modules"), "junction");
    cpSync("packs/catalog/burdens.json", join(cwd, "packs/catalog/again.json"));
    const result = await tool("build", ["--out", twin], { cwd });
    expect(result).toEqual({ code: 1, said: expect.stringContaining('The id "curse" is used twice.') });
    expect(listing(twin)).toEqual(listing(built));
  });
});
