import { join } from "node:path";
import { parseArgs } from "node:util";
import { readBuild } from "./built-module";
import { command, Refusal } from "./refusal";
import { type Addresses, githubAddresses, webAddress, writeRelease } from "./release";

const USAGE = `Say where the release will be published, in one of two ways:
  npm run package -- --repository URL
  npm run package -- --manifest URL --download URL
With no address, the zip is for unpacking by hand.
Optional: --tag TAG (refuses unless it is the version's), --module DIR (dist), --out DIR (release).`;

const BY_HAND =
  "Unpack the zip into a new folder Data/modules/burthen, and restart Foundry. It names no address, so Foundry cannot update it.";

/** Null where none is given. An empty one is a mistake, such as a variable that was not set. */
function addresses({ repository, manifest, download }: Record<string, string>, version: string): Addresses | null {
  if ((repository ?? manifest ?? download) === undefined) return null;
  if (repository && !manifest && !download) return githubAddresses(repository, version);
  if (repository || !manifest || !download) throw new Refusal(USAGE);
  return { manifest: webAddress("manifest", manifest), download: webAddress("download", download) };
}

await command(() => {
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
    throw new Refusal(`The tag is ${values.tag}, but module.json has version ${version}, whose tag is v${version}.`);
  }
  const published = addresses(values, version);
  writeRelease(values.module, values.out, { ...manifest, ...published });
  console.log(`Wrote ${join(values.out, "module.zip")} and ${join(values.out, "module.json")}`);
  if (!published) console.log(BY_HAND);
});
