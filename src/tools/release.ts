import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { zipSync } from "fflate";
import { Refusal } from "./refusal";

export interface Addresses {
  /** The project's page. */
  readonly url?: string;
  /** Where Foundry looks for the newest module.json. */
  readonly manifest: string;
  /** Where this version's module.zip is. */
  readonly download: string;
}

export function webAddress(option: string, typed: string): string {
  const url = URL.canParse(typed) ? new URL(typed) : null;
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw new Refusal(`--${option} must be an address that starts with https:// or http://, not "${typed}".`);
  }
  return url.href;
}

/** Where GitHub serves the files attached to a repository's releases. */
export function githubAddresses(repository: string, version: string): Addresses {
  const url = webAddress("repository", repository).replace(/(\.git)?\/*$/, "");
  return {
    url,
    manifest: `${url}/releases/latest/download/module.json`,
    download: `${url}/releases/download/v${version}/module.zip`,
  };
}

/** Writes module.json, and module.zip with the same manifest at its root. */
export function writeRelease(built: string, out: string, manifest: object): void {
  const json = Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`);
  const files = readdirSync(built, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(built, path)).isFile())
    .sort()
    .map((path) => [path.replaceAll(sep, "/"), readFileSync(join(built, path))]);
  mkdirSync(out, { recursive: true });
  writeFileSync(join(out, "module.zip"), zipSync({ ...Object.fromEntries(files), "module.json": json }));
  writeFileSync(join(out, "module.json"), json);
}
