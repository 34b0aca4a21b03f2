import { expect, it } from "vitest";
import { describeInBrowser, openTable, quiet } from "../harness/browser.js";
import { choose, ELF, openLedger, press, seat } from "./moves.js";

const under = (options) => openTable({ settings: { "burthen.ruleset": "bez" }, ...options });

describeInBrowser("giving", () => {
  it.each(["gm", "player"])("lets the %s load a friend, with both speeds before and after", async (user) => {
    const page = await under({ user });
    const giver = await seat(page, (build) => build.character({ name: "Hoarder", coins: 900 }));
    await page.evaluate(async (name) => {
      const { game } = table.gm;
      await game.settings.set("burthen", "party", { added: [game.actors.getName(name).uuid] });
    }, giver);
    await choose(await openLedger(page, giver), "GP", "Give to…");
    const window = page.locator(".burthen-give");
    const row = (name) => window.locator("tr", { hasText: name }).innerText();
    await window.getByRole("textbox").fill("901");
    await quiet(page);
    expect(await window.innerText()).toContain("“901” is not a whole number from 1 to 900.");
    await window.getByRole("textbox").fill("500");
    await quiet(page);
    expect(await row(giver)).toMatch(/60′ \(20′\)\s+120′ \(40′\)/);
    expect(await row(ELF)).toMatch(/60′ \(20′\)\s+0′/);
    if (process.env.SHOT) await page.screenshot({ path: `${process.env.SHOT}-${user}.png` });
    await press(window, `Give to ${ELF}`);
    expect(await window.count()).toBe(0);
    expect(await page.locator(".burthen-card").allInnerTexts()).toContainEqual(
      expect.stringContaining(`Hoarder gave 500 GP to ${ELF}.`),
    );
  });
});

describeInBrowser("a pack that is set down", () => {
  it("lies in its owner's scene, not the GM's secret one, and is picked up from elsewhere after a question", async () => {
    const page = await under({ user: "gm" });
    await page.evaluate(async () => void (await Scene.create({ name: "The traitor's lair" })).view());
    const ledger = await openLedger(page, ELF);
    await ledger.getByRole("tab", { name: "List" }).click();
    await choose(ledger, "Backpack", "Set down");
    expect(await ledger.innerText()).toContain("Set down at The road");

    await page.evaluate(async (name) => {
      const road = game.scenes.getName("The road");
      const token = road.tokens.find(({ actor }) => actor.name === name);
      await Scene.create({ name: "The road", tokens: [token.toObject()] });
      await token.delete();
    }, ELF);
    for (const [answer, isDown] of [
      ["Cancel", true],
      ["Pick it up", false],
    ]) {
      await choose(ledger, "Backpack", "Pick up");
      expect(await page.locator("dialog").innerText()).toContain("Backpack was set down in The road");
      await press(page.locator("dialog"), answer);
      expect((await ledger.innerText()).includes("Set down at")).toBe(isDown);
    }
  });
});
