import { expect, it } from "vitest";
import { describeInBrowser, openTable, quiet } from "../harness/browser.js";

describeInBrowser("Hire…", () => {
  it("hires a mule in three clicks, and three porters in one write", async () => {
    const page = await openTable({ settings: { "burthen.ruleset": "bez" } });
    await page.evaluate(() => new (game.settings.menus.get("burthen.party").type)().render(true).then(Boolean));
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    const listed = () => page.locator("#burthen-party [data-action=ledger]").allInnerTexts();
    await press("Hire…");
    await page.getByRole("radio", { name: "Mule" }).click();
    await press("Hire");
    await expect.poll(listed).toContain("Mule");

    await page.evaluate(() => {
      const create = Actor.implementation.createDocuments;
      globalThis.batches = [];
      Actor.implementation.createDocuments = function (data, ...rest) {
        batches.push(data.length);
        return create.call(this, data, ...rest);
      };
    });
    await press("Hire…");
    await page.getByLabel("How many").fill("3");
    await press("Hire");
    await expect.poll(listed).toEqual(expect.arrayContaining(["Porter", "Porter 2", "Porter 3"]));
    await quiet(page);
    expect(await page.evaluate(() => batches)).toEqual([3]);
  });
});
