import { expect, it } from "vitest";
import { describeInBrowser, openTable, quiet } from "../harness/browser.js";
import { answer, button, lastNotice, openLedger, openParty, press, pressFor, seat, showTab } from "./moves.js";

/** STR 12 with 13 Burthen, alone in the party. */
async function traveller(con, options) {
  const page = await openTable({ world: "empty", settings: { "burthen.ruleset": "onus" }, ...options });
  const stone = { name: "Stone", flags: { burthen: { burthen: 13 } } };
  await seat(page, ({ character, item }) => character({ name: "Hob", str: 12, con, speed: 30, items: [item(stone)] }));
  const state = () =>
    page.evaluate(() => {
      const hob = game.actors.getName("Hob");
      return [table.client.icons(hob)[0].name, table.model.probe.speed(hob)];
    });
  return { page, state, lastCard: () => page.locator(".burthen-card").last() };
}

const roll = (page, die) => page.evaluate((value) => table.client.dice.next(value), die);

const marchFor = async (page, hours) => {
  await page.evaluate(async (seconds) => {
    await table.gm.game.modules.get("burthen").api.setMarching(true);
    await table.gm.game.time.advance(seconds);
  }, hours * 3600);
  await quiet(page);
};

describeInBrowser("Fatigue", () => {
  it.each([13, 14])("follows the source's story on Foundry %i", async (core) => {
    const { page, state, lastCard } = await traveller(10, { core });
    const party = await openParty(page, "Travel");
    await press(party, "More");
    expect(await state()).toEqual(["Straining", 15]);
    await press(party, "Explore a turn");
    await showTab(party, "Members");
    expect(await party.innerText()).toContain("Collapses after 50 min of marching.");
    await showTab(party, "Travel");
    for (let turn = 1; turn < 6; turn++) await press(party, "Explore a turn");
    expect(await state()).toEqual(["Collapsed, Fatigue 2", 0]);
    expect(await lastCard().getByRole("button").allInnerTexts()).toEqual(["Ledger", "Undo the turn"]);

    await press(party, "Wait an hour");
    expect(await state()).toEqual(["Spent, Fatigue 2", 0]);
    expect(await lastCard().innerText()).not.toContain("Undo");
    await roll(page, 7);
    await press(lastCard(), "Roll WIL");
    expect(await state()).toEqual(["Straining, Fatigue 2", 15]);
    await press(party, "March an hour");
    await press(party, "March an hour");
    expect(await state()).toEqual(["Straining, Fatigue 4", 15]);

    await press(party, "Overnight rest");
    expect(await state()).toEqual(["Straining, Fatigue 1", 15]);
    expect(await button(party, "Halted").getAttribute("aria-pressed")).toBe("true");
    await pressFor(party, "Hob", "Long Rest");
    expect(await state()).toEqual(["Straining", 15]);
  });

  it("spirals from overloaded to collapse, and the GM can take it back or set it by hand", async () => {
    const { page, state, lastCard } = await traveller(13);
    const party = await openParty(page, "Travel");
    await press(party, "More");
    await press(party, "March an hour");
    expect(await state()).toEqual(["Straining, Fatigue 1", 15]);
    await press(party, "March an hour");
    expect(await state()).toEqual(["Collapsed, Fatigue 3", 0]);
    expect(await page.locator(".burthen-card").count()).toBe(2);

    await press(lastCard(), "Undo the march");
    expect(await state()).toEqual(["Straining, Fatigue 1", 15]);
    expect(await button(lastCard(), "Undone").isDisabled()).toBe(true);
    await pressFor(party, "Hob", "Set Fatigue…");
    await answer(page, { Fatigue: "0" }, "Save");
    expect(await state()).toEqual(["Overloaded", 20]);
  });

  it("lets a player roll the check from the ledger, and makes them wait an hour after a failure", async () => {
    const { page, state, lastCard } = await traveller(10, { user: "player" });
    await marchFor(page, 2);
    expect(await lastCard().getByRole("button").allInnerTexts()).toEqual(["Ledger", "Roll WIL"]);
    const ledger = await openLedger(page, "Hob");
    // Wisdom 10, made Hard.
    await roll(page, 8);
    await press(ledger, "Roll WIL");
    await press(ledger, "Roll WIL");
    expect([await state(), await lastNotice(page)]).toEqual([["Spent, Fatigue 2", 0], "Hob may try again in 60 min."]);
    await marchFor(page, 1);
    await roll(page, 7);
    await press(ledger, "Roll WIL");
    expect(await state()).toEqual(["Straining, Fatigue 2", 15]);
  });

  it("lets the GM rule a failure or a pass", async () => {
    const { page, state, lastCard } = await traveller(10);
    await marchFor(page, 2);
    await press(lastCard(), "Rule a failure");
    expect(await state()).toEqual(["Spent, Fatigue 2", 0]);
    await press(lastCard(), "Rule a pass");
    expect(await state()).toEqual(["Straining, Fatigue 2", 15]);
  });

  it("lets the GM replace damaged data, and keeps a copy of it", async () => {
    const { page, state } = await traveller(18);
    await page.evaluate(() => game.actors.getName("Hob").setFlag("burthen", "fatigue", "three").then(Boolean));
    await pressFor(await openParty(page), "Hob", "Set Fatigue…");
    await answer(page, { Fatigue: "1" }, "Save");
    expect(await state()).toEqual(["Overloaded, Fatigue 1", 20]);
    expect(await page.evaluate(() => game.actors.getName("Hob").getFlag("burthen", "damagedFatigue"))).toBe('"three"');
  });
});
