const LIFETIME = 5000;
const ICONS = {
  info: "circle-info",
  success: "circle-check",
  warning: "triangle-exclamation",
  error: "circle-exclamation",
};

export function showNotification({ type, html, permanent }) {
  const entry = Object.assign(document.createElement("li"), {
    className: `notification ${type}`,
    innerHTML: `<i class="fa-solid fa-${ICONS[type]}" inert></i><p>${html}</p>`,
    onclick: () => entry.remove(),
  });
  document.getElementById("notifications").append(entry);
  if (!permanent) setTimeout(() => entry.remove(), LIFETIME);
}

/** Tells the user something in plain text. */
export const tell = (type, text) => ui.notifications.notify(foundry.utils.escapeHTML(text), type);
