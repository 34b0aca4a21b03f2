/**
 * The id of an item's container, unless that has been deleted. For a host that leaves the id behind then, and itself
 * shows the item as loose.
 */
export const standingContainer = (item: Item.Implementation, id: string | null | undefined): string | null =>
  id && item.actor?.items.has(id) !== false ? id : null;
