import { existsSync, lstatSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { CommandError } from "./command";

const MANIFEST = v.pipe(v.string(), v.parseJson(), v.looseObject({ id: v.literal("burthen"), version: v.string() }));

type Manifest = v.InferOutput<typeof MANIFEST>;

function manifestOf(folder: string): Manifest | null {
  const has = (file: string): boolean => existsSync(join(folder, file));
  // A checkout has the same manifest as a build.
  if (!has("module.json") || !has("burthen.js") || has(".git") || has("package.json")) return null;
  const { success, output } = v.safeParse(MANIFEST, readFileSync(join(folder, "module.json"), "utf8"));
  return success ? output : null;
}

/** The manifest of a built Burthen. Refuses any other folder. */
export function readBuild(folder: string): Manifest {
  const manifest = manifestOf(folder);
  if (!manifest) throw new CommandError(`${folder} is not a built Burthen. Make one with: npm run build`);
  return manifest;
}

/** Removes a built Burthen, an empty folder, or a link to either or to nothing. Never follows a link. */
export function removeEarlierBuild(folder: string): void {
  if (!lstatSync(folder, { throwIfNoEntry: false })) return;
  const empty = !existsSync(folder) || (statSync(folder).isDirectory() && readdirSync(folder).length === 0);
  if (!empty && !manifestOf(folder)) {
    throw new CommandError(`${folder} is not a built Burthen, so it was left alone. Move it, and try again.`);
  }
  rmSync(folder, { recursive: true });
}
