/** A menu beside a control. Foundry's context menu cannot be worked from the keyboard. */
import { attempt } from "../../foundry/notify";
import { templatePath } from "../window";
import { stepFocus } from "./keys";

export interface Choice {
  /** What kind of choice it is. */
  readonly does: string;
  readonly label: string;
  readonly icon: string;
  /** What it would lead to. */
  readonly note?: string | undefined;
  readonly checked?: boolean;
  act(): unknown;
}

const MARGIN = 4;

/** Below the control, or above it where there is no room. */
function placeBeside(menu: HTMLElement, control: HTMLElement): void {
  const { left, top, bottom } = control.getBoundingClientRect();
  const { clientWidth, clientHeight } = menu.ownerDocument.documentElement;
  const { offsetWidth, offsetHeight } = menu;
  const y = bottom + offsetHeight + 2 * MARGIN <= clientHeight ? bottom + MARGIN : top - offsetHeight - MARGIN;
  menu.style.left = `${Math.max(MARGIN, Math.min(left, clientWidth - offsetWidth - MARGIN))}px`;
  menu.style.top = `${Math.max(MARGIN, y)}px`;
}

/** Opens it in the control's window, with `about` at its head. */
export async function openMenu(control: HTMLElement, about: object, choices: readonly Choice[]): Promise<void> {
  const frame = control.closest("form");
  if (!frame || control.getAttribute("aria-expanded") === "true") return;
  control.setAttribute("aria-expanded", "true");
  const view = { ...about, choices: choices.map((choice) => ({ ...choice, toggles: "checked" in choice })) };
  const markup = await foundry.applications.handlebars.renderTemplate(templatePath("ledger-menu"), view);
  frame.insertAdjacentHTML("beforeend", markup);
  const menu = frame.lastElementChild as HTMLElement;
  const items = [...menu.querySelectorAll("button")];

  function close(): void {
    if (menu.contains(menu.ownerDocument.activeElement)) control.focus();
    control.setAttribute("aria-expanded", "false");
    menu.remove();
  }

  for (const [at, item] of items.entries()) {
    item.addEventListener("click", () => {
      close();
      void attempt(() => choices[at]?.act());
    });
  }
  menu.addEventListener("keydown", (event) => {
    // Foundry would close every window on Escape.
    event.stopPropagation();
    if (event.key === "Escape") event.preventDefault();
    if (event.key === "Escape" || event.key === "Tab") close();
    else stepFocus(event, items);
  });
  menu.addEventListener("toggle", ({ newState }) => newState === "closed" && close());
  menu.showPopover();
  placeBeside(menu, control);
  (items[0] ?? menu).focus();
}
