/** Redraws a window without disturbing the user: waits out clicks and drags, and changes only what differs. */
import { isElement, targetOf } from "../../foundry/dom";
import { trackPending } from "../../service/base/pending";

/** Inside `:is`, a browser that does not support `:open` ignores it and does not throw. */
const OPEN_MENU = ":is(select:open), [aria-haspopup][aria-expanded=true]";

/**
 * No `pointerup` fires over a list of options or outside the page, and no `dragend` if the dragged element is gone. So
 * a `pointermove` with no button down also counts as a release.
 */
const RELEASE_EVENTS = ["pointerup", "touchend", "drop", "dragend", "pointermove"];
const MENU_CLOSING_EVENTS = [...RELEASE_EVENTS, "keyup", "click", "change", "focusout", "toggle"];

/** Calls `listener` once, after the next of these events has been fully handled. */
function afterNextEvent(root: HTMLElement, types: readonly string[], listener: () => void): void {
  // Foundry 14 can detach a window to a page of its own, and a drag may end on either.
  const pages = [document, root.ownerDocument];
  function onEvent(event: Event): void {
    if (event.type === "pointermove" && "buttons" in event && event.buttons) return;
    for (const page of pages) for (const type of types) page.removeEventListener(type, onEvent, true);
    void trackPending(new Promise((resolve) => setTimeout(resolve)).then(listener));
  }
  for (const page of pages) for (const type of types) page.addEventListener(type, onEvent, true);
}

/**
 * Defers a task while the user is clicking, dragging or in a menu, since replacing a control then loses the click, ends
 * the drag or closes the menu.
 */
export class InteractionGuard {
  readonly #root: HTMLElement;
  /** Not `:active`, which Chromium leaves on after a drag. */
  #isPressed = false;
  #pendingTask: (() => void) | null = null;

  constructor(root: HTMLElement) {
    this.#root = root;
    for (const type of ["pointerdown", "dragenter"]) root.addEventListener(type, () => this.#press(RELEASE_EVENTS));
    root.addEventListener("keydown", (event) => {
      if (event.key === " " && targetOf(event).matches("button")) this.#press(["keyup", "focusout"]);
    });
  }

  #press(releases: readonly string[]): void {
    if (this.#isPressed) return;
    this.#isPressed = true;
    afterNextEvent(this.#root, releases, () => {
      this.#isPressed = false;
      this.#runIfIdle();
    });
  }

  #runIfIdle(): void {
    const task = this.#pendingTask;
    if (!task || this.#isPressed) return;
    if (this.#root.isConnected && this.#root.querySelector(OPEN_MENU)) {
      afterNextEvent(this.#root, MENU_CLOSING_EVENTS, () => this.#runIfIdle());
      return;
    }
    this.#pendingTask = null;
    task();
  }

  /** Runs the task now, or when the interaction ends. It replaces any task that is still waiting. */
  whenIdle(task: () => void): void {
    this.#pendingTask = task;
    this.#runIfIdle();
  }
}

/** Elements with different ids are never patched into each other, or the focus would silently pass to another thing. */
const isSameElement = (shown: Element, fresh: Element): boolean =>
  shown.nodeName === fresh.nodeName && shown.id === fresh.id;

function patchAttributes(shown: Element, fresh: Element): void {
  for (const name of shown.getAttributeNames()) if (!fresh.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of fresh.attributes)
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
}

function patchChildren(shown: Element, fresh: Element): void {
  const [oldNodes, newNodes] = [[...shown.childNodes], [...fresh.childNodes]];
  // Matched from the end first, so that one thing more or less does not make all that follow it differ.
  let end: ChildNode | null = null;
  while (newNodes.length > 0 && oldNodes.at(-1)?.isEqualNode(newNodes.at(-1) ?? null)) {
    end = oldNodes.pop() ?? null;
    newNodes.pop();
  }
  for (const [at, node] of newNodes.entries()) {
    const old = oldNodes[at];
    if (!old) shown.insertBefore(node, end);
    else if (old.isEqualNode(node)) continue;
    else if (!isElement(old) || !isElement(node) || !isSameElement(old, node)) old.replaceWith(node);
    else {
      patchAttributes(old, node);
      patchChildren(old, node);
    }
  }
  for (const old of oldNodes.slice(newNodes.length)) old.remove();
}

/**
 * Makes the children of `shown` match those of `fresh`. Unchanged elements are kept, to save layout and paint. The
 * focus is restored by id, as Foundry does.
 */
export function patchElement(shown: Element, fresh: Element): void {
  const page = shown.ownerDocument;
  const focused = page.activeElement;
  const id = shown.contains(focused) && focused?.id;
  patchChildren(shown, fresh);
  if (id && !focused.isConnected) page.getElementById(id)?.focus();
}
