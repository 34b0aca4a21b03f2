import { expect, it } from "vitest";
import { describeInBrowser, openTable, quiet } from "../harness/browser.js";
import { itemSlots } from "../harness/own-ruleset.js";
import { press, readToken, seat } from "./moves.js";

describeInBrowser("Your own ruleset", () => {
  it("becomes the manual's item slots by the manual's steps", async () => {
    const page = await openTable({ system: "ose", world: "empty", settings: { "burthen.ruleset": "onus" } });
    const items = ({ item }) => [item({ name: "Trinket", quantity: 9 })];
    const name = await seat(page, (build) => build.character({ str: 7, coins: 101, items: items(build) }));
    await page.evaluate(() => game.settings.sheet.render(true));
    await press(page, "Your own ruleset");
    const form = page.locator("#burthen-custom-ruleset");
    const field = (label) => form.getByLabel(label, { exact: true });
    const then = (done) => done.then(() => quiet(page));

    await then(field("Start from").selectOption({ label: "BEz, three bands" }));
    await press(form, "Copy into this form");
    await field("Name of the ruleset").fill("Item slots");
    await field("Name for several").fill("slots");
    await field("Name for one").fill("slot");
    await field("Weight of one (cn)").clear();
    await field("Weight of one (cn)").pressSequentially("100");
    for (const box of await form.getByRole("checkbox").all()) await then(box.check());
    await then(field("What a character can carry").selectOption({ label: "Strength is the capacity" }));
    await field("Strength counts as at least").fill("10");

    await press(form, "Tiers");
    await press(form, "Remove tier 2");
    await field("Tier 1, Limit").fill("1");
    await field("Tier 2, Name").fill("Overburdened");
    await field("Tier 2, Limit").fill("2");

    await press(form, "Costs");
    await press(form, "Take Scroll out of this row");
    await field("Cost row 1, Pieces").fill("100");
    await press(form, "Remove row 2");
    await then(field("Everything else, By weight").uncheck());
    await then(field("Everything else, Cost").fill("1"));
    expect(await form.getByRole("group", { name }).innerText()).toContain("Overburdened · 11 of 10 slots");

    await press(form, "Export");
    expect(JSON.parse(await page.evaluate(() => table.client.downloads.at(-1).data))).toEqual(itemSlots());
    await press(form, "Save and play");
    expect(await readToken(page, name)).toMatchObject({ icons: ["heavy"], speed: expect.stringContaining("20") });
  });
});
