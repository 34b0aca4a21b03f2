import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import { describeInBrowser, openTable } from "../harness/browser.js";
import { builtModule } from "../harness/built-module.js";
import { ROOT } from "../harness/bundle.js";
import { mustRun, npmStart, run, scratchFolders } from "../tools/commands.js";
import { chooseRuleset, ELF, readToken } from "./moves.js";

const folder = scratchFolders();
const WORKED_EXAMPLE = [
  { icons: ["heavy"], speed: "60′ (20′)", ac: "2 [17]" },
  { icons: ["overloaded"], speed: "90′ (30′)", ac: "5 [14]" },
];

async function mainJob(address) {
  const page = await openTable({ address, settings: { "burthen.ruleset": "bez" } });
  const bez = await readToken(page, ELF);
  await chooseRuleset(page, "onus");
  return [bez, await readToken(page, ELF)];
}

async function git(...args) {
  // A git hook that runs the tests would otherwise point these commands at the real repository.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_")));
  const settings = ["user.name=Test", "user.email=", "commit.gpgsign=false"].flatMap((setting) => ["-c", setting]);
  const { code, said } = await run("git", [...settings, ...args], { cwd: ROOT, env });
  if (code !== 0) throw new Error(said);
}

/** A repository of its own with the checkout's files as they stand, whatever the checkout's history is. */
async function snapshot() {
  const repository = folder();
  await git("init", "--bare", repository);
  const within = ["--git-dir", repository, "--work-tree", ROOT];
  await git(...within, "add", "--all");
  await git(...within, "commit", "--quiet", "--no-verify", "--message", "Snapshot");
  return pathToFileURL(repository).href;
}

describeInBrowser("the rules' worked example runs through npm start", () => {
  it("from the released zip, unpacked outside the checkout", async () => {
    const [out, unpacked] = [folder(), folder()];
    await mustRun("package", ["--module", await builtModule(), "--out", out, "--repository", "https://example.org/b"]);
    for (const [path, bytes] of Object.entries(unzipSync(readFileSync(join(out, "module.zip"))))) {
      mkdirSync(dirname(join(unpacked, path)), { recursive: true });
      writeFileSync(join(unpacked, path), bytes);
    }
    const address = await npmStart(["--module", unpacked]);
    expect(await (await fetch(`${address}modules/burthen/module.json`)).json()).toHaveProperty("download");
    expect(await mainJob(address)).toEqual(WORKED_EXAMPLE);
  });

  it("from a fresh clone, given the checkout's installed packages", async () => {
    const clone = folder();
    await git("clone", await snapshot(), clone);
    symlinkSync(join(ROOT, "node_modules"), join(clone, "node_modules"), "junction");
    expect(await mainJob(await npmStart([], { cwd: clone }))).toEqual(WORKED_EXAMPLE);
  }, 120_000);
});
