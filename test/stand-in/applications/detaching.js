import { bindKeys } from "./keyboard.js";

/** A browser window with copies of the main page's styles. Node has none, so there it is a bare document. */
async function openPage(main) {
  const popup = main.styleSheets?.length > 0 && main.defaultView.open("", "", "width=1400,height=900");
  if (!popup) return main.implementation.createHTMLDocument();
  const page = popup.document;
  const sheets = [...main.styleSheets].filter(({ href }) => href);
  const links = sheets.map(({ href }) => Object.assign(page.createElement("link"), { rel: "stylesheet", href }));
  page.head.append(...links);
  await Promise.all(links.map((link) => new Promise((loaded) => link.addEventListener("load", loaded))));
  page.body.className = main.body.className;
  return page;
}

/** Adds what 14 has for windows in pages of their own. A child is drawn in its parent's page, and closes with it. */
export function makeDetachable(client, ApplicationV2, instances) {
  const parents = new WeakMap();

  function moveTo(app, page) {
    page.body.append(app.element);
    app.setPosition({ left: undefined, top: undefined });
    for (const child of app.children.values()) moveTo(child, page);
    return app;
  }

  const members = {
    get parent() {
      return parents.get(this) ?? null;
    },
    get children() {
      return new Map([...instances].filter(([, app]) => app.parent === this));
    },
    async detachWindow() {
      const page = await openPage(client.globals.document);
      bindKeys(client, page);
      parents.delete(this);
      return moveTo(this, page);
    },
    async attachWindow() {
      return moveTo(this, client.globals.document);
    },
    renderChild(child, options) {
      parents.set(child, this);
      return child.render({ force: true, ...options });
    },
  };
  Object.defineProperties(ApplicationV2.prototype, Object.getOwnPropertyDescriptors(members));
}
