import { expect, it } from "vitest";
import { describeInBrowser, openTable, quiet } from "../harness/browser.js";
import { ELF, openLedger, press, section, tile } from "./moves.js";

const onFourteen = () => openTable({ core: 14, settings: { "burthen.ruleset": "onus" } });

/** Moves a window into a browser window of its own, as Foundry 14's Detach does, and gives it there. */
async function detach(window) {
  const popup = window.page().waitForEvent("popup");
  await window.evaluate(async (frame) => {
    const { head, body } = open("", "", "width=1400,height=900").document;
    const sheets = [...document.styleSheets].filter(({ href }) => href);
    const links = sheets.map(({ href }) => Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
    head.append(...links);
    await Promise.all(links.map((link) => new Promise((loaded) => link.addEventListener("load", loaded))));
    body.className = document.body.className;
    body.append(frame);
  });
  return (await popup).locator("form.burthen");
}

/** The rule of `KeyboardManager#hasFocus`. While it is false, Delete removes the selected token and Tab picks another. */
const keepsKeys = (page) =>
  page.evaluate(() =>
    document.activeElement.matches("input, select, textarea, form button, [data-keyboard-focus=true]"),
  );

describeInBrowser("Foundry's keys", () => {
  it("do nothing to the selected token while a thing in the ledger has the focus", async () => {
    const page = await onFourteen();
    await tile(await openLedger(page, ELF), "Chainmail").focus();
    expect(await keepsKeys(page)).toBe(true);
  });
});

describeInBrowser("a detached window", () => {
  it("catches up when its menu is closed, and keeps the focus", async () => {
    const page = await onFourteen();
    const ledger = await detach(await openLedger(page, ELF));
    await tile(ledger, "Potion of Healing").click();
    await ledger.getByRole("menu").waitFor();
    await page.evaluate((elf) => game.actors.getName(elf).items.getName("Chainmail").delete().then(Boolean), ELF);
    await quiet(page);
    await ledger.page().keyboard.press("Escape");
    await tile(ledger, "Chainmail").waitFor({ state: "detached" });
    expect(await ledger.locator(":focus").innerText()).toContain("Potion of Healing");
  });

  it("gets the focus back from a dialog", async () => {
    const page = await onFourteen();
    const ledger = await detach(await openLedger(page, ELF));
    await ledger.locator("[data-action=addBurden]").click();
    await page.locator("dialog.burthen").waitFor();
    await ledger.locator("[data-action=addBurden]").blur();
    await page.locator("dialog.burthen [data-action=close]").click();
    await ledger.locator("[data-action=addBurden]:focus").waitFor();
  });

  it("foresees a drop, and shows it made", async () => {
    const page = await onFourteen();
    const ledger = await detach(await openLedger(page, ELF));
    // Playwright's mouse starts a drag in a pop-up, and does not carry it on.
    const dataTransfer = await ledger.evaluateHandle(() => new DataTransfer());
    const ground = ledger.locator('.burthen-takers [data-spot="ground"]');
    await tile(ledger, "Chainmail").dispatchEvent("dragstart", { dataTransfer });
    await ground.dispatchEvent("dragenter", { dataTransfer });
    await ledger.locator(".burthen-foreseen").getByText(ELF).waitFor();
    await ground.dispatchEvent("drop", { dataTransfer });
    await tile(ledger, "Chainmail").and(section(ledger, "On the ground").locator("*")).waitFor();
    expect(await ledger.locator(".burthen-foreseen").innerText()).toBe("");
  });

  it("takes what is typed into the GM's own ruleset", async () => {
    const page = await onFourteen();
    await page.evaluate(() => game.settings.sheet.render(true));
    await press(page, "Your own ruleset");
    const form = await detach(page.locator("#burthen-custom-ruleset"));
    await form.getByRole("button", { name: "Copy into this form" }).click();
    await quiet(page);
    await form.getByLabel("Name of the ruleset").fill("Sacks");
    await form.getByRole("button", { name: "Export" }).click();
    expect(await page.evaluate(() => table.client.downloads.at(-1).data)).toContain('"Sacks"');
  });
});
