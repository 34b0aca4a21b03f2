import { describe, onTestFinished } from "vitest";
import { SYSTEMS } from "../stand-in/systems/index.js";
import { serveTable } from "../table/server.js";
import { builtModule } from "./built-module.js";
import { sharedChromium, skipsBrowserTests } from "./chromium.js";

let server;

export const describeInBrowser = describe.skipIf(skipsBrowserTests());

/** Waits until no client has work left and the page is drawn. */
export const quiet = (page) => page.evaluate(() => window.table.quiet());

/** Waits for the table to start, as it does again after a change of system, generation or user. */
export const started = (page) => page.waitForSelector("body[data-table]");

/** The token of the actor with this name. */
export const token = (page, name) => page.getByRole("article", { name, exact: true });

async function ownAddress() {
  server ??= builtModule().then((folder) => serveTable({ folder }));
  return (await server).address;
}

/** A page with the practice table on it, until the test ends. The options are in test/stand-in/README.md. */
export async function openTable({
  address,
  settings,
  quietHost = true,
  expectErrors,
  viewport = { width: 1440, height: 900 },
  ...choices
} = {}) {
  const [chromium, home] = await Promise.all([sharedChromium(), address ?? ownAddress()]);
  const page = await chromium.newPage({ viewport });
  page.setDefaultTimeout(20_000);
  page.errors = [];
  page.on("pageerror", (error) => page.errors.push(error.stack || error.message));
  page.on("console", (message) => {
    if (message.type() === "error") page.errors.push(`${message.text()} (${message.location().url})`);
  });
  function failOnErrors() {
    if (!expectErrors && page.errors.length > 0)
      throw new Error(`The page reported:\n${page.errors.splice(0).join("\n")}`);
  }
  onTestFinished(async () => {
    await page.close();
    failOnErrors();
  });

  const stored = { ...(quietHost && SYSTEMS[choices.system ?? "ose"]?.quietSettings), ...settings };
  const query = Object.entries({ ...choices, settings: JSON.stringify(stored) }).filter(([, value]) => value);
  await page.goto(`${home}?${new URLSearchParams(query)}`);
  await started(page);
  failOnErrors();
  return page;
}
