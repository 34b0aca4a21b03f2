import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The headless shell opens a page in a third of the time, having no browser window to build around it.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome.exe"];

export const NO_CHROMIUM = "No Chromium was found on PATH or in the CHROMIUM variable";

export function findChromium({ CHROMIUM, PATH = "" } = process.env) {
  return (
    CHROMIUM ||
    PATH.split(delimiter)
      .flatMap((folder) => NAMES.map((name) => join(folder, name)))
      .find(existsSync)
  );
}

export const skipsBrowserTests = (env = process.env) => !findChromium(env) && env.CI !== "true";

export async function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(`${NO_CHROMIUM}.`);
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath });
}

let shared;

/** One browser for a whole test file. */
export function sharedChromium() {
  shared ??= launchChromium();
  return shared;
}

export async function closeSharedChromium() {
  const closing = shared?.then((browser) => browser.close());
  shared = undefined;
  // A failure to launch has already failed the tests that asked for it.
  await Promise.allSettled([closing]);
}
