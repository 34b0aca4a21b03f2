/** Marks what is set down on a host's sheet. Every supported sheet gives an item's row its id. */
import { t } from "../../foundry/text";
import { isSetDown } from "../../rules/gear/nesting";
import { ratingOf } from "../../service/rating";

const MARK = "data-burthen-set-down";
/** Dolmenwood's containers have an attribute of their own. */
const ROWS = "[data-item-id], [data-container-id]";

function idAt(element: Element | null): string | undefined {
  const { itemId, containerId } = element?.closest<HTMLElement>(ROWS)?.dataset ?? {};
  return itemId ?? containerId;
}

/** The innermost element with the name in its text. A row may hold the rows of its contents, whose names may be alike. */
function nameIn(row: Element, name: string): Element | undefined {
  const hasName = (element: Element) => element.textContent?.includes(name);
  return [...row.querySelectorAll("*")].find(
    (element) => hasName(element) && ![...element.children].some(hasName) && idAt(element) === idAt(row),
  );
}

/** It only sets an attribute, since some sheets keep their elements from one drawing to the next. */
export function markSetDown(sheet: Element, actor: Actor.Implementation): void {
  for (const marked of sheet.querySelectorAll(`[${MARK}]`)) marked.removeAttribute(MARK);
  const down = new Set(ratingOf(actor)?.places.flatMap((place) => (isSetDown(place) ? place.thing.id : [])));
  if (down.size === 0) return;
  for (const row of sheet.querySelectorAll(ROWS)) {
    const id = idAt(row) ?? "";
    const item = down.has(id) && idAt(row.parentElement) !== id && actor.items.get(id);
    // Some rows have the name in a field, or only a picture.
    if (item) (nameIn(row, item.name.trim()) ?? row).setAttribute(MARK, t("sheet.setDown"));
  }
}
