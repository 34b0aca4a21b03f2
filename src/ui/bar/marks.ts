/** Marks what is set down on a host's sheet. Every supported sheet gives an item's row a `data-item-id`. */
import { t } from "../../foundry/text";
import { isSetDown } from "../../rules/gear/nesting";
import { ratingOf } from "../../service/rating";

const MARK = "data-burthen-set-down";
const ROWS = "[data-item-id]";

/** The innermost element that has only the name in it. A row may hold the rows of its contents, whose names may be alike. */
function nameIn(row: Element, name: string): Element | undefined {
  const isName = (element: Element) => element.closest(ROWS) === row && element.textContent?.trim().startsWith(name);
  return [...row.querySelectorAll("*")].find((element) => isName(element) && ![...element.children].some(isName));
}

/** It only sets an attribute, since some sheets keep their elements from one drawing to the next. */
export function markSetDown(sheet: Element, actor: Actor.Implementation): void {
  for (const marked of sheet.querySelectorAll(`[${MARK}]`)) marked.removeAttribute(MARK);
  const down = new Set(ratingOf(actor)?.places.flatMap((place) => (isSetDown(place) ? place.thing.id : [])));
  if (down.size === 0) return;
  for (const row of sheet.querySelectorAll<HTMLElement>(ROWS)) {
    const item = down.has(row.dataset.itemId ?? "") && actor.items.get(row.dataset.itemId ?? "");
    if (item) nameIn(row, item.name.trim())?.setAttribute(MARK, t("sheet.setDown"));
  }
}
