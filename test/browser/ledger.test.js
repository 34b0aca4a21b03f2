import { expect, it } from "vitest";
import { describeInBrowser, openTable, quiet } from "../harness/browser.js";
import { answer, button, ELF, openLedger, press, readToken, seat } from "./moves.js";

const under = (ruleset, options) => openTable({ settings: { "burthen.ruleset": ruleset }, ...options });
const summary = (ledger) => ledger.locator(".burthen-summary").innerText();
const itemsOf = (page, name) =>
  page.evaluate((actor) => game.actors.getName(actor).items.map((item) => [item.name, item.system.quantity]), name);

describeInBrowser("the ledger", () => {
  it.each(["gm", "player"])("lets the %s set the backpack down and pick it up, and says where it is", async (user) => {
    const page = await under("onus", { user });
    const ledger = await openLedger(page, ELF);
    expect(await summary(ledger)).toMatch(/Overloaded.*Walks 90′ \(30′\) · Runs 40′.*13 7\/12 Burthen/s);
    expect(await ledger.innerText()).toContain("Backpack: 6 of 5");
    await press(ledger, "Set down Backpack");
    expect(await summary(ledger)).toMatch(/Unburdened.*10 7\/12 Burthen.*Room for 1 5\/12 Burthen before Encumbered/s);
    expect(await ledger.innerText()).toContain("Set down at The road");
    expect(await readToken(page, ELF)).toEqual({ icons: [], speed: "120′ (40′)", ac: "2 [17]" });
    // The focus has stayed on the same button, which now does the opposite.
    await page.keyboard.press("Enter");
    await quiet(page);
    expect(await readToken(page, ELF)).toEqual({ icons: ["overloaded"], speed: "90′ (30′)", ac: "5 [14]" });
  });

  it("shows an observer everything as it changes, and nothing to press but names", async () => {
    const page = await under("bez", { user: "observer" });
    const ledger = await openLedger(page, ELF);
    expect(await ledger.innerText()).toMatch(/Heavy load.*Always loses initiative.*Drop /s);
    expect(await ledger.locator(".window-content button:not(.burthen-link)").count()).toBe(0);
    await page.evaluate(
      (name) => table.gm.game.actors.getName(name).items.getName("Chainmail").delete().then(Boolean),
      ELF,
    );
    await quiet(page);
    expect(await summary(ledger)).toMatch(/Light load.*610 cn/s);
  });

  it("names the least to drop, drops it on a click, and puts the coins back in their purse", async () => {
    const page = await under("bez", { system: "dnd5e", world: "empty", user: "player" });
    const name = await seat(page, ({ character, armour }) => {
      const hero = character({ speed: 30, coins: 200, items: [armour({ weightClass: "heavy", cn: 540 })] });
      hero.system.currency.cp = 500;
      return hero;
    });
    const copper = () => page.evaluate(() => game.actors.contents[0].system.currency.cp);
    const ledger = await openLedger(page, name);
    expect(await ledger.innerText()).toContain("Drop 40 Copper pieces to move at 15′.");
    await press(ledger, "Lighten");
    expect([await summary(ledger), await copper()]).toEqual([expect.stringMatching(/Heavy load.*1,200 cn/s), 460]);
    await press(ledger, "Pick up Copper pieces");
    expect([await copper(), (await itemsOf(page, name)).length]).toEqual([500, 2]);
  });

  it("sets down part of a stack, asks again after a bad number, and joins the stack up again", async () => {
    const page = await under("bez", { system: "dnd5e", world: "empty" });
    const name = await seat(page, ({ character, item }) =>
      character({ items: [item({ name: "Bead", cn: 1, quantity: 3000 })] }),
    );
    const ledger = await openLedger(page, name);
    await press(ledger, "Set down part of Bead");
    await answer(page, { "How many, of 3,000?": "lots" }, "Set down");
    expect(await page.getByRole("alert").innerText()).toBe("“lots” is not a whole number from 1 to 3,000.");
    await answer(page, { "How many, of 3,000?": " 2,600 " }, "Set down");
    expect(await summary(ledger)).toContain("400 cn");
    expect((await itemsOf(page, name)).slice(1)).toEqual([
      ["Bead", 400],
      ["Bead", 2600],
    ]);
    await press(ledger, "Pick up Bead");
    expect((await itemsOf(page, name)).slice(1)).toEqual([["Bead", 3000]]);
  });

  it.each(["ose", "dnd5e", "fantastic-depths", "basicfantasyrpg"])("packs the backpack on %s", async (system) => {
    const page = await under("onus", { system, world: "empty", user: "player" });
    const name = await seat(page, ({ character, container, item, weapon }) =>
      character({ items: [container(), weapon(), item({ name: "Rations", quantity: 14 })] }),
    );
    const ledger = await openLedger(page, name);
    expect(await ledger.innerText()).toContain("Put 10 days of Rations in the backpack to save 5 Burthen.");
    await press(ledger, "Pack the backpack");
    expect(await ledger.innerText()).toMatch(/Unburdened.*6 Burthen.*Backpack: 5 of 5/s);
    expect(await button(ledger, "Pack the backpack").count()).toBe(0);
    await press(ledger, "Take Rations out of the backpack");
    expect(await summary(ledger)).toContain("11 Burthen");
  });

  it("adds and removes a burden with a name of its own, which cannot be set down", async () => {
    const page = await under("onus", { world: "empty", user: "player" });
    const ledger = await openLedger(page, await seat(page, ({ character }) => character()));
    await press(ledger, "Add a burden");
    await answer(page, { Kind: { label: "Serious Wound" }, Name: "Broken ribs" }, "Add");
    expect(await ledger.locator("tbody").innerText()).toMatch(/Broken ribs\s+Serious Wound\s+1/);
    expect(await button(ledger, "Set down Broken ribs").count()).toBe(0);
    await press(ledger, "Remove Broken ribs");
    expect(await summary(ledger)).toContain("0 Burthen");
  });

  it("says that the game system's own encumbrance has the speed, and lets the GM switch it off", async () => {
    const settings = { "burthen.ruleset": "bez", "dnd5e.encumbrance": "variant" };
    const page = await openTable({ system: "dnd5e", settings });
    expect((await readToken(page, ELF)).icons).toContain("light");
    const ledger = await openLedger(page, ELF);
    expect(await ledger.innerText()).toContain("Burthen leaves speed to it");
    await press(ledger, "Switch it off");
    expect(await ledger.innerText()).not.toContain("Burthen leaves speed to it");
    expect(await readToken(page, ELF)).toMatchObject({ icons: ["light"], speed: "22.5 ft" });
  });
});
