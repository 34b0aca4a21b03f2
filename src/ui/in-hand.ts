/** Replacing a control between the press and the release loses the click, and ends a drag or shuts a menu. */
import { working } from "../service/work";

/** Within `:is`, a browser that does not know `:open` passes over it. */
const IN_USE = ":active, :is(select:open), [aria-haspopup][aria-expanded=true]";

/** No pointer moves during a drag, and `dragend` is lost if what was dragged has left the page. */
const DRAG_ENDS = ["dragend", "drop", "pointermove"];
const MAY_LET_GO = [...DRAG_ENDS, "pointerup", "click", "keyup", "change", "focusout", "toggle"];

/** Calls `listener` after the next of these events, when the page has dealt with it. */
function afterNext(area: HTMLElement, types: readonly string[], listener: () => void): void {
  // Foundry 14 can detach a window to a page of its own, and a drag may end on either.
  const pages = [document, area.ownerDocument];
  function heard(): void {
    for (const page of pages) for (const type of types) page.removeEventListener(type, heard, true);
    void working(new Promise((resolve) => setTimeout(resolve)).then(listener));
  }
  for (const page of pages) for (const type of types) page.addEventListener(type, heard, true);
}

/** Knows whether the user is in the middle of a click, a drag or a menu in one part of the page. */
export class InHand {
  readonly #area: HTMLElement;
  #dragging = false;

  constructor(area: HTMLElement) {
    this.#area = area;
    for (const type of ["dragstart", "dragenter"]) area.addEventListener(type, () => this.#startDrag());
  }

  #startDrag(): void {
    if (this.#dragging) return;
    this.#dragging = true;
    afterNext(this.#area, DRAG_ENDS, () => {
      this.#dragging = false;
    });
  }

  /** Runs the task now, or when the user lets go. */
  whenFree(task: () => void): void {
    const isHeld = this.#area.isConnected && (this.#dragging || this.#area.querySelector(IN_USE));
    if (isHeld) afterNext(this.#area, MAY_LET_GO, () => this.whenFree(task));
    else task();
  }
}
