import { expect, it } from "vitest";
import { describeInBrowser, openTable, quiet } from "../harness/browser.js";
import { ELF, openLedger, press, section, tile } from "./moves.js";

const onFourteen = () => openTable({ core: 14, settings: { "burthen.ruleset": "onus" } });

/** Moves a window into a browser window of its own, and gives it there. */
async function detach(window) {
  const popup = window.page().waitForEvent("popup");
  await window.evaluate(({ id }) => foundry.applications.instances.get(id).detachWindow().then(Boolean));
  return (await popup).locator("form.burthen").first();
}

describeInBrowser("a long window on a small screen", () => {
  it("can be made shorter by its handle, and stays so when it is drawn again", async () => {
    const page = await openTable({ viewport: { width: 1366, height: 768 }, settings: { "burthen.ruleset": "onus" } });
    const ledger = await openLedger(page, ELF);
    const { x, y, width, height } = await ledger.boundingBox();
    await page.mouse.move(x + width - 4, y + height - 4);
    await page.mouse.down();
    await page.mouse.move(x + width - 4, y + height - 154);
    await page.mouse.up();
    expect((await ledger.boundingBox()).height).toBeCloseTo(height - 150, -1);
    await ledger.getByRole("tab", { name: "List" }).click();
    await quiet(page);
    expect((await ledger.boundingBox()).height).toBeCloseTo(height - 150, -1);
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

  it("has Give to… and its dialogs beside it, and gets the focus back from them", async () => {
    const page = await onFourteen();
    const ledger = await detach(await openLedger(page, ELF));
    const popup = ledger.page();
    await tile(ledger, "Chainmail").click();
    await ledger.locator("[data-does=give]").click();
    await popup.locator(".burthen-give :focus").waitFor();
    await popup.keyboard.press("Escape");
    await tile(ledger, "Chainmail").and(popup.locator(":focus")).waitFor();
    await ledger.locator("[data-action=addBurden]").click();
    await popup.locator("dialog.burthen [data-action=close]").click();
    await ledger.locator("[data-action=addBurden]:focus").waitFor();
    expect(await page.locator(".application.burthen").count()).toBe(0);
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
