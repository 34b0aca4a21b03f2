import { focusKeeper } from "../../stand-in/applications/frame.js";
import { html } from "../../stand-in/systems/markup.js";

export { html };

export const icon = (name) => html`<i class="fa-solid fa-${name}" inert></i>`;

export const options = (labels, chosen) =>
  Object.entries(labels).map(
    ([value, label]) => html`<option value="${value}" ${value === String(chosen) && "selected"}>${label}</option>`,
  );

/**
 * A part of the page. `on` has, for each type of event, handlers by the `data-do` of the element that it reached.
 * Returns the function that draws it, which leaves the page alone while the markup is the same.
 */
export function panel(selector, markup, on = {}) {
  const root = document.querySelector(selector);
  for (const [type, handlers] of Object.entries(on)) {
    root.addEventListener(type, (event) => {
      const target = event.target.closest("[data-do]");
      handlers[target?.dataset.do]?.(target, event);
    });
  }
  let drawn;
  return () => {
    const fresh = String(markup());
    if (fresh === drawn) return;
    const refocus = focusKeeper(root);
    const scrolled = root.querySelector(".scrollable")?.scrollTop;
    root.innerHTML = fresh;
    drawn = fresh;
    root.querySelector(".scrollable")?.scrollTo(0, scrolled);
    refocus(root);
  };
}
