/** The ledger from the keyboard. Tab stops once in each section, and the arrow keys go from thing to thing. */

const TILES = "[data-key][aria-haspopup]";

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Moves the focus among these controls if the key says so, and gives the one that now has it. */
export function stepFocus(event: KeyboardEvent, controls: readonly HTMLElement[]): HTMLElement | undefined {
  const step = STEPS[event.key];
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
