import { cleanHTML } from "../html.js";

const HAS_TOOLTIP = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";

/** Shows tooltips on hover. `data-tooltip` is a translation key or HTML; only `data-tooltip-text` is text. */
export function watchTooltips({ document, game }) {
  const tooltip = Object.assign(document.createElement("aside"), { id: "tooltip", role: "tooltip" });
  document.body.append(tooltip);

  document.body.addEventListener("pointerdown", () => tooltip.classList.remove("active"));
  document.body.addEventListener("pointerover", ({ target }) => {
    const element = target.closest(HAS_TOOLTIP);
    tooltip.classList.toggle("active", element !== null);
    if (!element) return;
    const { tooltipHtml, tooltipText, tooltip: keyOrHtml } = element.dataset;
    if (tooltipHtml || (keyOrHtml && !tooltipText))
      tooltip.innerHTML = cleanHTML(document, tooltipHtml ?? game.i18n.localize(keyOrHtml));
    else tooltip.textContent = tooltipText ?? element.getAttribute("aria-label");
    const { left, width, top, bottom } = element.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    const { offsetWidth, offsetHeight } = tooltip;
    tooltip.style.left = `${Math.max(4, Math.min(left + (width - offsetWidth) / 2, clientWidth - offsetWidth - 4))}px`;
    tooltip.style.top = `${bottom + offsetHeight + 6 > clientHeight ? top - offsetHeight - 6 : bottom + 6}px`;
  });
}
