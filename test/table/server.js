import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { oneScript } from "../harness/one-script.js";
import { packReader } from "./pack-reader.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const LOOPBACK = "127.0.0.1";
const FONT_AWESOME = join(ROOT, "node_modules/@fortawesome/fontawesome-free");

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

/** Foundry's and the game systems' art is not ours to serve, so a Font Awesome icon takes its place. */
const IN_PLACE_OF = {
  "mystery-man": "user",
  "item-bag": "suitcase",
  skull: "skull",
  sleep: "bed",
  falling: "person-falling",
};

async function placeholder(path) {
  const name = IN_PLACE_OF[basename(path, ".svg")] ?? "circle-dot";
  const svg = await readFile(join(FONT_AWESOME, "svgs/solid", `${name}.svg`), "utf8");
  return [".svg", svg.replace("currentColor", "#b9b2a5")];
}

/** One script loads far sooner than a hundred. Hooks are named after classes, so their names are kept. */
async function bundlePage() {
  const lib = { entry: "test/table/page/main.js", formats: ["es"] };
  const options = {
    lib,
    write: false,
    minify: false,
    target: "esnext",
    rolldownOptions: { output: { keepNames: true } },
  };
  const [{ output }] = await build({ root: ROOT, configFile: false, logLevel: "warn", build: options });
  return output[0].code;
}

const filesIn = (folder) => async (path) => {
  const file = join(folder, path);
  if (!file.startsWith(folder + sep)) throw new Error("It is outside the folders that the table serves.");
  return [extname(file), await readFile(file)];
};

/** Serves the practice table with the built module in `folder`. Port 0 takes any free one. */
export async function serveTable({ folder, port = 0 }) {
  const readPack = packReader(folder, await readManifest(folder));
  const script = await bundlePage();
  let unseen;
  const routes = Object.entries({
    "/page.js": async () => [".js", script],
    // The unseen GM's copy of the module needs globals of its own, which an ES module cannot be given.
    "/unseen-gm.js": async () => {
      unseen ??= oneScript(join(folder, "burthen.js"), { root: ROOT });
      return [".js", await unseen];
    },
    "/modules/burthen/": filesIn(folder),
    "/packs/": async (name) => [".json", JSON.stringify(await readPack(name))],
    "/stand-in/": filesIn(join(ROOT, "test/stand-in")),
    "/fixtures/": filesIn(join(ROOT, "test/fixtures")),
    "/handlebars/": filesIn(join(ROOT, "node_modules/handlebars/dist")),
    "/font-awesome/": filesIn(FONT_AWESOME),
    "/icons/": placeholder,
    "/systems/": placeholder,
    "/": (path) => filesIn(join(ROOT, "test/table"))(path || "index.html"),
  });

  const server = createServer(async (request, response) => {
    try {
      const path = decodeURIComponent(request.url.split("?")[0]);
      const [prefix, read] = routes.find(([start]) => path.startsWith(start));
      const [extension, body] = await read(path.slice(prefix.length));
      response.writeHead(200, { "content-type": TYPES[extension] ?? "text/plain; charset=utf-8" }).end(body);
    } catch (error) {
      response
        .writeHead(404, { "content-type": "text/plain" })
        .end(error.code === "ENOENT" ? "Not found." : error.message);
    }
  });
  await once(server.listen(port, LOOPBACK), "listening");
  return {
    address: `http://${LOOPBACK}:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

async function readManifest(folder) {
  const path = join(folder, "module.json");
  try {
    return JSON.parse(await readFile(path, "utf8"));
  } catch (error) {
    throw new Error(`${path} cannot be read. ${error.message}`);
  }
}
