import { existsSync, lstatSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "./refusal";

function isDisposable(folder: string): boolean {
  // A link to a build that has since been removed.
  if (!existsSync(folder)) return true;
  if (!statSync(folder).isDirectory()) return false;
  const files = readdirSync(folder);
  if (files.length === 0) return true;
  // A checkout has the same manifest as a build.
  if (files.includes(".git") || files.includes("package.json")) return false;
  if (!files.includes("burthen.js") || !files.includes("module.json")) return false;
  return /^\s*\{\s*"id":\s*"burthen"/.test(readFileSync(join(folder, "module.json"), "utf8"));
}

/** Removes a built Burthen, an empty folder or a link to either, and refuses anything else. Never follows a link. */
export function removeEarlierBuild(folder: string): void {
  if (!lstatSync(folder, { throwIfNoEntry: false })) return;
  if (!isDisposable(folder))
    throw new Refusal(`${folder} is not a built Burthen, so it was left alone. Move it first.`);
  rmSync(folder, { recursive: true });
}
