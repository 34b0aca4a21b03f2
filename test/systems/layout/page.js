// Lays out, in Chromium, a sheet that was drawn in Node. The page has no scripts and no network.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { builtModule } from "../../harness/built-module.js";
import { sharedChromium } from "../../harness/chromium.js";
import { ROOT } from "../../table/server.js";

/** Foundry puts a system's styles in the layer `system`, unless the manifest names another. */
function headOf({ id, manifest }) {
  const own = manifest.styles
    .map((style) => (typeof style === "string" ? { src: style } : style))
    .map(({ src, layer = "system" }) => `@import "/systems/${id}/${src}" layer(${layer});`);
  return `<meta charset="utf-8"><link rel="stylesheet" href="/styles/index.css">
    <style>${own.join("")} @import "/modules/burthen/styles/burthen.css" layer(modules);</style>`;
}

/** An empty page with the practice table's styles, the installed system's and ours. */
export async function pageFor(system) {
  const folders = Object.entries({
    [`/systems/${system.id}/`]: system.folder,
    "/modules/burthen/": await builtModule(),
    "/font-awesome/": join(ROOT, "node_modules/@fortawesome/fontawesome-free"),
    "/styles/": join(ROOT, "test/table/styles"),
  });
  const page = await (await sharedChromium()).newPage({ viewport: { width: 1366, height: 1000 } });
  await page.route("**/*", (route) => {
    const path = decodeURIComponent(new URL(route.request().url()).pathname);
    if (path === "/")
      return route.fulfill({ contentType: "text/html", body: `<!doctype html>${headOf(system)}<body></body>` });
    const [prefix, folder] = folders.find(([start]) => path.startsWith(start)) ?? [];
    const file = folder && join(folder, path.slice(prefix.length));
    return route.fulfill(file && existsSync(file) ? { path: file } : { status: 404 });
  });
  await page.goto("http://localhost/");
  return page;
}

/** A window's HTML, with what scripts have put in its fields. */
export function markupOf(root) {
  for (const input of root.querySelectorAll("input")) {
    input.setAttribute("value", input.value);
    input.toggleAttribute("checked", input.checked);
  }
  return root.outerHTML;
}

/** Shows a window in this theme, on the tab that holds `selector`. */
export function show(page, { markup, system, theme, selector }) {
  return page.evaluate(
    async ({ markup, classes, selector }) => {
      Object.assign(document.body, { className: classes, innerHTML: markup });
      Object.assign(document.body.firstElementChild.style, { left: 0, top: 0 });
      let tab = document.querySelector(selector)?.closest("[data-tab]");
      for (; tab; tab = tab.parentElement.closest("[data-tab]")) {
        for (const other of tab.parentElement.querySelectorAll(":scope > [data-tab]")) other.classList.remove("active");
        for (const link of document.querySelectorAll(`nav [data-tab]`))
          link.classList.toggle("active", link.dataset.tab === tab.dataset.tab);
        tab.classList.add("active");
      }
      // A background is fetched only once it is needed, and nothing says when it has come.
      const pictures = [...document.querySelectorAll("body *")]
        .flatMap((element) => [null, "::before"].map((part) => getComputedStyle(element, part).backgroundImage))
        .flatMap((value) => [...value.matchAll(/url\("(.*?)"\)/g)].map(([, src]) => src));
      const loading = [...new Set(pictures)].map((src) => Object.assign(new Image(), { src }));
      await Promise.allSettled([...loading, ...document.images].map((image) => image.decode()));
      await document.fonts.ready;
    },
    { markup, classes: `vtt game system-${system.id} theme-${theme}`, selector },
  );
}
