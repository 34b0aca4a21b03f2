/** Builds the catalog's compendium for each system, and compiles packs with the Foundry CLI. */
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import type { SourceEntry } from "../catalog/source-entry";
import { basicFantasy } from "../hosts/basicfantasyrpg/pack-items";
import { dcc } from "../hosts/dcc/pack-items";
import { dnd5e } from "../hosts/dnd5e/pack-items";
import { dolmenwood } from "../hosts/dolmenwood/pack-items";
import { fantasticDepths } from "../hosts/fantastic-depths/pack-items";
import { worldbuilding } from "../hosts/mapped/pack-items";
import { ose } from "../hosts/ose/pack-items";
import { shadowdark } from "../hosts/shadowdark/pack-items";
import type { PackSystem } from "../hosts/shared/pack-items";
import { descriptionHtml } from "./catalog-file";
import { CommandError, withTempFolder } from "./command";
import { iconUrl } from "./icons";
import { folderName } from "./read-catalog";

/** A document as the Foundry CLI takes it: `_key` says where it goes in the pack's database. */
export interface PackDocument {
  readonly _id: string;
  readonly _key: string;
  readonly name: string;
  readonly [field: string]: unknown;
}

/** Worlds and macros keep links to these ids, so neither a seed nor this function may ever change. */
export const documentId = (seed: string): string =>
  createHash("sha256").update(`burthen:${seed}`).digest("hex").slice(0, 16);

/** Without a core version, Foundry takes a document for very old data and migrates it. */
export const documentStats = (systemId: string | null = null, systemVersion: string | null = null): object => ({
  coreVersion: "13.341",
  systemId,
  systemVersion,
});

/** Each has a pack named `catalog-<id>` in module.json: Foundry has no Item pack that serves every system. */
export const SYSTEMS: readonly PackSystem[] = [
  ose,
  { ...ose, id: "ose-dev" },
  dnd5e,
  fantasticDepths,
  basicFantasy,
  dcc,
  dolmenwood,
  shadowdark,
  worldbuilding,
];

const folderId = (folder: string): string => documentId(`folder:${folder}`);

/** The catalog's folders and items, in one system's own item types. */
export function catalogPack(system: PackSystem, entries: readonly SourceEntry[]): PackDocument[] {
  const _stats = documentStats(system.id, system.version);
  const folders = [...new Set(entries.map(({ folder }) => folder))].map((folder) => {
    const _id = folderId(folder);
    return { _id, _key: `!folders!${_id}`, name: folderName(folder), type: "Item", folder: null, sorting: "a", _stats };
  });
  const items = entries.map((entry) => {
    const _id = documentId(`item:${entry.id}`);
    return {
      _id,
      _key: `!items!${_id}`,
      name: entry.name,
      img: iconUrl(entry.id),
      ...system.item(entry, descriptionHtml(entry)),
      effects: [],
      folder: folderId(entry.folder),
      flags: { burthen: { entry: entry.id } },
      _stats,
    };
  });
  return [...folders, ...items];
}

/** The documents in a compiled pack. LevelDB lets one reader in at a time, and rewrites its files as it opens. */
export function readPack(database: string): Promise<PackDocument[]> {
  return withTempFolder(async (folder) => {
    await extractPack(database, folder);
    return readdirSync(folder).map((file) => JSON.parse(readFileSync(join(folder, file), "utf8")));
  });
}

/** Compiles a pack and reads it back, because the CLI silently skips or alters an invalid document. */
export async function writePack(database: string, documents: readonly PackDocument[]): Promise<void> {
  mkdirSync(database, { recursive: true });
  await withTempFolder(async (folder) => {
    for (const [index, document] of documents.entries()) {
      writeFileSync(join(folder, `${index}.json`), JSON.stringify(document));
    }
    await compilePack(folder, database);
  });
  const extracted = new Map((await readPack(database)).map((document) => [document._key, document]));
  const changed = documents.filter((document) => !isDeepStrictEqual(extracted.get(document._key), document));
  if (changed.length) {
    const names = changed.map(({ name }) => `"${name}"`).join(", ");
    throw new CommandError(`The pack ${basename(database)} does not extract to what went in: ${names}.`);
  }
  for (const file of ["LOCK", "LOG", "LOG.old"]) rmSync(join(database, file), { force: true });
}
