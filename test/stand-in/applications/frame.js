// What the windows of both generations of application share.
import { classChain } from "../objects.js";

const CASCADE = 28;
let topmost = 100;

export function raise(element) {
  topmost += 1;
  element.style.zIndex = topmost;
}

/** Sizes a window, and centres it if it has no place yet. Returns the position that it took. */
export function place(element, wanted) {
  const { style, ownerDocument } = element;
  for (const side of ["width", "height"]) style[side] = typeof wanted[side] === "number" ? `${wanted[side]}px` : "";
  const { clientWidth, clientHeight } = ownerDocument.documentElement;
  const offset = CASCADE * (ownerDocument.querySelectorAll(".window-header").length - 1);
  const within = (value, room) => Math.max(0, Math.min(value ?? room / 2 + offset, room));
  const left = within(wanted.left, clientWidth - element.offsetWidth);
  const top = within(wanted.top, clientHeight - element.offsetHeight);
  Object.assign(style, { left: `${left}px`, top: `${top}px` });
  return { ...wanted, left, top };
}

export function makeDraggable(app, element) {
  const header = element.querySelector(".window-header");
  element.addEventListener("pointerdown", () => raise(element));
  header.addEventListener("pointerdown", (start) => {
    if (start.target.closest("button, a")) return;
    const { left, top } = app.position;
    header.setPointerCapture(start.pointerId);
    header.onpointermove = ({ clientX, clientY }) =>
      app.setPosition({ left: left + clientX - start.clientX, top: top + clientY - start.clientY });
  });
  header.addEventListener("pointerup", () => {
    header.onpointermove = null;
  });
}

/** The handle leaves a side that is "auto" as it is (Foundry's #11904). */
export function makeResizable(app, element) {
  const handle = element.appendChild(element.ownerDocument.createElement("div"));
  handle.className = "window-resize-handle";
  handle.addEventListener("pointerdown", (start) => {
    const { width, height } = app.position;
    const grown = (size, by) => (size === "auto" ? size : size + by);
    handle.setPointerCapture(start.pointerId);
    handle.onpointermove = ({ clientX, clientY }) =>
      app.setPosition({ width: grown(width, clientX - start.clientX), height: grown(height, clientY - start.clientY) });
  });
  handle.addEventListener("pointerup", () => {
    handle.onpointermove = null;
  });
}

/** Calls a hook once for each class of `app`, from its own up to `base`, with that class's name in place of {}. */
export function callForEachClass(Hooks, pattern, app, base, ...args) {
  const chain = classChain(app.constructor);
  for (const { name } of chain.slice(0, chain.indexOf(base) + 1))
    if (name) Hooks.callAll(pattern.replace("{}", name), app, ...args);
}

/** Finds the focused element again after a redraw, by its id or name. Foundry does not escape the id (its #11742). */
export function focusKeeper(root) {
  const focused = root.ownerDocument.activeElement;
  const [id, name] = ["id", "name"].map((attribute) => root.contains(focused) && focused.getAttribute(attribute));
  const selector = id ? `#${id}` : name && `[name="${name}"]`;
  return (redrawn) => selector && redrawn.querySelector(selector)?.focus();
}

export function disableFields(root) {
  for (const field of root.querySelectorAll("input, select, textarea, button")) field.disabled = true;
}
