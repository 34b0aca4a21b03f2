import { describe, expect, it } from "vitest";
import { on, playing } from "../harness/party.js";
import { createWorld } from "../harness/world.js";
import { SYSTEMS } from "../stand-in/systems/index.js";
import tidy from "../stand-in/systems/tidy.js";

const barsIn = ({ document }) => [...document.querySelectorAll(".burthen-sheet-bar")];
const wordsOf = ({ textContent }) => textContent.replace(/\s+/g, " ").trim();
const ledgersIn = ({ document }) => document.querySelectorAll(".burthen-ledger").length;

it.each(["dcc", "dolmenwood", "shadowdark"])("the practice table's sheet for %s has one bar", async (system) => {
  const world = await playing("bez", { system });
  const hero = await world.character({ items: [world.stone(450)] });
  await world.settle(hero.sheet.render(true));
  expect(barsIn(world.gm).map(wordsOf)).toEqual([expect.stringContaining("450 of 1,200 cn")]);
});

describe.each(["ose", "dnd5e", "dnd5e-6", "fantastic-depths", "basicfantasyrpg"])("the load bar on %s", (system) => {
  it("marks the limits, tells the room that is left, follows the ruleset and opens the ledger", async () => {
    const world = await playing("bez", { system });
    const hero = await world.character({ items: [world.stone(450)] });
    await world.settle(hero.sheet.render(true));
    await world.give(hero, world.stone(50));
    expect(barsIn(world.gm).map(wordsOf)).toEqual([
      expect.stringMatching(
        /^Light load · 500 of 1,200 cn · .*30′.* Room for 300 cn before Heavy load 400 800 1,200 Moves at 75%/,
      ),
    ]);
    await world.set("ruleset", "onus");
    expect(barsIn(world.gm).map(wordsOf)).toEqual([expect.stringMatching(/^Unburdened · 5 of 10 Burthen .* 9 10$/)]);
    for (const _click of [1, 2]) await world.settle(barsIn(world.gm)[0].click());
    expect(ledgersIn(world.gm)).toBe(1);
    await world.set("ruleset", "off");
    expect(barsIn(world.gm)).toEqual([]);
  });
});

it("Tidy 5e's inventory tab has one bar", async () => {
  const install = (globals) => {
    globals.game.modules.set(tidy.id, { id: tidy.id, active: true });
    for (const script of [SYSTEMS.dnd5e, tidy]) script.install(globals);
  };
  const world = await createWorld({ system: { ...SYSTEMS.dnd5e, install }, settings: { "burthen.ruleset": "bez" } });
  const flags = { core: { sheetClass: tidy.sheets.character } };
  const hero = await world.gm.Actor.create(SYSTEMS.dnd5e.build.character({ flags }));
  for (const _render of [1, 2]) await hero.sheet.render(true);
  await world.quiet();
  expect(barsIn(world.gm).map((bar) => bar.closest("[data-tab-contents-for]").dataset.tabContentsFor)).toEqual([
    "inventory",
  ]);
});

it.each([
  ["an older sheet", "ose", ".burthen-open"],
  ["a newer sheet", "dnd5e", "[data-action=burthenLedger]"],
])("the header of %s opens the ledger, which closes when the actor goes", async (_sheet, system, selector) => {
  const world = await playing("bez", { system });
  const hero = await world.character();
  await world.settle(hero.sheet.render(true));
  await world.settle(world.gm.document.querySelector(selector).click());
  expect(ledgersIn(world.gm)).toBe(1);
  await world.settle(hero.delete());
  expect(ledgersIn(world.gm)).toBe(0);
});

it("a player with a limited view of an actor sees no load", async () => {
  const world = await playing("bez");
  const hero = await world.character();
  await hero.update({ "ownership.default": 1 });
  const stranger = await world.connect("player2");
  await world.settle(on(stranger, hero).sheet.render(true));
  expect(stranger.document.querySelector(".burthen-sheet-bar, .burthen-open")).toBeNull();
});
