import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";

function run(manifest, ...options) {
  const folder = mkdtempSync(join(tmpdir(), "burthen-systems-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  if (manifest) {
    mkdirSync(join(folder, "ose"));
    writeFileSync(join(folder, "ose", "system.json"), manifest);
  }
  return spawnSync(process.execPath, ["test/systems/run.js", folder, ...options], { encoding: "utf8" });
}

it("test:systems fails on an empty folder, and names each system that it skipped", () => {
  const { status, stdout, stderr } = run(null);
  expect([status, stderr]).toEqual([1, expect.stringContaining("None of these systems is installed")]);
  expect(stdout).toContain("dnd5e: not installed, so skipped");
});

it.each([
  ["a manifest that is cut short", ['{"id":'], "system.json cannot be used"],
  ["a system that was never built", ['{"esmodules":["dist/ose.js"]}'], "It names dist/ose.js, which is not there"],
  ["a system that has no adapter", [null, "--system", "pf2e"], '"pf2e" is not one of the supported systems'],
])("test:systems says what is wrong with %s", (_what, given, complaint) => {
  expect(run(...given)).toMatchObject({ status: 1, stderr: expect.stringContaining(complaint) });
});
