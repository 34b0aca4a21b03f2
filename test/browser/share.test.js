import { expect, it } from "vitest";
import { describeInBrowser, openTable, quiet } from "../harness/browser.js";
import { openParty, press } from "./moves.js";

const HOSTILE = "<img src=x onerror=alert(1)> [[/r 1d6]]";

/** Three members of STR 10 who each carry 100 cn of gear, and the window opened from the party's. */
async function openShare({ system = "ose", ruleset = "bez", ...options } = {}) {
  const page = await openTable({ system, world: "empty", settings: { "burthen.ruleset": ruleset }, ...options });
  await page.evaluate(async () => {
    const { character, item } = table.model.build;
    for (const name of ["Ash", "Birch", "Cedar"]) {
      await Actor.create(character({ name, coins: name === "Ash" ? 30 : 0, items: [item({ cn: 100 })] }));
    }
  });
  await press(await openParty(page), "Share the load");
  const share = page.locator("#burthen-share");
  const then = (done) => done.then(() => quiet(page));
  return {
    page,
    share,
    type: (label, text) => then(share.getByLabel(label).fill(text)),
    choose: (label, option) => then(share.getByLabel(label, { exact: true }).selectOption({ label: option })),
    tick: (box) => then(box.click()),
    row: async (name) =>
      (await share.getByRole("row", { name: new RegExp(`^${name}`) }).innerText()).replace(/\s+/g, " "),
    loads: () =>
      page.evaluate(() =>
        ["Ash", "Birch", "Cedar"].map((name) => game.modules.get("burthen").api.assess(game.actors.getName(name)).load),
      ),
  };
}

const things = (page, name) => page.evaluate((name) => game.actors.getName(name).items.map((item) => item.name), name);

describeInBrowser("Share the load", () => {
  it.each([
    ["ose", 13, "60′ (20′)"],
    ["dnd5e", 14, "20′"],
  ])("hands out 3,000 typed coins for the fastest pace on %s", async (system, core, speed) => {
    const { page, share, row, loads } = await openShare({ system, core });
    expect(await share.getByRole("button", { name: "Nothing to move" }).isDisabled()).toBe(true);
    await share.getByLabel("Gold pieces").pressSequentially("3,000");
    await quiet(page);
    expect(await share.getByRole("status").innerText()).toContain(`to ${speed}.`);
    expect(await share.innerText()).toContain(
      "With 6 porters of STR 10 or 1 mule (3,000 cn), the party could carry everything",
    );
    expect(await row("Birch")).toContain(`Unburdened 100 cn ${speed} Heavy load 1,200 cn 1,100 Gold pieces`);
    expect(await loads()).toEqual([130, 100, 100]);

    await share.getByRole("button", { name: "Share it out" }).dblclick();
    await quiet(page);
    expect([await loads(), await share.count()]).toEqual([[930, 1200, 1200], 0]);
  });

  it("makes equal shares of the hoard alone, unless the GM pools the purses or passes somebody over", async () => {
    const { share, type, choose, tick, row, loads } = await openShare();
    await type("Gold pieces", "600");
    await choose("Share for", "Equal shares");
    expect(await row("Ash")).toContain("200 Gold pieces");
    await tick(share.getByRole("row", { name: /^Cedar/ }).getByLabel("Has a share"));
    await tick(share.getByLabel("Move the members’ own things too"));
    await press(share, "Share it out");
    expect(await loads()).toEqual([415, 415, 100]);
  });

  it("leaves the copper behind to keep the pace that the GM asks for", async () => {
    const { share, type, choose, loads } = await openShare();
    await type("Copper pieces", "5 000");
    await type("Gold pieces", "800");
    expect(await share.innerText()).toContain("Stays behind: 2,530 Copper pieces.");
    await choose("How much to take", "Take only what allows 120′ (40′)");
    expect(await share.innerText()).toContain("Stays behind: 4,930 Copper pieces.");
    await press(share, "Share it out");
    expect(await loads()).toEqual([400, 400, 400]);
  });

  it("empties a loot pile of its treasure, and of its gear when asked, and shows names as text", async () => {
    const { page, share, choose, tick, loads } = await openShare();
    await page.evaluate((name) => {
      const { character, item } = table.model.build;
      const items = [item({ name, cn: 40 }), item({ name: "Curse" })];
      return Actor.create(
        character({ name: "Chest", coins: 500, items, flags: { "item-piles": { data: { enabled: true } } } }),
      );
    }, HOSTILE);
    await quiet(page);
    await choose("Hoard", "Chest");
    expect(await share.innerText()).toContain(`Stays with Chest, since it is not for sharing: ${HOSTILE} and Curse.`);
    await tick(share.getByLabel("Move spare gear as well as treasure"));
    expect([await share.locator("li").allInnerTexts(), await share.locator("img").count()]).toEqual([
      expect.arrayContaining([HOSTILE]),
      0,
    ]);
    await press(share, "Share it out");
    expect([(await loads()).reduce((all, cn) => all + cn), await things(page, "Chest")]).toEqual([870, ["Curse"]]);
  });

  it("divides what one member is holding between them all", async () => {
    const { share, choose, loads } = await openShare();
    await choose("Hoard", "Ash");
    await choose("Share for", "Equal shares");
    await press(share, "Share it out");
    expect(await loads()).toEqual([110, 110, 110]);
  });

  it("names a count that it cannot read, and applies nothing on Enter", async () => {
    const { page, share, type, loads } = await openShare();
    await type("Silver pieces", "3,5");
    expect(await share.getByRole("alert").innerText()).toBe("Silver pieces: “3,5” is not a whole number of coins.");
    expect(await share.getByRole("button", { name: "Share it out" }).isDisabled()).toBe(true);
    await type("Silver pieces", "35");
    await page.keyboard.press("Enter");
    await quiet(page);
    expect([await share.getByRole("alert").count(), await loads()]).toEqual([0, [130, 100, 100]]);
  });

  it("plans again when a member's load changes, and warns of a collapse under Onus", async () => {
    const { page, share, type, row } = await openShare({ ruleset: "onus" });
    await type("Gold pieces", "3000");
    expect(await share.innerText()).toMatch(/Straining.*collapse/);
    await page.evaluate(() =>
      game.actors.getName("Cedar").createEmbeddedDocuments("Item", [table.model.build.weapon()]),
    );
    await quiet(page);
    expect(await row("Cedar")).toContain("Unburdened 3 Burthen");
    expect(await share.getByLabel("Gold pieces").inputValue()).toBe("3000");
  });
});
