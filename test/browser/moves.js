// What a person does at the practice table, and what they read from it.
import { fileURLToPath } from "node:url";
import { quiet, token } from "../harness/browser.js";
import { SYSTEMS } from "../stand-in/systems/index.js";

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

export const button = (within, name) => within.getByRole("button", { name, exact: true });

/** Clicks a button, and waits for all that follows from it. */
export async function press(within, name) {
  await button(within, name).click();
  await quiet(within.page?.() ?? within);
}

/** Makes a character whom the table's player owns and its observer observes. `make` is given the system's builders. */
export async function seat(page, make) {
  const system = new URL(page.url()).searchParams.get("system") ?? "ose";
  const source = make(SYSTEMS[system].build);
  await page.evaluate(async (data) => {
    const { Actor, game } = table.gm;
    const ownership = { [game.users.getName("player").id]: 3, [game.users.getName("observer").id]: 2 };
    await Actor.create({ ...data, ownership });
  }, source);
  await quiet(page);
  return source.name;
}

/** Opens an actor's sheet, and from its load bar the ledger. */
export async function openLedger(page, name) {
  await page.evaluate((actor) => void game.actors.getName(actor).sheet.render(true), name);
  await quiet(page);
  await page.locator(".burthen-sheet-bar").dispatchEvent("click");
  await page.evaluate((actor) => game.actors.getName(actor).sheet.close().then(Boolean), name);
  await quiet(page);
  return page.locator(".burthen-ledger");
}

export async function showTab(party, name) {
  await party.getByRole("tab", { name }).click();
  await quiet(party.page());
}

/** Presses one of a member's actions in the party window. */
export async function pressFor(party, member, action) {
  await showTab(party, "Members");
  const actions = button(party, `Actions for ${member}`);
  if ((await actions.getAttribute("aria-expanded")) === "false") await press(party, `Actions for ${member}`);
  await press(party.getByRole("group"), action);
}

export const section = (ledger, name) => ledger.getByRole("group", { name, exact: true });

/** A thing in the ledger, by its name. */
export const tile = (ledger, name) =>
  ledger.locator("[data-key][aria-haspopup]").filter({ has: ledger.page().getByText(name, { exact: true }) });

/** Opens the menu of the first thing with this name, and makes the choice that has these words. */
export async function choose(ledger, name, choice) {
  await tile(ledger, name).first().click();
  await ledger.page().getByRole("menu").getByText(choice).click();
  await quiet(ledger.page());
}

export async function openParty(page, tab) {
  await page.locator("#scene-controls button").click();
  await quiet(page);
  if (tab) await showTab(page.locator("#burthen-party"), tab);
  return page.locator("#burthen-party");
}

/** Fills in the open dialog's fields by their labels, and presses its button. */
export async function answer(page, fields, confirm) {
  const dialog = page.locator("dialog.burthen");
  for (const [label, value] of Object.entries(fields)) {
    const field = dialog.getByLabel(label, { exact: true });
    if (typeof value === "boolean") await field.setChecked(value);
    else if (typeof value === "object") await field.selectOption(value);
    else await field.fill(value);
  }
  await press(dialog, confirm);
}

export const lastNotice = (page) => page.evaluate(() => table.client.notifications.at(-1)?.message);
