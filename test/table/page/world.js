import { Client, evaluateScript } from "../../stand-in/client.js";
import { storeSettings, userId, userSources } from "../../stand-in/new-world.js";
import { Network } from "../../stand-in/server/network.js";
import { Server } from "../../stand-in/server/server.js";
import { reading } from "./built-module.js";
import { addressWith } from "./choices.js";
import { showNotification } from "./notifications.js";
import { seatSampleParty } from "./sample-party.js";

const HANDED_OVER = "practice-world";

/** A timer would be slowed in a background tab. */
function nextTask(task) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    task();
  };
  port2.postMessage(null);
}

function download({ data, type, filename }) {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
}

/** A server in the page, with the page's own client on it. While that is a player's, an unseen GM is connected too. */
export async function openWorld({ model, core, world, user, settings }, module) {
  const saved = JSON.parse(sessionStorage.getItem(HANDED_OVER));
  sessionStorage.removeItem(HANDED_OVER);
  const network = new Network({ nextTask });
  const server = new Server({ network, data: saved ?? { User: userSources() } });

  function connect(name, options) {
    const page = { document: document.implementation.createHTMLDocument(), Handlebars: Handlebars.create() };
    const client = new Client({ server, userId: userId(name), generation: core, system: model, page, ...options });
    return Object.assign(client, { onError: reportError });
  }

  if (!saved) storeSettings(server, { ...(world === "empty" && model.quietSettings), ...settings });
  if (!saved && world === "sample") {
    // Without the module, which then starts in a world that already has its party.
    const builder = await connect("gm").start();
    await seatSampleParty(builder, model.sample.party);
    builder.disconnect();
  }

  const unseenGM =
    user !== "gm" &&
    (await connect("gm", { module }).start(async (globals) => {
      evaluateScript(await module.readFile("/unseen-gm.js"), globals);
    }));

  /** Loads the page again with other choices, and keeps the world. */
  async function reload(changes = {}) {
    await quiet();
    sessionStorage.setItem(HANDED_OVER, JSON.stringify(server.store.data));
    location.assign(addressWith(changes));
  }

  /** Resolves when nothing is in flight, no client has work left, and the page is drawn. */
  async function quiet() {
    for (let delivered; delivered !== network.delivered || !network.idle || reading.size > 0; await network.breath()) {
      delivered = network.delivered;
      await Promise.allSettled(reading);
      await Promise.all([client, gm].map(({ api }) => api?.settled()));
    }
    await new Promise(requestAnimationFrame);
  }

  const client = connect(user, { module, page: { document, Handlebars } });
  const gm = unseenGM || client;
  Object.assign(client, {
    reload,
    onNotify: showNotification,
    onDownload: download,
    onCopy: (text) => navigator.clipboard.writeText(text),
  });

  const start = () =>
    client.start(async ({ document: _own, ...globals }) => {
      Object.assign(window, globals);
      for (const path of module.scripts) await import(/* @vite-ignore */ path);
    });
  return { model, server, client, gm, start, quiet, reload };
}
