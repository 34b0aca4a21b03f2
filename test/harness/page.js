import { readFileSync } from "node:fs";
import { join } from "node:path";
import Handlebars from "handlebars";
import { Window } from "happy-dom";
import { evaluateScript } from "../stand-in/client.js";
import { madeFile, ROOT } from "./bundle.js";

const window = new Window({ url: "http://localhost/game" });
// happy-dom has no top layer, and lays nothing out.
window.HTMLElement.prototype.showPopover = () => {};
const DOM_CLASSES = Object.getOwnPropertyNames(window).filter((name) =>
  /^(HTML\w*Element|Element|Node|\w*Event|File|FormData|CSS)$/.test(name),
);

export const MS_IN_A_TICK = 10;

const readCheckout = (path) => readFileSync(join(ROOT, path), "utf8");

let soundPureFiles;

/** One copy serves every world, except one whose `faults` may replace a function in it. */
async function pureFilesFor(faults) {
  const code = await madeFile("pure.js");
  if (faults) return evaluateScript(code, { faults }).byId;
  soundPureFiles ??= evaluateScript(code, { faults: {} }).byId;
  return soundPureFiles;
}

/** The module as the checkout has it. Files are read without waiting, so that a seeded run repeats exactly. */
export async function checkoutModule({ needsButtons = false, faults } = {}) {
  // A run on the installed systems uses the script that ships, which exports no `buttons`.
  const script = (!needsButtons && process.env.BURTHEN_TEST_SCRIPT) || "burthen.js";
  const catalog = await madeFile("catalog.json").catch((error) => error);
  const manifest = JSON.parse(readCheckout("module.json"));
  return {
    manifest: { version: JSON.parse(readCheckout("package.json")).version, ...manifest },
    strings: JSON.parse(readCheckout("lang/en.json")),
    code: await madeFile(script),
    pure: script === "burthen.js" && (await pureFilesFor(faults)),
    async readFile(address) {
      const path = /^\/?modules\/burthen\/(.+)/.exec(address)?.[1];
      if (!path) throw new Error(`"${address}" is not one of the module's files.`);
      if (path !== "catalog.json") return readCheckout(path);
      if (catalog instanceof Error) throw catalog;
      return catalog;
    },
  };
}

/** A browser's globals for one client. Its time is the network's, and its timers and MessageChannel stop with the tab. */
export function createPage({ network, module, client }) {
  class MessageChannel {
    constructor() {
      const port = (other) =>
        Object.assign(new EventTarget(), {
          start() {},
          close() {},
          postMessage: (data) =>
            network.after(0, () => {
              if (!client().connected) return;
              this[other].onmessage?.({ data });
              this[other].dispatchEvent(new MessageEvent("message", { data }));
            }),
        });
      this.port1 = port("port2");
      this.port2 = port("port1");
    }
  }

  return {
    ...Object.fromEntries(DOM_CLASSES.map((name) => [name, window[name]])),
    document: window.document.implementation.createHTMLDocument(),
    Handlebars: Handlebars.create(),
    MessageChannel,
    setTimeout: (task, ms = 0) => network.after(Math.ceil(ms / MS_IN_A_TICK), () => client().runTimer(task)),
    clearTimeout: (timer) => network.cancel(timer),
    performance: { now: () => network.now * MS_IN_A_TICK },
    async fetch(address) {
      const text = await module.readFile(address);
      return { ok: true, status: 200, text: async () => text, json: async () => JSON.parse(text) };
    },
    console: {
      ...console,
      error: (...parts) => client().report(parts.find((part) => part instanceof Error) ?? new Error(parts.join(" "))),
    },
  };
}
