import { expect, it } from "vitest";
import { describeInBrowser, openTable, quiet, started } from "../harness/browser.js";
import { button, openParty, press } from "./moves.js";

const HOSTILE = "<img src=x onerror=alert(1)> [[/r 1d6]]";
const MEMBERS = ["Ash", "Birch", "Cedar"];

const words = async (locator) => (await locator.innerText()).replace(/\s+/g, " ");

/** Three members of STR 10 who each carry 100 cn of gear, and the window opened from the party's. The player owns only Ash. */
async function openShare({ system = "ose", ruleset = "bez", ...options } = {}) {
  const page = await openTable({ system, world: "empty", settings: { "burthen.ruleset": ruleset }, ...options });
  await page.evaluate(async (names) => {
    const { character, item } = table.model.build;
    for (const name of names) {
      const ownership = { [game.users.getName(name === "Ash" ? "player" : "observer").id]: 3 };
      const source = character({ name, coins: name === "Ash" ? 30 : 0, items: [item({ cn: 100 })] });
      await table.gm.Actor.create({ ...source, ownership });
    }
  }, MEMBERS);
  await quiet(page);
  const share = page.locator("#burthen-share");
  const open = async () => press(await openParty(page, "Treasure"), "Share the load");
  await open();
  const then = (done) => done.then(() => quiet(page));
  const type = (label, text, within = share) => then(within.getByLabel(label).fill(text));
  return {
    page,
    share,
    open,
    type,
    choose: (label, option) => then(share.getByLabel(label, { exact: true }).selectOption({ label: option })),
    tick: (box) => then(box.click()),
    row: (name) => words(share.getByRole("row", { name: new RegExp(`^${name}`) })),
    async addObject(fields) {
      await press(share, "Add an object");
      const row = share.getByRole("group", { name: /^Object/ }).last();
      for (const [label, text] of Object.entries(fields)) await type(label, text, row);
    },
    loads: () =>
      page.evaluate(
        (names) => names.map((name) => game.modules.get("burthen").api.assess(game.actors.getName(name)).load),
        MEMBERS,
      ),
  };
}

const things = (page, name) => page.evaluate((name) => game.actors.getName(name).items.map((item) => item.name), name);

const lastCard = (page) => words(page.locator(".burthen-card", { hasText: /shared|proposes/ }).last());

describeInBrowser("Share the load", () => {
  it.each([
    ["ose", 13, "60′ (20′)"],
    ["dnd5e", 14, "20′"],
  ])("hands out 3,000 typed coins, and asks before it does so twice, on %s", async (system, core, speed) => {
    const { page, share, open, type, row, loads } = await openShare({ system, core });
    expect(await button(share, "Nothing to move").isDisabled()).toBe(true);
    await share.getByLabel("Gold pieces").pressSequentially("3,000");
    await quiet(page);
    expect(await words(share.getByRole("status"))).toMatch(/^The party carries out 3,000 gp and leaves 0 gp\./);
    expect(await words(share.getByRole("status"))).toContain(`to ${speed}.`);
    expect(await words(share)).toContain("With 6 porters of STR 10 or 1 mule (3,000 cn), the party could carry");
    expect(await row("Birch")).toContain(`Unburdened 100 cn ${speed} Heavy load 1,200 cn 1,100 Gold pieces`);
    expect(await loads()).toEqual([130, 100, 100]);

    await button(share, "Share it out").dblclick();
    await quiet(page);
    expect([await loads(), await share.count()]).toEqual([[930, 1200, 1200], 0]);
    expect(await lastCard(page)).toContain("Birch took 1,100 Gold pieces.");

    await open();
    await type("Gold pieces", "3000");
    await press(share, "Share it out");
    const question = page.locator("dialog.burthen");
    expect(await words(question)).toMatch(/The same hoard was shared at .*: 3,000 Gold pieces\./);
    await press(question, "Cancel");
    expect([await loads(), await page.evaluate(() => game.actors.size)]).toEqual([[930, 1200, 1200], 3]);
  });

  it("makes equal shares of the hoard alone, unless the GM pools the purses or passes somebody over", async () => {
    const { share, type, choose, tick, row, loads } = await openShare();
    await type("Gold pieces", "500");
    await choose("Share for", "Equal shares");
    expect(await row("Birch")).toContain("167 Gold pieces");
    await tick(share.getByRole("row", { name: /^Cedar/ }).getByLabel("Has a share"));
    await tick(share.getByLabel("Move the members’ own treasure too"));
    await press(share, "Share it out");
    expect(await loads()).toEqual([365, 365, 100]);
  });

  it("shows what each pace takes, and puts what is left into a new stash", async () => {
    const { page, share, type, tick, loads } = await openShare();
    await type("Copper pieces", "5 000");
    await type("Gold pieces", "800");
    expect(await words(share.getByRole("radiogroup"))).toBe(
      [
        "120′ (40′) Takes 800.7 gp Leaves 49.3 gp Penalises nobody",
        "90′ (30′) Takes 812.7 gp (12 gp more) Leaves 37.3 gp Penalises Ash, Birch, and Cedar",
        "60′ (20′) Takes 824.7 gp (12 gp more) Leaves 25.3 gp Penalises Ash, Birch, and Cedar",
      ].join(" "),
    );
    expect(await words(share)).toContain("Stays behind: 4,930 Copper pieces.");
    await tick(share.getByRole("radio", { name: /^60′/ }));
    expect(await words(share)).toContain("Stays behind: 2,530 Copper pieces.");
    await tick(share.getByRole("radio", { name: /^120′/ }));
    await type("Name of the new stash", "Under the altar");
    await press(share, "Share it out");
    expect([await loads(), await things(page, "Under the altar")]).toEqual([[400, 400, 400], ["Copper pieces"]]);
    expect(await lastCard(page)).toContain("Left in Under the altar: 4,930 Copper pieces.");
  });

  it("makes one hoard of typed coins, a typed object and a chest, follows pins, and shows names as text", async () => {
    const { page, share, type, choose, addObject, row, loads } = await openShare();
    await page.evaluate((name) => {
      const { character, item } = table.model.build;
      const items = [item({ name, cn: 40 }), item({ name: "Curse", flags: { burthen: { kind: "curse" } } })];
      const flags = { "item-piles": { data: { enabled: true } } };
      return Actor.create(character({ name: "Chest", coins: 500, items, flags }));
    }, HOSTILE);
    await type("Silver pieces", "100");
    await addObject({ Name: "Jade statue", "Weight each, cn": "400 cn", "Value each, gp": "1,500" });
    await choose("Take from", "Chest");
    expect(await words(share)).toContain("The party carries out 2,010 gp and leaves 0 gp.");
    expect(await words(share)).toContain("Stays with Chest, since it cannot be handed over: Curse.");

    await press(share, "Pin things to a bearer");
    await choose("Jade statue", "Cedar");
    await choose("100 Silver pieces", "Stays behind");
    await choose("What stays behind goes to", "Chest");
    expect([await row("Cedar"), await share.locator("img").count()]).toEqual([
      expect.stringContaining("Jade statue"),
      0,
    ]);
    await press(share, "Share it out");
    expect([(await loads()).reduce((all, cn) => all + cn), await things(page, "Chest")]).toEqual([
      1270,
      ["Curse", "Silver pieces"],
    ]);
    expect(await lastCard(page)).toContain(HOSTILE);
  });

  it("names what it cannot read, and applies nothing on Enter", async () => {
    const { page, share, type, addObject, loads } = await openShare();
    await type("Silver pieces", "3,5");
    await addObject({ "Value each, gp": "lots" });
    expect(await share.getByRole("alert").allInnerTexts()).toEqual([
      "Silver pieces: “3,5” is not a whole number of coins.",
      "Object 1 needs a name.",
      "Object 1 needs a weight. 10 lb is 100 cn.",
      expect.stringMatching(/^Object 1, value: “lots”/),
    ]);
    expect(await button(share, "Share it out").isDisabled()).toBe(true);
    await press(share, "Remove this object");
    await type("Silver pieces", "35");
    await page.keyboard.press("Enter");
    await quiet(page);
    expect([await share.getByRole("alert").count(), await loads()]).toEqual([0, [130, 100, 100]]);
  });

  it("lets nobody strain under Onus until the GM asks, and plans again when a load changes", async () => {
    const { page, share, type, tick, row } = await openShare({ ruleset: "onus" });
    await type("Gold pieces", "3000");
    expect(await words(share)).not.toContain("Straining");
    await tick(share.getByLabel("Let somebody strain"));
    expect(await words(share)).toMatch(/leaves 0 gp.*Straining.*collapse/);
    await page.evaluate(() =>
      game.actors.getName("Cedar").createEmbeddedDocuments("Item", [table.model.build.weapon()]),
    );
    await quiet(page);
    expect(await row("Cedar")).toContain("Unburdened 3 Burthen");
    expect(await share.getByLabel("Gold pieces").inputValue()).toBe("3000");
  });

  it("lets a player try a plan without seeing the others' loads, and propose it to the GM", async () => {
    const { page, share, type, tick, row, loads } = await openShare({ user: "player" });
    await type("Gold pieces", "2000");
    await tick(share.getByRole("radio", { name: /^120′/ }));
    expect(await row("Ash")).toContain("270 Gold pieces");
    expect(await words(share)).not.toMatch(/Birch|Cedar|Share it out/);
    await press(share, "Propose to the GM");
    expect(await lastCard(page)).toMatch(
      /^player proposes .* carries out 870 gp and leaves 1,130 gp\..*Gold pieces\.$/,
    );
    expect(await loads()).toEqual([130, 100, 100]);

    await Promise.all([page.waitForEvent("load"), page.locator("#practice-user").selectOption("gm")]);
    await started(page);
    await quiet(page);
    await press(page, "Open the plan");
    expect(await row("Birch")).toContain("300 Gold pieces");
    await press(share, "Share it out");
    expect(await loads()).toEqual([400, 400, 400]);
  });
});
