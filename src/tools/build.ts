// npm run build -- [--out DIR]
import { cpSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { removeEarlierBuild } from "./built-module";
import { writeModule } from "./module-folder";
import { readCatalog } from "./packs/catalog";
import { command } from "./refusal";
import { inScratchFolder } from "./scratch";

await command(async () => {
  const { values } = parseArgs({ options: { out: { type: "string", default: "dist" } } });
  const out = resolve(values.out);
  // Made elsewhere first, so that a failed build leaves the last good one in place.
  await inScratchFolder(async (scratch) => {
    // A temporary folder is private to its user, and a copy would keep that mode.
    const folder = join(scratch, "burthen");
    await writeModule(folder, readCatalog());
    removeEarlierBuild(out);
    cpSync(folder, out, { recursive: true });
  });
  console.log(`Built ${out}`);
});
