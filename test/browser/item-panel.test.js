import { expect, it } from "vitest";
import { describeInBrowser, openTable, quiet } from "../harness/browser.js";

const ONUS = { world: "empty", settings: { "burthen.ruleset": "onus" } };

async function openTorches(page) {
  await page.evaluate(async () => {
    const { build } = table.model;
    const actor = await Actor.create(build.character({ items: [build.item({ name: "Torch", quantity: 6 })] }));
    window.torch = actor.items.getName("Torch");
    await torch.sheet.render(...(game.system.id === "dnd5e" ? [{ force: true, mode: 2 }] : [true]));
  });
  await quiet(page);
  await page.evaluate(() => table.server.writes.splice(0));
  return page.getByRole("group", { name: "Encumbrance" });
}

const itemWrites = (page) =>
  page.evaluate(() => table.server.writes.filter(({ documentName }) => documentName === "Item").length);

describeInBrowser("the panel on an item's sheet", () => {
  it.each([
    ["ose", 13],
    ["dnd5e", 14],
  ])("works from the keyboard in %s, without saving the host's form", async (system, core) => {
    const page = await openTable({ ...ONUS, system, core });
    const panel = await openTorches(page);
    const amount = panel.getByLabel("Burthen each");
    const focused = () => amount.evaluate((field) => field === document.activeElement);

    await amount.fill("1 1/2");
    await amount.press("Enter");
    await quiet(page);
    expect([await amount.inputValue(), await focused(), await itemWrites(page)]).toEqual(["1½", true, 1]);

    await amount.fill("a lot");
    await amount.press("Enter");
    await page.getByText("“a lot” is not an amount").waitFor();
    expect([await amount.inputValue(), await itemWrites(page)]).toEqual(["1½", 1]);

    await amount.fill("");
    await amount.press("Shift+Tab");
    await quiet(page);
    expect(await page.evaluate(() => [torch.flags, document.activeElement.dataset.override])).toEqual([{}, "kind"]);
  });

  it("keeps half-typed text, unsaved, when somebody else's edit redraws the sheet", async () => {
    const page = await openTable({ ...ONUS, system: "ose" });
    const amount = (await openTorches(page)).getByLabel("Burthen each");
    await amount.pressSequentially("1/");
    const redraw = async (cost) => {
      await page.evaluate((cost) => torch.update({ "system.cost": cost }), cost);
      await quiet(page);
    };
    await redraw(2);
    await page.keyboard.type("3");
    await redraw(3);
    await page.keyboard.press("Enter");
    await quiet(page);
    expect(await page.evaluate(() => [torch.flags.burthen, table.client.notifications])).toEqual([
      { burthen: "1/3" },
      [],
    ]);
  });
});
