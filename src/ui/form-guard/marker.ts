const MARKER = "burthen-in-force";

export function unmarkAll(root: HTMLElement): void {
  for (const marker of root.querySelectorAll(`.${MARKER}`)) marker.remove();
}

/** The marker is anchored to the input's corner and takes no room, since hosts' layouts have none to spare. */
export function mark(input: HTMLInputElement, text: string, meaning: string): void {
  if (input.type === "hidden") return;
  const marker = input.ownerDocument.createElement("span");
  marker.className = `burthen ${MARKER}`;
  marker.textContent = text;
  marker.dataset.tooltipText = meaning;
  marker.setAttribute("role", "img");
  marker.setAttribute("aria-label", meaning);
  const anchor = `--${MARKER}-${foundry.utils.randomID()}`;
  input.style.setProperty("anchor-name", anchor);
  marker.style.setProperty("position-anchor", anchor);
  input.after(marker);
}
