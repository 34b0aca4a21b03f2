// npm run build -- [--out DIR]
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { readCatalog } from "../../packs/build/catalog";
import { removeEarlierBuild } from "./earlier-build";
import { writeModule } from "./module-folder";
import { command } from "./refusal";

await command(async () => {
  const { values } = parseArgs({ options: { out: { type: "string", default: "dist" } } });
  const out = resolve(values.out);
  const entries = readCatalog();
  // Made elsewhere first, so that a failed build leaves the last good one in place.
  const scratch = mkdtempSync(join(tmpdir(), "burthen-build-"));
  try {
    await writeModule(join(scratch, "burthen"), entries);
    removeEarlierBuild(out);
    cpSync(join(scratch, "burthen"), out, { recursive: true });
  } finally {
    rmSync(scratch, { recursive: true });
  }
  console.log(`Built ${out}`);
});
