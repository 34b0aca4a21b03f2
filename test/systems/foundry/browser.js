import { Window } from "happy-dom";

const browser = new Window({ url: "http://localhost/game" });

class SilentObserver {
  observe() {}
  disconnect() {}
}

/** The rest of a browser. A system's own elements stay plain ones, as each client would define them again. */
export const browserGlobals = () => ({
  customElements: Object.assign(new Map(), { define: Map.prototype.set }),
  MutationObserver: SilentObserver,
  ResizeObserver: SilentObserver,
  CSSStyleSheet: browser.CSSStyleSheet,
  location: browser.location,
  localStorage: browser.localStorage,
  getComputedStyle: (element) => element.style,
  matchMedia: () => new EventTarget(),
  requestAnimationFrame() {},
  addEventListener() {},
  setTimeout,
  clearTimeout,
});

/** Where happy-dom differs from a browser. */
export function mendDom({ document: { body }, Hooks }) {
  // It throws at a bracket that a selector leaves open.
  const select = body.querySelectorAll.bind(body);
  const count = (text, character) => text.split(character).length;
  body.querySelectorAll = (selector) => select(selector + ")".repeat(count(selector, "(") - count(selector, ")")));

  // It may pick another option than the one that the markup selects.
  const choose = (_application, html) => {
    const root = html.nodeType ? html : html[0];
    for (const option of root.querySelectorAll("option[selected]")) option.closest("select").value = option.value;
  };
  for (const hook of ["renderApplication", "renderApplicationV2"]) Hooks.on(hook, choose);
}
