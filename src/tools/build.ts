// npm run build -- [--out DIR]
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { build } from "vite";
import type { SourceEntry } from "../catalog/source-entry";
import { babeleFiles } from "./babele";
import { removeEarlierBuild } from "./built-module";
import { catalogFile } from "./catalog-file";
import { runCommand, withTempFolder } from "./command";
import { catalogPack, SYSTEMS, writePack } from "./compendiums";
import { hirelingIcons, iconPath, itemIcon, statusIcons } from "./icons";
import { journalPack } from "./journal";
import { readCatalog } from "./read-catalog";

/** Each path in the module, and its source. */
const COPIED_FILES = {
  "module.json": "module.json",
  LICENSE: "LICENSE",
  "CHANGELOG.md": "CHANGELOG.md",
  "CREDITS.md": "docs/credits.md",
  "licences/fraction.js.txt": "node_modules/fraction.js/LICENSE",
  "licences/papaparse.txt": "node_modules/papaparse/LICENSE",
  "licences/valibot.txt": "node_modules/valibot/LICENSE.md",
  lang: "lang",
  templates: "templates",
};

function stylesheet(): string {
  const sheets = readdirSync("styles").filter((file) => file.endsWith(".css"));
  return sheets
    .sort()
    .map((file) => readFileSync(join("styles", file), "utf8"))
    .join("\n");
}

/** Fills an empty folder with the whole module. */
export async function writeModule(folder: string, entries: readonly SourceEntry[]): Promise<void> {
  await build({ logLevel: "warn", build: { outDir: folder, emptyOutDir: false } });
  for (const [path, source] of Object.entries(COPIED_FILES)) cpSync(source, join(folder, path), { recursive: true });
  const made = {
    "styles/burthen.css": stylesheet(),
    "catalog.json": JSON.stringify(catalogFile(entries)),
    ...statusIcons(),
    ...babeleFiles(entries),
    ...hirelingIcons(),
    ...Object.fromEntries(entries.map(({ id, icon }) => [iconPath(id), itemIcon(icon)])),
  };
  for (const [path, content] of Object.entries(made)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  for (const system of SYSTEMS)
    await writePack(join(folder, "packs", `catalog-${system.id}`), catalogPack(system, entries));
  await writePack(join(folder, "packs", "rules"), journalPack());
}

await runCommand(async () => {
  const { values } = parseArgs({ options: { out: { type: "string", default: "dist" } } });
  const out = resolve(values.out);
  // Made elsewhere first, so that a failed build leaves the last good one in place.
  await withTempFolder(async (scratch) => {
    // A temporary folder is private to its user, and a copy would keep that mode.
    const folder = join(scratch, "burthen");
    await writeModule(folder, readCatalog());
    removeEarlierBuild(out);
    cpSync(folder, out, { recursive: true });
  });
  console.log(`Built ${out}`);
});
