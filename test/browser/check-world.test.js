import { expect, it } from "vitest";
import { describeInBrowser, openTable } from "../harness/browser.js";

describeInBrowser("Check this world", () => {
  it("passes on the sample party, and copies a report with Foundry's answers", async () => {
    const page = await openTable({ system: "ose", settings: { "burthen.ruleset": "onus" } });
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate(() => void new (game.settings.menus.get("burthen.checkWorld").type)().render({ force: true }));
    await page.getByRole("button", { name: "Run the check" }).click();
    await page.getByText("Everything passed.").waitFor();
    await page.getByRole("button", { name: "Copy the report" }).click();
    await page.getByText("The report is on the clipboard.").waitFor();
    const report = await page.evaluate(() => navigator.clipboard.readText());
    expect(report).toContain("- [Passed] Heavy armour: The icon shows.");
    expect(report).toContain("- Does a new round sort the turns? No.");
  });
});
