import { expect, it } from "vitest";
import { describeInBrowser, openTable, quiet } from "../harness/browser.js";
import { button, ELF, openLedger, openParty } from "./moves.js";

const under = (ruleset) => openTable({ settings: { "burthen.ruleset": ruleset } });

async function edit(page, change) {
  await page.evaluate(`(${change})(game.actors.getName(${JSON.stringify(ELF)})).then(Boolean)`);
  await quiet(page);
}

const loseMail = (page) => edit(page, (elf) => elf.items.getName("Chainmail").delete());

describeInBrowser("an open window", () => {
  it("is left alone when hit points change, and drawn once when the load does", async () => {
    const page = await under("bez");
    await openLedger(page, ELF);
    await openParty(page);
    await page.evaluate(() => {
      window.drawn = [];
      Hooks.on("renderApplicationV2", ({ id }) => /^burthen-(\w+)/.test(id) && drawn.push(RegExp.$1));
    });
    await edit(page, (elf) => elf.update({ "system.hp.value": 1 }));
    expect(await page.evaluate(() => drawn)).toEqual([]);
    await edit(page, (elf) => elf.items.getName("Potion of Healing").delete());
    expect((await page.evaluate(() => drawn)).sort()).toEqual(["ledger", "party"]);
  });

  it("keeps a button that is being pressed, so the click is not lost", async () => {
    const page = await under("onus");
    const ledger = await openLedger(page, ELF);
    const summary = () => ledger.locator(".burthen-summary").innerText();
    await button(ledger, "Add a burden").hover();
    await page.mouse.down();
    await loseMail(page);
    expect(await summary()).toContain("Overloaded");
    await page.mouse.up();
    await quiet(page);
    expect(await page.locator("dialog.burthen").count()).toBe(1);
    expect(await summary()).toContain("Unburdened");
  });
});
