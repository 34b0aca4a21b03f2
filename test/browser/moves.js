// What a person does at the practice table, and what they read from it.
import { fileURLToPath } from "node:url";
import { quiet, token } from "../harness/browser.js";

export const ELF = "Maerwen Ashgrove";

export const fixture = (system) => fileURLToPath(new URL(`../fixtures/${system}.json`, import.meta.url));

export async function chooseRuleset(page, ruleset) {
  await page.locator("#practice-ruleset").selectOption(ruleset);
  await quiet(page);
}

/** Opens a path, or `{ name, content }`, as a character file, and gives what the table says to it. */
export async function openFile(page, file) {
  const given = file.name ? { name: file.name, mimeType: "application/json", buffer: Buffer.from(file.content) } : file;
  const before = await page.evaluate(() => table.client.notifications.length);
  await page.locator("#practice-file").setInputFiles(given);
  const answer = await page.waitForFunction(
    (from) => table.client.notifications.slice(from).find(({ message }) => /has joined|was not opened/.test(message)),
    before,
  );
  await quiet(page);
  return (await answer.jsonValue()).message;
}

/** The icons drawn on a token, by file name, and the speed and AC beneath it. */
export const readToken = (page, name) =>
  token(page, name).evaluate(async (card) => {
    const images = [...card.querySelectorAll("img")];
    await Promise.all(images.map((image) => image.decode()));
    const figure = (key) => card.querySelector(`[data-figure=${key}]`).textContent;
    return { icons: images.map(({ src }) => /([^/]+)\.svg$/.exec(src)[1]), speed: figure("speed"), ac: figure("ac") };
  });
