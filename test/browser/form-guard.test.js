import { expect, it } from "vitest";
import { describeInBrowser, openTable, quiet } from "../harness/browser.js";

describeInBrowser("a penalised input", () => {
  it("carries the value in force on its corner, and saves what a player types", async () => {
    const page = await openTable({ system: "ose", world: "empty", settings: { "burthen.ruleset": "onus" } });
    await page.evaluate(async () => {
      const { build } = table.model;
      const anvil = build.item({ flags: { burthen: { burthen: 20 } } });
      window.smith = await Actor.create(build.character({ items: [anvil] }));
      await table.quiet();
      smith.sheet.render(true);
    });
    await page.locator('nav [data-tab="attributes"]').click();
    const input = page.locator('[name="system.saves.death.value"]');
    const marker = page.locator('[name="system.saves.death.value"] + .burthen-in-force');

    await input.fill("10");
    await input.press("Tab");
    await quiet(page);
    expect([await input.inputValue(), await marker.textContent()]).toEqual(["10", "13"]);
    expect(await page.evaluate(() => smith.toObject().system.saves.death.value)).toBe(10);

    const [box, corner] = [await input.boundingBox(), await marker.boundingBox()];
    expect(Math.abs(corner.x + corner.width - (box.x + box.width))).toBeLessThan(4);
    expect([corner.y < box.y, corner.y + corner.height > box.y]).toEqual([true, true]);
  });
});
