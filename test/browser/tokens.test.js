import { expect, it } from "vitest";
import { describeInBrowser, openTable, quiet, token } from "../harness/browser.js";
import { choose, ELF, openLedger, openParty, press, readToken, seat, showTab, tile } from "./moves.js";

describeInBrowser("a token", () => {
  it("has the ledger, the backpack and Staggered on its owner's HUD", async () => {
    const page = await openTable({ user: "player", settings: { "burthen.ruleset": "onus" } });
    await press(token(page, ELF), "HUD");
    const hud = page.locator("#token-hud");
    await press(hud, "Set down Backpack");
    expect((await readToken(page, ELF)).icons).toEqual([]);
    await press(hud, "Pick up Backpack");
    await press(hud, "Assign Status Effects");
    await hud.getByAltText("Staggered").click();
    await quiet(page);
    expect((await readToken(page, ELF)).icons.sort()).toEqual(["staggered", "straining"]);
    await press(hud, "Open the ledger");
    await choose(page.locator(".burthen-ledger"), "Staggered", "Remove");
    expect((await readToken(page, ELF)).icons).toEqual(["overloaded"]);
  });

  it("shows its penalty in the tracker, and a change as waiting for the next round", async () => {
    const page = await openTable({ settings: { "burthen.ruleset": "bez" } });
    await press(page, "Start a combat");
    await press(page, "Roll");
    const tag = () => page.locator(".combatant").filter({ hasText: ELF }).locator(".burthen-tag").innerText();
    expect(await tag()).toBe("acts last");
    await page.evaluate((name) => table.client.api.setDown(game.actors.getName(name).items.getName("Backpack")), ELF);
    await quiet(page);
    expect(await tag()).toBe("acts last; next round −5");
    await press(page, "Next round");
    expect(await tag()).toBe("−5");
  });
});

describeInBrowser("a name", () => {
  it.each(["<img src=x onerror=alert(1)>", "[[/r 1d6]]", "@UUID[Actor.x]{a}"])(
    "such as %s stays text",
    async (name) => {
      const page = await openTable({ world: "empty", settings: { "burthen.ruleset": "onus" } });
      await seat(page, ({ character, container, item }) =>
        character({ name, str: 12, items: [container(), item({ name, quantity: 11, cn: 100, containerId: "gone" })] }),
      );
      const party = await openParty(page);
      await showTab(party, "Travel");
      await press(party, "More");
      await press(party, "March an hour");
      await showTab(party, "Members");
      const ledger = await openLedger(page, name);
      await tile(ledger, name).hover();
      expect(await page.locator("#tooltip").innerText()).toContain(`${name} × 11`);
      await choose(ledger, name, "Move part…");

      for (const shown of [
        party,
        ledger.locator(".window-content"),
        page.locator(".burthen-card"),
        page.locator("dialog.burthen"),
      ]) {
        expect(await shown.innerText()).toContain(name);
      }
      expect(await page.locator("img[src=x], .inline-roll, .content-link").count()).toBe(0);
      expect(await page.evaluate(() => game.actors.contents[0].effects.contents[0].description)).not.toContain(name);
    },
  );
});
