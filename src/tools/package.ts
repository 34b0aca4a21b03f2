// npm run package -- [--repository URL | --manifest URL --download URL]
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { parseArgs } from "node:util";
import { zipSync } from "fflate";
import { readBuild } from "./built-module";
import { CommandError, runCommand } from "./command";

export interface Addresses {
  /** The project's page. */
  readonly url?: string;
  /** The changelog on the web. Without it, the manifest names the copy in the zip. */
  readonly changelog?: string;
  /** Where Foundry looks for the newest module.json. */
  readonly manifest: string;
  /** Where this version's module.zip is. */
  readonly download: string;
}

export function webAddress(option: string, typed: string): string {
  const url = URL.canParse(typed) ? new URL(typed) : null;
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw new CommandError(`--${option} must be an address that starts with https:// or http://, not "${typed}".`);
  }
  return url.href;
}

/** Where GitHub serves the files attached to a repository's releases. */
export function githubAddresses(repository: string, version: string): Addresses {
  const url = webAddress("repository", repository).replace(/(\.git)?\/*$/, "");
  return {
    url,
    changelog: `${url}/blob/v${version}/CHANGELOG.md`,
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

const USAGE = `Say where the release will be published, in one of two ways:
  npm run package -- --repository URL
  npm run package -- --manifest URL --download URL
With no address, the zip is for unpacking by hand.
Optional: --tag TAG (refuses unless it is the version's), --module DIR (dist), --out DIR (release).`;

const MANUAL_INSTALL_NOTE =
  "Unpack the zip into a new folder Data/modules/burthen, and restart Foundry. It names no address, so Foundry cannot update it.";

/** Null where none is given. An empty one is a mistake, such as a variable that was not set. */
function addressesFrom({ repository, manifest, download }: Record<string, string>, version: string): Addresses | null {
  if ((repository ?? manifest ?? download) === undefined) return null;
  if (repository && !manifest && !download) return githubAddresses(repository, version);
  if (repository || !manifest || !download) throw new CommandError(USAGE);
  return { manifest: webAddress("manifest", manifest), download: webAddress("download", download) };
}

await runCommand(() => {
  const { values } = parseArgs({
    options: {
      repository: { type: "string" },
      manifest: { type: "string" },
      download: { type: "string" },
      tag: { type: "string" },
      module: { type: "string", default: "dist" },
      out: { type: "string", default: "release" },
    },
  });
  const manifest = readBuild(values.module);
  const { version } = manifest;
  if (values.tag !== undefined && values.tag !== `v${version}`) {
    throw new CommandError(
      `The tag is ${values.tag}, but module.json has version ${version}, whose tag is v${version}.`,
    );
  }
  const published = addressesFrom(values, version);
  writeRelease(values.module, values.out, { ...manifest, ...published });
  console.log(`Wrote ${join(values.out, "module.zip")} and ${join(values.out, "module.json")}`);
  if (!published) console.log(MANUAL_INSTALL_NOTE);
});
