import { expect, it } from "vitest";
import { describeInBrowser, openTable, quiet } from "../harness/browser.js";
import { SYSTEMS } from "../stand-in/systems/index.js";
import { chooseRuleset, ELF, fixture, openFile, readToken } from "./moves.js";

const WORLDBUILDING_MAPPING = {
  strength: "system.attributes.abilities.str.value",
  speed: "system.attributes.speed.value",
  weight: "system.weight",
  quantity: "system.quantity",
  ...Object.fromEntries(["gp", "sp", "cp"].map((coin) => [coin, `system.attributes.coins.${coin}.value`])),
};

const emptyTable = (system, core, settings) =>
  openTable({ system, core, world: "empty", settings: { "burthen.ruleset": "bez", ...settings } });

async function seen(page, name) {
  const load = await page.evaluate(
    (sought) => game.modules.get("burthen").api.assess(game.actors.getName(sought))?.load,
    name,
  );
  return { load, ...(await readToken(page, name)) };
}

const showing = (load, icons, speed, ac) => ({ load: expect.closeTo(load, 9), icons, speed, ac });

describeInBrowser.each([13, 14])("the main job, as Foundry %i", (core) => {
  it("gives the rules' worked example on Old-School Essentials, and takes it all back when switched off", async () => {
    const page = await emptyTable("ose", core);
    await openFile(page, fixture("ose"));
    expect(await seen(page, ELF)).toEqual(showing(1010, ["heavy"], "60′ (20′)", "2 [17]"));
    await chooseRuleset(page, "onus");
    expect(await seen(page, ELF)).toEqual(showing(13 + 7 / 12, ["overloaded"], "90′ (30′)", "5 [14]"));

    const backpack = (deed) =>
      page.evaluate(
        (name) => game.modules.get("burthen").api[name](game.actors.contents[0].items.getName("Backpack")),
        deed,
      );
    await backpack("setDown");
    await quiet(page);
    expect(await seen(page, ELF)).toEqual(showing(10 + 7 / 12, [], "120′ (40′)", "2 [17]"));
    await chooseRuleset(page, "bez");
    expect(await seen(page, ELF)).toEqual(showing(750, ["light"], "90′ (30′)", "2 [17]"));

    await backpack("pickUp");
    await chooseRuleset(page, "off");
    expect(await readToken(page, ELF)).toEqual({ icons: [], speed: "120′ (40′)", ac: "2 [17]" });
    expect(await page.evaluate(() => game.actors.contents[0].effects.size)).toBe(0);
  });

  it.each([
    [
      "fantastic-depths",
      showing(860, ["light"], "90′ (30′)", "2 [17]"),
      showing(11 + 5 / 6, [], "120′ (40′)", "2 [17]"),
    ],
    ["basicfantasyrpg", showing(870.1, ["light"], "22.5′", "18"), showing(16 + 5 / 6, ["straining"], "15′", "15")],
  ])("rates the exported character of %s under both rulesets", async (system, bez, onus) => {
    const page = await emptyTable(system, core);
    await openFile(page, fixture(system));
    expect(await seen(page, ELF)).toEqual(bez);
    await chooseRuleset(page, "onus");
    expect(await seen(page, ELF)).toEqual(onus);
  });

  it("rates the exported character of Simple Worldbuilding once it is mapped", async () => {
    const page = await emptyTable("worldbuilding", core, { "burthen.mapping": WORLDBUILDING_MAPPING });
    await openFile(page, fixture("worldbuilding"));
    expect(await seen(page, "Maud Tarrow")).toEqual(showing(709, ["light"], "22.5", "14"));
  });
});

describeInBrowser.each([
  ["dnd5e", 13],
  ["dnd5e", 14],
  ["dnd5e-6", 14],
])("the main job on %s, as Foundry %i", (system, core) => {
  it("gives one kit a different tier for each Strength", async () => {
    const { character, armour, weapon, item } = SYSTEMS[system].build;
    // 200 + 60 + 600 cn, and 1 + 2 + 6 Burthen. Leather and DEX 14 make AC 13, and CON 13 a margin of 1.
    const items = [armour(), weapon(), item({ name: "Stone Idol", cn: 600 })];
    const page = await emptyTable(system, core);
    const strengths = [3, 7, 8, 9, 13];
    const sources = strengths.map((str) => character({ name: `STR ${str}`, str, dex: 14, con: 13, speed: 40, items }));
    await page.evaluate((all) => Actor.createDocuments(all).then(table.quiet), sources);
    const all = () => Promise.all(sources.map(({ name }) => seen(page, name)));

    expect(await all()).toEqual([
      showing(860, ["immobile"], "0 ft", "13"),
      showing(860, ["heavy"], "20 ft", "13"),
      showing(860, ["heavy"], "20 ft", "13"),
      showing(860, ["heavy"], "20 ft", "13"),
      showing(860, ["light"], "30 ft", "13"),
    ]);
    await chooseRuleset(page, "onus");
    expect(await all()).toEqual([
      showing(9, ["straining"], "20 ft", "10"),
      showing(9, ["straining"], "20 ft", "10"),
      showing(9, ["overloaded"], "30 ft", "10"),
      showing(9, ["encumbered"], "35 ft", "11"),
      showing(9, [], "40 ft", "13"),
    ]);
  });
});
