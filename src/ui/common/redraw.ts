/** Replacing a control between the press and the release loses the click, and ends a drag or shuts a menu. */

import { trackPending } from "../../service/base/pending";

/** Within `:is`, a browser that does not know `:open` passes over it. */
const OPEN_MENU = ":is(select:open), [aria-haspopup][aria-expanded=true]";

/**
 * A release goes unheard if it is over a list of options or outside the page, and `dragend` if what was dragged is gone.
 * So a pointer that moves with no button down has let go as well.
 */
const RELEASE_EVENTS = ["pointerup", "touchend", "drop", "dragend", "pointermove"];
const MENU_CLOSING_EVENTS = [...RELEASE_EVENTS, "keyup", "click", "change", "focusout", "toggle"];

/** Calls `listener` after the next of these events, when the page has dealt with it. */
function afterNextEvent(area: HTMLElement, types: readonly string[], listener: () => void): void {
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
export class InteractionGuard {
  readonly #area: HTMLElement;
  /** Not `:active`, which Chromium leaves on after a drag. */
  #isPressed = false;
  #waiting: (() => void) | null = null;

  constructor(area: HTMLElement) {
    this.#area = area;
    for (const type of ["pointerdown", "dragenter"]) area.addEventListener(type, () => this.#press(RELEASE_EVENTS));
    area.addEventListener("keydown", ({ key, target }) => {
      if (key === " " && (target as HTMLElement).matches("button")) this.#press(["keyup", "focusout"]);
    });
  }

  #press(releases: readonly string[]): void {
    if (this.#isPressed) return;
    this.#isPressed = true;
    afterNextEvent(this.#area, releases, () => {
      this.#isPressed = false;
      this.#runIfFree();
    });
  }

  #runIfFree(): void {
    const task = this.#waiting;
    if (!task || this.#isPressed) return;
    if (this.#area.isConnected && this.#area.querySelector(OPEN_MENU)) {
      afterNextEvent(this.#area, MENU_CLOSING_EVENTS, () => this.#runIfFree());
      return;
    }
    this.#waiting = null;
    task();
  }

  /** Runs the task now, or when the user lets go. It takes the place of one that is still waiting. */
  whenIdle(task: () => void): void {
    this.#waiting = task;
    this.#runIfFree();
  }
}

/** Makes what is on the page like a fresh drawing. What has not changed is left, so it is not laid out and painted again. */

/** Elements with an id are never turned into one another, so the focus cannot pass to another thing unnoticed. */
const isSameElement = (shown: Node, fresh: Node): shown is Element =>
  shown.nodeType === shown.ELEMENT_NODE &&
  shown.nodeName === fresh.nodeName &&
  (shown as Element).id === (fresh as Element).id;

function patchAttributes(shown: Element, fresh: Element): void {
  for (const name of shown.getAttributeNames()) if (!fresh.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of fresh.attributes)
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
}

function patchChildren(shown: Element, fresh: Element): void {
  const [olds, news] = [[...shown.childNodes], [...fresh.childNodes]];
  // Matched from the end first, so that one thing more or less does not make all that follow it differ.
  let end: ChildNode | null = null;
  while (news.length > 0 && olds.at(-1)?.isEqualNode(news.at(-1) ?? null)) {
    end = olds.pop() ?? null;
    news.pop();
  }
  for (const [at, node] of news.entries()) {
    const old = olds[at];
    if (!old) shown.insertBefore(node, end);
    else if (old.isEqualNode(node)) continue;
    else if (!isSameElement(old, node)) old.replaceWith(node);
    else {
      patchAttributes(old, node as Element);
      patchChildren(old, node as Element);
    }
  }
  for (const old of olds.slice(news.length)) old.remove();
}

/** The focus follows its element's id, as it does when Foundry draws. */
export function patchElement(shown: Element, fresh: Element): void {
  const page = shown.ownerDocument;
  const focused = page.activeElement;
  const id = shown.contains(focused) && focused?.id;
  patchChildren(shown, fresh);
  if (id && !focused.isConnected) page.getElementById(id)?.focus();
}
