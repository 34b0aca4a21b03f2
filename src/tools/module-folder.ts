import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "vite";
import type { Entry } from "../catalog/source";
import { journalPack } from "./journal/journal-pack";
import { catalogFile } from "./packs/catalog-file";
import { catalogPack, SYSTEMS } from "./packs/catalog-pack";
import { writePack } from "./packs/compile";
import { iconPath, itemIcon } from "./packs/item-icons";
import { statusIcons } from "./packs/status-icons";

/** Each path in the module, and its source. */
const COPIED = {
  "module.json": "module.json",
  LICENSE: "LICENSE",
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
export async function writeModule(folder: string, entries: readonly Entry[]): Promise<void> {
  await build({ logLevel: "warn", build: { outDir: folder, emptyOutDir: false } });
  for (const [path, source] of Object.entries(COPIED)) cpSync(source, join(folder, path), { recursive: true });
  const made = {
    "styles/burthen.css": stylesheet(),
    "catalog.json": JSON.stringify(catalogFile(entries)),
    ...statusIcons(),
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
