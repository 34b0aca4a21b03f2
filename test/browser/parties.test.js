import { expect, it } from "vitest";
import { describeInBrowser, openTable, quiet } from "../harness/browser.js";

describeInBrowser("two parties", () => {
  it("changes from one group of four to the other with one drop-down list", async () => {
    const page = await openTable({ settings: { "burthen.ruleset": "bez" } });
    await page.evaluate(async () => {
      const [{ members }] = game.modules.get("burthen").api.parties();
      const copies = members.map((actor, index) => ({ ...actor.toObject(), name: `Guest ${index + 1}` }));
      await game.modules.get("burthen").api.formParty("Tuesday", await Actor.createDocuments(copies));
      await new (game.settings.menus.get("burthen.party").type)().render(true);
    });
    await quiet(page);
    const listed = () => page.locator("#burthen-party [data-action=ledger]").allInnerTexts();
    expect(await listed()).toEqual(Array(4).fill(expect.not.stringContaining("Guest")));
    await page.getByRole("combobox", { name: "Party", exact: true }).selectOption("Tuesday");
    await quiet(page);
    expect(await listed()).toEqual(["Guest 1", "Guest 2", "Guest 3", "Guest 4"]);
    await page.getByRole("checkbox", { name: "Guest 2 is away" }).click();
    await quiet(page);
    expect(await page.locator(".burthen-member", { hasText: "Guest 2" }).innerText()).toContain("Away");
  });
});
