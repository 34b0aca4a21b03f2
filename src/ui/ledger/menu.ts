import { attempt } from "../../foundry/notify";
import { templatePath } from "../common/window";

/** The ledger from the keyboard. Tab stops once in each section, and the arrow keys go from thing to thing. */

const TILES = "[data-key][aria-haspopup]";

const ARROW_STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Moves the focus among these controls if the key says so, and gives the one that now has it. */
function stepFocus(event: KeyboardEvent, controls: readonly HTMLElement[]): HTMLElement | undefined {
  const step = ARROW_STEPS[event.key];
  const from = controls.indexOf(event.target as HTMLElement);
  const to = step ? (from + step) % controls.length : { Home: 0, End: -1 }[event.key];
  if (to === undefined || from < 0) return undefined;
  event.preventDefault();
  // Foundry would move the selected token.
  event.stopPropagation();
  controls.at(to)?.focus();
  return controls.at(to);
}

export function onLedgerKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const all = (selector: string) => [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>(selector)];
  if (target.matches("[role=tab]")) stepFocus(event, all("[role=tab]"))?.click();
  else if (target.matches(TILES)) {
    if (event.key !== "Enter" && event.key !== " ") return void stepFocus(event, all(TILES));
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) target.click();
  }
}

export function addTabStops(frame: HTMLElement): void {
  for (const section of frame.querySelectorAll(".burthen-section")) {
    section.querySelector(TILES)?.setAttribute("tabindex", "0");
  }
}

export interface MenuItem {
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
export async function openMenu(control: HTMLElement, about: object, choices: readonly MenuItem[]): Promise<void> {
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
