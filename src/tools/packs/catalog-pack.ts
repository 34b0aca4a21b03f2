import type { Entry } from "../../catalog/source";
import { basicFantasy } from "../../hosts/basicfantasyrpg/pack-items";
import { dcc } from "../../hosts/dcc/pack-items";
import { dnd5e } from "../../hosts/dnd5e/pack-items";
import { dolmenwood } from "../../hosts/dolmenwood/pack-items";
import { fantasticDepths } from "../../hosts/fantastic-depths/pack-items";
import { worldbuilding } from "../../hosts/mapped/worldbuilding-pack-items";
import { ose } from "../../hosts/ose/pack-items";
import type { PackSystem } from "../../hosts/pack-items";
import { shadowdark } from "../../hosts/shadowdark/pack-items";
import { folderName } from "./catalog";
import { description } from "./description";
import { documentId, type PackDocument, stats } from "./documents";
import { iconUrl } from "./item-icons";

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
export function catalogPack(system: PackSystem, entries: readonly Entry[]): PackDocument[] {
  const _stats = stats(system.id, system.version);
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
      ...system.item(entry, description(entry)),
      effects: [],
      folder: folderId(entry.folder),
      flags: { burthen: { entry: entry.id } },
      _stats,
    };
  });
  return [...folders, ...items];
}
