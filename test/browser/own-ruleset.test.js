import { expect, it } from "vitest";
import { describeInBrowser, openTable, quiet } from "../harness/browser.js";
import { press, readToken, seat } from "./moves.js";

describeInBrowser("Your own ruleset", () => {
  it("goes by Constitution by the manual's steps", async () => {
    const page = await openTable({ system: "ose", world: "empty", settings: { "burthen.ruleset": "onus" } });
    const items = ({ item }) => [item({ name: "Sword", cn: 60, quantity: 8 })];
    const name = await seat(page, (build) => build.character({ str: 18, con: 7, coins: 101, items: items(build) }));
    await page.evaluate(() => game.settings.sheet.render(true));
    await press(page, "Your own ruleset");
    const form = page.locator("#burthen-custom-ruleset");
    const field = (label) => form.getByLabel(label, { exact: true });
    const then = (done) => done.then(() => quiet(page));

    await then(field("Start from").selectOption({ label: "Item slots" }));
    await press(form, "Copy into this form");
    await then(field("What a character can carry").selectOption({ label: "Constitution is the capacity" }));
    await then(field("Use its modifier").check());
    await field("Plus").pressSequentially("10");
    await field("But at least").clear();

    await press(form, "Tiers");
    await press(form, "Remove tier 2");
    expect(await form.getByRole("group", { name }).innerText()).toContain("Immobile · 10 of 9 slots");

    await press(form, "Save and play");
    expect(await readToken(page, name)).toMatchObject({ icons: ["immobile"] });
  });
});
