/** The keys and the focus in every window and dialog of ours. */
import { type AnyWindow, renderBeside } from "../../foundry/compatibility";
import { targetOf } from "../../foundry/dom";

const focusedIn = (frame: HTMLElement | undefined): Element | null =>
  frame?.contains(frame.ownerDocument.activeElement) ? frame.ownerDocument.activeElement : null;

const backgroundOf = (frame: HTMLElement): HTMLElement => frame.querySelector<HTMLElement>(".window-content") ?? frame;

export const hasFocus = ({ element }: AnyWindow): boolean => focusedIn(element) !== null;

/** Focuses the window's preselected control, or else its background. */
export function takeFocus({ element }: AnyWindow): void {
  if (!element) return;
  element.querySelector<HTMLElement>("[autofocus]")?.focus();
  if (!focusedIn(element)) backgroundOf(element).focus({ preventScroll: true });
}

/**
 * Foundry's keybindings skip only fields, a form's buttons and elements with `data-keyboard-focus`. Anywhere else, Delete
 * would remove the selected token. The mark is renewed for each key, since a redraw may have dropped it.
 */
function claimKeys(app: AnyWindow): void {
  const { element } = app;
  const background = backgroundOf(element);
  background.tabIndex = -1;
  element.addEventListener("focusin", (event) => targetOf(event).setAttribute("data-keyboard-focus", "true"));
  element.addEventListener("keydown", (event) => {
    const target = targetOf(event);
    const pausesGame = event.key === " " && target === background;
    target.setAttribute("data-keyboard-focus", String(!pausesGame));
    if (event.key !== "Escape") return;
    // Foundry would close every window, or none.
    event.stopPropagation();
    event.preventDefault();
    if (event.repeat) return;
    // Leaving a field first, so that one slip does not lose all that was typed.
    if (target.matches("input[type=text]:not([autofocus]), textarea")) background.focus();
    else void app.close();
  });
}

/** Gives a function that returns the focus to where it is now in `opener`, which may have been redrawn by then. */
function rememberFocus(opener: AnyWindow): () => void {
  const control = focusedIn(opener.element);
  return () => {
    const controls = [...(opener.element?.querySelectorAll<HTMLElement>("*") ?? [])];
    controls.find((one) => one === control || (one.id && one.id === control?.id))?.focus();
    if (!hasFocus(opener)) takeFocus(opener);
  };
}

/**
 * Shows a new window beside the one that has the focus, and moves the focus into it. The focus goes back when it closes,
 * or sooner if the function that this gives is called.
 */
export async function showWithKeys(app: AnyWindow): Promise<() => void> {
  const opener = [...foundry.applications.instances.values()].findLast(
    (one) => hasFocus(one) && one.element.ownerDocument.hasFocus(),
  );
  const refocus = opener?.options.classes.includes("burthen") ? rememberFocus(opener) : () => {};
  await renderBeside(app, opener);
  if (!app.element) return refocus;
  claimKeys(app);
  takeFocus(app);
  const page = app.element.ownerDocument;
  app.addEventListener("close", () => page.activeElement === page.body && refocus(), { once: true });
  return refocus;
}
