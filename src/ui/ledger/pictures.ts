import { entryById, typicalEntry } from "../../catalog/entries";
import { modulePath } from "../../foundry/module";
import type { Kind } from "../../rules/gear/kinds";
import type { Thing } from "../../rules/gear/things";

/** Where Foundry and the game systems keep the pictures that every new item starts with. */
const UNCHOSEN = /(^|\/)icons\/svg\/|\/default\//;

const typical: Partial<Record<Kind, string>> = {};

function entryFor({ entry, denomination, kind }: Thing): string {
  typical[kind] ??= typicalEntry(kind)?.id ?? "";
  const known = entryById(entry ?? `coin-${denomination}`);
  return known && !known.sundry ? known.id : typical[kind];
}

/** The item's own picture if somebody chose one, else the catalog's. Null if there is neither. */
export function pictureOf(item: Item.Implementation | undefined, thing: Thing | null): string | null {
  if (item?.img && !UNCHOSEN.test(item.img)) return item.img;
  const entry = thing && entryFor(thing);
  return entry ? modulePath(`styles/icons/items/${entry}.svg`) : null;
}
