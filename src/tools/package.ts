import { join } from "node:path";
import { parseArgs } from "node:util";
import { readBuild } from "./built-module";
import { command, Refusal } from "./refusal";
import { type Addresses, githubAddresses, webAddress, writeRelease } from "./release";

const USAGE = `Say where the release will be published, in one of two ways:
  npm run package -- --repository URL
  npm run package -- --manifest URL --download URL
Optional: --tag TAG (refuses unless it is the version's), --module DIR (dist), --out DIR (release).`;

function addresses(given: { repository?: string; manifest?: string; download?: string }, version: string): Addresses {
  const { repository, manifest, download } = given;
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
  writeRelease(values.module, values.out, { ...manifest, ...addresses(values, version) });
  console.log(`Wrote ${join(values.out, "module.zip")} and ${join(values.out, "module.json")}`);
});
