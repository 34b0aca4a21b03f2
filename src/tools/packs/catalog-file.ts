import type { Entry } from "../../catalog/source";
import type { Kind } from "../../rules/gear/kinds";
import { folderName, readCatalog } from "./catalog";
import { description } from "./description";
import { iconUrl } from "./item-icons";

export interface CatalogRow {
  readonly id: string;
  readonly name: string;
  readonly folder: string;
  readonly img: string;
  readonly description: string;
  readonly kind: Kind;
  readonly cn: number;
  readonly quantity: number;
  readonly container: boolean;
}

/** What ships as catalog.json, from which the module makes world items on a system that has no pack. */
export function catalogFile(entries: readonly Entry[] = readCatalog()): CatalogRow[] {
  return entries.map((entry) => ({
    id: entry.id,
    name: entry.name,
    folder: folderName(entry.folder),
    img: iconUrl(entry.id),
    description: description(entry),
    kind: entry.kind,
    cn: entry.cn.valueOf(),
    quantity: entry.quantity,
    container: entry.container,
  }));
}
