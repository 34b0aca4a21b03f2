/** Replacing a control between the press and the release loses the click, and ends a drag or shuts a menu. */
import { trackPending } from "../service/base/pending";

/** Within `:is`, a browser that does not know `:open` passes over it. */
const OPEN_MENU = ":is(select:open), [aria-haspopup][aria-expanded=true]";

/**
 * A release goes unheard if it is over a list of options or outside the page, and `dragend` if what was dragged is gone.
 * So a pointer that moves with no button down has let go as well.
 */
const RELEASES = ["pointerup", "touchend", "drop", "dragend", "pointermove"];
const MAY_CLOSE_A_MENU = [...RELEASES, "keyup", "click", "change", "focusout", "toggle"];

/** Calls `listener` after the next of these events, when the page has dealt with it. */
function afterNext(area: HTMLElement, types: readonly string[], listener: () => void): void {
  // Foundry 14 can detach a window to a page of its own, and a drag may end on either.
  const pages = [document, area.ownerDocument];
  function heard(event: Event): void {
    if (event.type === "pointermove" && (event as PointerEvent).buttons > 0) return;
    for (const page of pages) for (const type of types) page.removeEventListener(type, heard, true);
    void trackPending(new Promise((resolve) => setTimeout(resolve)).then(listener));
  }
  for (const page of pages) for (const type of types) page.addEventListener(type, heard, true);
}

/** Knows whether the user is in the middle of a click, a drag or a menu in one part of the page. */
export class InHand {
  readonly #area: HTMLElement;
  /** Not `:active`, which Chromium leaves on after a drag. */
  #isPressed = false;
  #waiting: (() => void) | null = null;

  constructor(area: HTMLElement) {
    this.#area = area;
    for (const type of ["pointerdown", "dragenter"]) area.addEventListener(type, () => this.#press(RELEASES));
    area.addEventListener("keydown", ({ key, target }) => {
      if (key === " " && (target as HTMLElement).matches("button")) this.#press(["keyup", "focusout"]);
    });
  }

  #press(releases: readonly string[]): void {
    if (this.#isPressed) return;
    this.#isPressed = true;
    afterNext(this.#area, releases, () => {
      this.#isPressed = false;
      this.#runIfFree();
    });
  }

  #runIfFree(): void {
    const task = this.#waiting;
    if (!task || this.#isPressed) return;
    if (this.#area.isConnected && this.#area.querySelector(OPEN_MENU)) {
      afterNext(this.#area, MAY_CLOSE_A_MENU, () => this.#runIfFree());
      return;
    }
    this.#waiting = null;
    task();
  }

  /** Runs the task now, or when the user lets go. It takes the place of one that is still waiting. */
  whenFree(task: () => void): void {
    this.#waiting = task;
    this.#runIfFree();
  }
}
