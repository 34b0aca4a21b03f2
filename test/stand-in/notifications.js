import { cleanHTML, parseHTML } from "./html.js";
import { escapeHTML } from "./objects.js";

/**
 * `ui.notifications`. A message is HTML: it is cleaned of scripts but keeps its tags, and only the values of
 * `format` are escaped. Each is recorded with that HTML and, as `message`, the text that a user would read.
 */
export function createNotifications(client) {
  const { globals } = client;

  function notify(given, type = "info", { localize = false, format, escape: escapes = true, permanent = false } = {}) {
    const { i18n } = globals.game;
    let html = given instanceof Error ? given.message : String(given);
    if (format)
      html = i18n.format(
        html,
        Object.fromEntries(Object.entries(format).map(([key, value]) => [key, escapes ? escapeHTML(value) : value])),
      );
    else if (localize) html = i18n.localize(html);
    html = cleanHTML(globals.document, html);
    const message = parseHTML(globals.document, html).textContent;
    const notification = Object.defineProperties(
      { type, message },
      { html: { value: html }, permanent: { value: permanent } },
    );
    client.notifications.push(notification);
    client.onNotify?.(notification);
    return notification;
  }

  return {
    notify,
    info: (message, options) => notify(message, "info", options),
    success: (message, options) => notify(message, "success", options),
    warn: (message, options) => notify(message, "warning", options),
    error: (message, options) => notify(message, "error", options),
  };
}
