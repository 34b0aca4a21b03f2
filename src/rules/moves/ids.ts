/** The ids of things that change hands. Macros and other items refer to an item by id, so it is kept where it can be. */
import type { InventoryDraft } from "./draft";
import type { ItemSource } from "./move";
import type { Parcel } from "./take";

/**
 * A whole UUID, or else an id. Ids are random, so no other text matches one by chance. A UUID is taken whole because a
 * compendium's or the sidebar's item may have the same id as its copy.
 */
const ID_OR_UUID = /(?<![\w.])(?:Scene|Actor|Compendium|Item)\.[\w.-]*\w|\b[A-Za-z0-9]{16}\b/g;

/** An embedded item's UUID, without that of an activity or effect inside it. */
const ITEM_PART = /^.*?\.Item\.\w+|^\w+$/;

/**
 * Gives the items that go from one actor to another their ids on the taker, and points their links to each other at
 * those. Systems keep links in many places, such as an activity's consumption, a bow's last ammunition or an effect's
 * origin, so the whole of each item's data is searched.
 */
export function withTakersIds(
  parcels: readonly Parcel[],
  giver: string,
  taker: InventoryDraft,
  newId: () => string,
): Parcel[] {
  const links = new Map<string, string>();
  for (const { stack } of parcels.flatMap((parcel) => (parcel.isRemoved ? [parcel, ...parcel.contents] : []))) {
    const id = taker.reserveId(stack.id) ? stack.id : newId();
    links.set(stack.id, id).set(`${giver}.Item.${stack.id}`, `${taker.actor}.Item.${id}`);
  }
  const relink = (source: ItemSource): ItemSource =>
    JSON.parse(
      JSON.stringify(source).replace(ID_OR_UUID, (link) => link.replace(ITEM_PART, (item) => links.get(item) ?? item)),
    );
  return parcels.map((parcel) => ({
    ...parcel,
    newId: parcel.isRemoved ? links.get(parcel.stack.id) : undefined,
    source: parcel.source && relink(parcel.source),
    contents: parcel.contents.map(({ stack, source }) => ({
      stack,
      source: relink(source),
      newId: links.get(stack.id),
    })),
  }));
}
