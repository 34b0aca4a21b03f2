import { expect, it } from "vitest";
import { describeInBrowser, openTable, quiet } from "../harness/browser.js";
import { openLedger, readToken, seat } from "./moves.js";

describeInBrowser("the game system's own rule", () => {
  it("lets a sword be dragged to the ground, and picked up from there", async () => {
    const settings = { "burthen.ruleset": "gameSystem", "ose.encumbranceOption": "itembased" };
    const page = await openTable({ system: "ose", world: "empty", settings });
    const name = await seat(page, ({ character, weapon, armour }) => {
      const worn = ["medium", "shield"].map((weightClass) => armour({ weightClass, equipped: true }));
      return character({
        coins: 250,
        items: [...worn, weapon({ equipped: true }), weapon({ use: "missile", equipped: true })],
      });
    });
    await openLedger(page, name);
    const ledger = page.locator(".burthen-ledger");
    const icons = async () => (await readToken(page, name)).icons;
    expect(await icons()).toEqual(["light"]);

    await ledger.locator('[aria-haspopup][aria-label*="Sword"]').dragTo(ledger.locator('[data-spot="ground"]'));
    await quiet(page);
    expect(await icons()).toEqual([]);
    await ledger.getByRole("button", { name: "Pick up Sword" }).click();
    await quiet(page);
    expect(await icons()).toEqual(["light"]);
  });
});
