/** Puts the item panel on the sheets of items, and keeps it there through their redraws. */

import { elementOf, type Markup, onForeignHook } from "../../foundry/hooks";
import { attempt } from "../../foundry/notify";
import { onSettingChange } from "../../foundry/settings";
import { host } from "../../hosts";
import type { Anchor } from "../../hosts/shared/host";
import type { ItemPanel } from "./item-panel";

/** An item's sheet, ApplicationV1 or V2. */
interface Sheet {
  readonly document: Item.Implementation;
  readonly element: Markup | null | undefined;
  readonly isEditable: boolean;
}

/** For sheets that have none of the host's anchors. The first is Tidy 5e's, whose tabs outlive a redraw. */
const FALLBACK_ANCHORS: readonly Anchor[] = [
  { selector: '[data-tab-contents-for="details"]', position: "beforeend" },
  { selector: '[data-tab-contents-for="description"]', position: "beforeend" },
  { selector: '.tab[data-tab="description"]', position: "beforeend" },
  { selector: ".window-content .sheet-header", position: "afterend" },
  { selector: ".window-content", position: "beforeend" },
];

const panels = new Map<Sheet, Promise<ItemPanel>>();

/** An item has other windows too, such as the one for its ownership. */
function isItemSheet(sheet: Sheet): boolean {
  const own: unknown = sheet.document.documentName === "Item" && sheet.document.sheet;
  return own === sheet;
}

function placePanel(sheet: Sheet, panel: ItemPanel): void {
  const root = sheet.element && elementOf(sheet.element);
  if (!root || !panel.refresh()) return;
  const anchor = [...host().sheets.item, ...FALLBACK_ANCHORS].find(({ selector }) => root.querySelector(selector));
  const beside = anchor && root.querySelector(anchor.selector);
  if (beside) panel.insert(beside, anchor.position);
}

const createPanel = async (item: Item.Implementation, page: Document): Promise<ItemPanel> =>
  (await import("./item-panel")).ItemPanel.create(item, page);

async function showPanel(sheet: Sheet, context?: { editable?: boolean }): Promise<void> {
  if (!sheet.element) return;
  const making = panels.get(sheet) ?? createPanel(sheet.document, elementOf(sheet.element).ownerDocument);
  panels.set(sheet, making);
  const panel = await making;
  // dnd5e's sheets are not editable in play mode, which only their context says.
  if (context) panel.editable = sheet.isEditable && context.editable !== false;
  placePanel(sheet, panel);
}

export function addItemPanels(): void {
  // Not ItemSheetV2, which dnd5e's item sheets do not extend.
  for (const name of ["ItemSheet", "DocumentSheetV2"] as const) {
    onForeignHook(`render${name}`, (sheet: Sheet, _html: Markup, context: object) => {
      if (isItemSheet(sheet)) void attempt(() => showPanel(sheet, context));
    });
    onForeignHook(`close${name}`, (sheet: Sheet) => panels.delete(sheet));
  }
  onSettingChange(() => {
    for (const sheet of panels.keys()) void attempt(() => showPanel(sheet));
  });
}
