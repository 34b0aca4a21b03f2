import { expect, it } from "vitest";
import { describeInBrowser, openTable, quiet } from "../harness/browser.js";
import { answer, choose, ELF, openLedger, press, readToken, seat, section, tile } from "./moves.js";

const under = (ruleset, options) => openTable({ settings: { "burthen.ruleset": ruleset }, ...options });
const summary = (ledger) => ledger.locator(".burthen-summary").innerText();
const itemsOf = (page, name) =>
  page.evaluate((actor) => game.actors.getName(actor).items.map((item) => [item.name, item.system.quantity]), name);

describeInBrowser("the ledger", () => {
  it.each(["gm", "player"])("lets the %s set the backpack down and pick it up from its menu", async (user) => {
    const page = await under("onus", { user });
    const ledger = await openLedger(page, ELF);
    expect(await summary(ledger)).toMatch(/Overloaded\s+about 13¾ of 13 Burthen\s+Walks 30′ or runs 40′ in a round/);
    expect(await section(ledger, "Backpack").innerText()).toContain("6 of 5");
    await tile(ledger, "Backpack").click({ button: "right" });
    expect(await ledger.getByRole("menu").innerText()).toMatch(/^Set down\s+Unburdened\s+Give to…/);
    await ledger.getByRole("menuitem", { name: "Set down" }).click();
    await quiet(page);
    expect(await summary(ledger)).toMatch(
      /Unburdened.*10¾ of 13 Burthen.*Room for about 1¼ Burthen before Encumbered/s,
    );
    expect(await section(ledger, "On the ground").innerText()).toMatch(/Backpack.*Rope/s);
    expect(await readToken(page, ELF)).toEqual({ icons: [], speed: "120′ (40′)", ac: "2 [17]" });
    await choose(ledger, "Backpack", "Pick up");
    expect(await readToken(page, ELF)).toEqual({ icons: ["overloaded"], speed: "90′ (30′)", ac: "5 [14]" });
  });

  it("shows an observer everything as it changes, with nothing to drag or to do", async () => {
    const page = await under("bez", { user: "observer" });
    const ledger = await openLedger(page, ELF);
    expect(await ledger.innerText()).toMatch(/Heavy load.*Always loses initiative.*Worn and in hand.*Chainmail/s);
    expect(await ledger.locator(".window-content :is(button:not([role=tab]), [draggable=true])").count()).toBe(0);
    await tile(ledger, "Chainmail").click();
    expect(await ledger.getByRole("menu").innerText()).toBe("Open its sheet");
    await page.evaluate(
      (name) => table.gm.game.actors.getName(name).items.getName("Chainmail").delete().then(Boolean),
      ELF,
    );
    await quiet(page);
    expect(await summary(ledger), "while the menu is open").toContain("Heavy load");
    await ledger.locator(".burthen-summary").click();
    await expect.poll(() => summary(ledger)).toMatch(/Light load.*610 of 1,320 cn/s);
    expect(await ledger.getByRole("menu").count()).toBe(0);
  });

  it("lightens to a speed that the player names, and puts the coins back in their purse", async () => {
    const page = await under("bez", { system: "dnd5e", world: "empty", user: "player" });
    const name = await seat(page, ({ character, armour }) => {
      const hero = character({ speed: 30, coins: 200, items: [armour({ weightClass: "heavy", cn: 540 })] });
      hero.system.currency.cp = 500;
      return hero;
    });
    const copper = () => page.evaluate(() => game.actors.contents[0].system.currency.cp);
    const ledger = await openLedger(page, name);
    await press(ledger, "Lighten…");
    const lighten = page.locator(".burthen-lighten");
    expect(await section(lighten, "Treasure first").innerText()).toMatch(/40 Copper pieces.*Heavy load · 1,200 cn/s);
    expect(await section(lighten, "Gear first").innerText()).toMatch(/Plate Armor\s+in use/);
    await lighten.getByLabel("How far").selectOption({ label: "To move at 22.5′: Light load" });
    await quiet(page);
    await press(lighten, "Set down, treasure first");
    expect([await summary(ledger), await copper()]).toEqual([
      expect.stringMatching(/Light load.*800 of 1,200 cn/s),
      60,
    ]);
    await choose(section(ledger, "On the ground"), "Copper pieces", "Pick up");
    expect([await copper(), (await itemsOf(page, name)).length]).toEqual([500, 2]);
  });

  it("sets down part of a stack, asks again after a bad number, and joins the stack up again", async () => {
    const page = await under("bez", { system: "dnd5e", world: "empty" });
    const name = await seat(page, ({ character, item }) =>
      character({ items: [item({ name: "Bead", cn: 1, quantity: 3000 })] }),
    );
    const ledger = await openLedger(page, name);
    await choose(ledger, "Bead", "Move part…");
    await answer(page, { "How many, of 3,000?": "lots" }, "Move");
    expect(await page.getByRole("alert").innerText()).toContain("“lots” is not a whole number from 1 to 3,000.");
    await answer(page, { "How many, of 3,000?": " 2,600 " }, "Move");
    expect(await summary(ledger)).toContain("400 of 1,200 cn");
    expect((await itemsOf(page, name)).slice(1)).toEqual([
      ["Bead", 400],
      ["Bead", 2600],
    ]);
    await choose(section(ledger, "On the ground"), "Bead", "Pick up");
    expect((await itemsOf(page, name)).slice(1)).toEqual([["Bead", 3000]]);
  });

  it("is worked by the keyboard alone, with the focus where the work is", async () => {
    const page = await under("onus", { world: "empty", user: "player" });
    const name = await seat(page, ({ character, container, item, weapon }) =>
      character({ str: 10, coins: 300, items: [container(), weapon(), item({ name: "Rations", quantity: 14 })] }),
    );
    const ledger = await openLedger(page, name);
    async function keys(...presses) {
      for (const key of presses) {
        await page.keyboard.press(key);
        await quiet(page);
      }
      return page.locator(":focus-visible").evaluate((one) => one.ariaLabel ?? one.textContent.trim());
    }
    expect([await keys("Tab"), await keys("Tab", "Tab", "Tab", "Tab")]).toEqual(["Kit", "Pack the backpack"]);
    expect([await keys("Enter", "Tab", "Tab"), await summary(ledger)]).toEqual([
      "Lighten…",
      expect.stringContaining("12 of 10 Burthen"),
    ]);
    expect([await keys("Enter", "Enter"), await summary(ledger)]).toEqual([
      "Lighten…",
      expect.stringMatching(/Encumbered\s+10 of 10 Burthen/),
    ]);
    expect(await keys("Tab", "Tab", "Tab")).toMatch(/^Sword/);
    expect(await keys("Enter", "Escape")).toMatch(/^Sword/);
    expect(await keys("ArrowRight", "ArrowLeft", "Space", "ArrowUp", "ArrowUp")).toMatch(/^Keep/);
    expect(await keys("Home", "Enter")).toMatch(/^Sword/);
    expect(await section(ledger, "On the ground").innerText()).toContain("Sword");
    await ledger.getByRole("tab", { name: "Kit" }).focus();
    expect(await keys("ArrowRight")).toBe("List");
    expect(await ledger.locator("thead").innerText()).toMatch(/Item\s+Reason\s+Burthen/);
  });

  it("adds a burden with a name of its own, which cannot be set down, and asks before removing it", async () => {
    const page = await under("onus", { world: "empty", user: "player" });
    const ledger = await openLedger(page, await seat(page, ({ character }) => character()));
    await press(ledger, "Add a burden");
    await answer(page, { Kind: { label: "Serious Wound" }, Name: "Broken ribs" }, "Add");
    await tile(ledger, "Broken ribs").click();
    expect(await ledger.getByRole("menuitem").allInnerTexts()).toEqual(["Remove", "Open its sheet"]);
    await page.keyboard.press("Escape");
    for (const [reply, load] of [
      ["Cancel", "1 of 10 Burthen"],
      ["Remove", "0 of 10 Burthen"],
    ]) {
      await choose(ledger, "Broken ribs", "Remove");
      await press(page.locator("dialog.burthen"), reply);
      expect(await ledger.locator(".burthen-headline").innerText()).toContain(load);
    }
  });

  it("is opened from a load bar whose labels can be read, and do not overlap", async () => {
    const page = await under("onus");
    await page.evaluate((name) => void game.actors.getName(name).sheet.render(true), ELF);
    await quiet(page);
    await page.locator(".window-app").getByText("Inventory").click();
    const labels = await page.locator(".burthen-sheet-bar .burthen-mark > span").evaluateAll((all) =>
      all.map((label) => {
        const { left, right } = label.getBoundingClientRect();
        return { text: label.textContent, size: getComputedStyle(label).fontSize, left, right };
      }),
    );
    expect(labels).toMatchObject([
      { text: "12", size: "13px" },
      { text: "13", size: "13px" },
      { text: "14", size: "13px" },
    ]);
    expect(labels[0].right).toBeLessThan(labels[1].left);
    expect(labels[1].right).toBeLessThan(labels[2].left);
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
