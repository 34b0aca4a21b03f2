import { describe, expect, it } from "vitest";
import { fight, played, shown } from "./contract/fight.js";
import { byHandOn, play, tableOf, WEIGHTLESS } from "./contract/play.js";

describe("Old-School Essentials", () => {
  const table = tableOf("ose");

  it("puts the load bar in the list that scrolls, so that the sheet needs no second scrollbar", async () => {
    const game = await play(table, "bez");
    await game.settled((await game.character()).sheet.render(true));
    expect(game.gm.document.querySelectorAll(".inventory.resizable .burthen-sheet-bar")).toHaveLength(1);
  });

  it("works in a build from its source, whose id is ose-dev", async () => {
    const model = { ...table.model, id: "ose-dev", quietSettings: { "ose-dev.encumbranceOption": "disabled" } };
    const game = await play({ ...table, model }, "bez");
    expect([game.gm.game.system.id, game.probe.speed(await game.character({ tier: "light" }))]).toEqual([
      "ose-dev",
      30,
    ]);
  });

  it("worsens attacks by 1, and not 2, under ascending AC", async () => {
    const game = await play(table, "onus", { "ose.ascendingAC": true });
    const actor = await game.character({ items: [game.build.weapon(WEIGHTLESS)] });
    const attack = () => game.probe.attack(game.gm, actor, actor.items.getName("Sword"), "melee");
    const free = await attack();
    await game.loadTo(actor, "overloaded");
    expect(await attack()).toEqual({ ...free, margin: free.margin - 1 });
  });

  it("shrinks the rates for a turn and a day with the round's, and worsens both kinds of AC", async () => {
    const { system } = await (await play(table, "onus")).character({ tier: "encumbered" });
    expect([system.movement.base, system.movement.overland, system.ac.value, system.aac.value]).toEqual([
      105, 21, 9, 10,
    ]);
  });

  it("slows a character whose automatic movement is off, although the system's encumbrance is on", async () => {
    const game = await play(table, "bez", table.ownScheme);
    const actor = await game.character({ tier: "heavy" });
    await game.settled(actor.update({ "system.config.movementAuto": false }));
    expect(game.probe.speed(actor)).toBe(20);
  });

  it("adds no second speed penalty to a character whose Calculate Movement was never stored", async () => {
    const game = await play(table, "bez", table.ownScheme);
    const actor = await game.character({ items: [game.build.item({ cn: 500 })] });
    await game.settled(actor.update({ "system.config.-=movementAuto": null }));
    expect([actor.system.config.movementAuto, game.probe.speed(actor)]).toEqual([undefined, 30]);
  });

  it("keeps a loaded character under their side's heading while they still act with it", async () => {
    const game = await play(table, "bez");
    const { roll } = await fight(game, { Light: { tier: "light" }, Free: {} });
    const side = () =>
      game.gm.ui.combat.element.querySelectorAll('[data-group-key="green"] [data-combatant-id]').length;
    expect(side()).toBe(2);
    await roll(1, 6);
    expect([shown(game.gm), side()]).toEqual([["Foe", "Free", "Light"], 2]);
  });
});

describe("Fantastic Depths", () => {
  const table = tableOf("fantastic-depths");

  it("takes the DEX bonus from a thrown weapon when there is no Strength bonus to use", async () => {
    const game = await play(table, "onus");
    const actor = await game.character({ str: 12, items: [game.build.weapon({ use: "thrown", ...WEIGHTLESS })] });
    const margin = async () =>
      (await game.probe.attack(game.gm, actor, actor.items.getName("Hand Axe"), "thrown")).margin;
    const free = await margin();
    await game.loadTo(actor, "encumbered");
    expect([game.gm.api.assess(actor).tier, await margin()]).toEqual(["overloaded", free - 3]);
  });

  it("asks for nothing by hand while a Shield spell holds AC where it is", async () => {
    const game = await play(table, "onus");
    const actor = await game.character();
    await game.enchant(actor, { "system.mod.upgradeAc": 4, "system.mod.upgradeRangedAc": 2 }, "override");
    await game.loadTo(actor, "overloaded");
    expect([actor.system.ac.total, actor.system.ac.totalRanged, byHandOn(actor)]).toEqual([4, 2, []]);
  });

  it("slows every rate of both modes of movement", async () => {
    const game = await play(table, "bez");
    const actor = await game.character({ tier: "light" });
    await game.settled(actor.update({ "system.movement2.max": 240 }));
    expect(actor.system.movement).toMatchObject({ turn: 90, round: 30, day: 18, run: 90 });
    expect(actor.system.movement2).toMatchObject({ turn: 180, round: 60, day: 36, run: 180 });
  });

  it.each([
    { Archer: { tier: "light", use: "missile" }, Fighter: {} },
    { Fighter: {}, Archer: { tier: "light", use: "missile" } },
  ])("lets the side act before the foe, although its loaded archer's phase comes first (%#)", async (party) => {
    const game = await play(table, "bez");
    await (await fight(game, party)).roll(5, 3);
    expect(played(game.gm)).toEqual(["Fighter", "Foe", "Archer"]);
  });

  it("still lets an unloaded archer shoot before the side's melee", async () => {
    const game = await play(table, "bez");
    await (await fight(game, { Fighter: {}, Archer: { use: "missile" } })).roll(5, 3);
    expect(played(game.gm)).toEqual(["Archer", "Fighter", "Foe"]);
  });

  it("says to apply checks by hand if an update takes their method away", async () => {
    const install = (globals) => {
      table.model.install(globals);
      globals.Hooks.once("init", () => globals.game.fade.registry.registerSystem("abilityCheck", {}));
    };
    const game = await play({ ...table, model: { ...table.model, install } }, "onus");
    expect(byHandOn(await game.character({ tier: "overloaded" }))).toEqual(["checks"]);
  });
});

describe("Basic Fantasy", () => {
  const table = tableOf("basicfantasyrpg");

  it.each([
    [40, 35],
    ["40'", "35'"],
    [" 40 ft ", "35 ft"],
    ["40' (swim 20')", "35' (swim 15')"],
    ["120' (40')", "105' (35')"],
  ])("slows a speed typed as %j", async (typed, slowed) => {
    const game = await play(table, "onus");
    const actor = await game.character({ tier: "encumbered" });
    await game.settled(actor.update({ "system.move.value": typed }));
    expect(actor.system.move.value).toBe(slowed);
  });

  it("leaves a speed with no number in it to the table", async () => {
    const game = await play(table, "bez");
    const actor = await game.character({ tier: "light", speed: "as a horse" });
    expect([actor.system.move.value, byHandOn(actor)]).toEqual(["as a horse", ["speed"]]);
  });
});
