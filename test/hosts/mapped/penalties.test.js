import { describe, expect, it } from "vitest";
import { SYSTEMS } from "../../stand-in/systems/index.js";
import { byHandOn, play } from "../contract/play.js";
import { UNKNOWN } from "../mappings.js";
import { builder, calculating, itemTemplate } from "./systems.js";

describe.each([13, 14])("a mapped system on %i", (core) => {
  /** A character with STR 13, CON 13, DEX 16 (+2) and these further fields. */
  async function mapped(mapping, { tier = "overloaded", ruleset = "onus", model = SYSTEMS.unknown, ...fields } = {}) {
    const game = await play({ model, core }, ruleset, { "burthen.mapping": { ...UNKNOWN, ...mapping } });
    const actor = await game.character();
    await game.settled(actor.update({ system: fields }));
    await game.loadTo(actor, tier);
    return { ...game, actor };
  }

  it("writes nothing without a mapping", async () => {
    const game = await play({ model: SYSTEMS.unknown, core }, "bez");
    const actor = await game.character({ tier: "heavy" });
    expect([game.gm.api.assess(actor), actor.effects.size]).toEqual([null, 0]);
  });

  it("gives a tier and an icon from Strength alone, and every penalty by hand", async () => {
    const game = await play({ model: SYSTEMS.unknown, core }, "onus", {
      "burthen.mapping": { strength: "stats.strength" },
    });
    const actor = await game.character({ tier: "straining" });
    expect(game.gm.icons(actor).map(({ name }) => name)).toEqual(["Straining"]);
    expect(byHandOn(actor)).toEqual(["speed", "run", "dexAttack", "dexAc", "toHit", "ac", "saves", "checks"]);
    expect(actor.system).toMatchObject({ speed: 40, armour: 13 });
  });

  it("slows and frees a character on a system that skips Foundry's own first step of preparing", async () => {
    const { actor, loadTo } = await mapped({}, { model: calculating, ruleset: "bez", tier: "light" });
    expect([actor.system.speed, [...actor.statuses]]).toEqual([30, ["burthen-light"]]);
    await loadTo(actor, "normal");
    expect([actor.system.speed, [...actor.statuses]]).toEqual([40, []]);
  });

  it("follows a change of mapping at once", async () => {
    const { actor, gm, settled } = await mapped({}, { stride: 20 });
    await settled(gm.game.settings.set("burthen", "mapping", { ...UNKNOWN, speed: "system.stride" }));
    expect(actor.system).toMatchObject({ speed: 40, stride: 10 });
  });

  it("does arithmetic on numbers that are stored as text", async () => {
    const fields = { stats: { strength: "13", dexterity: " 16 " }, speed: "40", armour: "13", hit: "+2", save: "0" };
    const { actor } = await mapped({ toHit: ["hit"], saves: ["save"] }, fields);
    expect(actor.system).toMatchObject({ speed: "30", armour: "10", hit: "1", save: "-3" });
  });

  it("adds another effect to text where Foundry would join them", async () => {
    const { actor, gm, enchant } = await mapped({}, { stats: { strength: "13" }, armour: "13" });
    await enchant(actor, { "system.stats.strength": 1, "system.armour": 2 });
    expect([gm.api.assess(actor).tier, actor.system.armour]).toEqual(["encumbered", "13"]);
  });

  it("goes on working when the GM turns a text field into a number", async () => {
    const { actor, settled } = await mapped({}, { armour: "13" });
    await settled(actor.update({ "system.armour": 15 }));
    expect(actor.system.armour).toBe(12);
  });

  it.each([
    [{ speedPer: "turn" }, 120, 90],
    [{ speedUnit: "m" }, 9, 6],
    [{}, "30 ft", "20 ft"],
    [{}, "120' (40')", "90' (30')"],
    [{ speedPer: "turn" }, "120' (40')", "90' (30')"],
  ])("takes 10′ a round from a speed mapped as %o and stored as %s", async (mapping, speed, slowed) => {
    const { actor, gm } = await mapped(mapping, { speed });
    expect(actor.system.speed).toBe(slowed);
    expect((await gm.api.checkWorld()).filter(({ ok }) => !ok)).toEqual([]);
  });

  it.each(["@dex * 5", "2d6", "fast", null])("leaves a speed of %s alone, to apply by hand", async (speed) => {
    const { actor } = await mapped({}, { speed });
    expect([actor.system.speed, byHandOn(actor)[0]]).toEqual([speed, "speed"]);
  });

  it("slows every way of moving that the character has", async () => {
    const { actor } = await mapped({ otherSpeeds: ["fly", "swim"] }, { ruleset: "bez", tier: "heavy", fly: 60 });
    expect([actor.system.speed, actor.system.fly, actor.system.swim, byHandOn(actor)]).toEqual([20, 30, undefined, []]);
  });

  it("cuts the run, but never below the walk", async () => {
    const { actor, loadTo, settled } = await mapped({ run: "run" }, { run: 120 });
    const runs = [actor.system.run];
    await settled(actor.update({ "system.run": 60 }));
    runs.push(actor.system.run);
    await loadTo(actor, "straining");
    expect([...runs, actor.system.run]).toEqual([40, 30, 0]);
  });

  it("raises the numbers for which lower is better", async () => {
    const lower = { acBetter: "lower", toHitBetter: "lower", savesBetter: "lower" };
    const fields = { armour: 4, thac0: 19, death: 12, wand: 13 };
    const { actor, gm } = await mapped({ ...lower, toHit: ["thac0"], saves: ["death", "wand"] }, fields);
    expect(actor.system).toMatchObject({ armour: 7, thac0: 20, death: 15, wand: 16 });
    expect((await gm.api.checkWorld()).filter(({ ok }) => !ok)).toEqual([]);
  });

  it("takes the system's own DEX bonus from the attacks that count it", async () => {
    const mapping = { dexBonus: "agile", toHit: ["melee", "ranged"], dexAttack: ["ranged"] };
    const { actor, gm } = await mapped(mapping, { agile: 3, melee: 2, ranged: 5 });
    expect(actor.system).toMatchObject({ agile: 3, melee: 1, ranged: 1, armour: 9 });
    expect((await gm.api.checkWorld()).filter(({ ok }) => !ok)).toEqual([]);
  });

  it("leaves the DEX bonus to the table where AC does not hold it", async () => {
    const { actor } = await mapped({ acDex: "apart" });
    expect([actor.system.armour, byHandOn(actor).includes("dexAc")]).toEqual([12, true]);
  });

  it("makes one number for both saves and checks 3 worse, not 6", async () => {
    const { actor } = await mapped({ saves: ["luck"], checks: ["luck"] }, { luck: 0 });
    expect(actor.system.luck).toBe(-3);
  });

  it("leaves all saves to the table if one is missing, so that none is applied twice", async () => {
    const { actor } = await mapped({ saves: ["death", "wand"] }, { death: 2 });
    expect([actor.system.death, byHandOn(actor).includes("saves")]).toEqual([2, true]);
  });

  it("leaves two different penalties on one path to the table", async () => {
    const { actor } = await mapped({ toHit: ["armour"] });
    expect(actor.system.armour).toBe(13);
    expect(byHandOn(actor)).toEqual(expect.arrayContaining(["ac", "toHit"]));
  });

  it.each([
    ["Strength itself", { checks: [UNKNOWN.strength] }, "checks"],
    ["the purse", { speed: UNKNOWN.gp }, "speed"],
    ["something that Strength is worked out from", { strength: "might", checks: ["vigour"] }, "checks"],
  ])("never penalises %s", async (_what, mapping, aspect) => {
    const { actor, gm } = await mapped(mapping, { model: calculating, vigour: 0 });
    expect(actor.system).toMatchObject({ stats: { strength: 13 }, might: 13, purse: 0 });
    expect([gm.api.assess(actor).tier, byHandOn(actor).includes(aspect)]).toEqual(["overloaded", true]);
  });

  it("slows a speed that the system works out before effects", async () => {
    const { actor } = await mapped({ speed: "pace" }, { model: calculating, legs: 4 });
    expect([actor.system.pace, byHandOn(actor).includes("speed")]).toEqual([30, false]);
  });

  it("leaves to the table a number that the system works out after effects, and fails the world's check", async () => {
    const { actor, gm } = await mapped({ ac: ["defence"] }, { model: calculating, guard: 3 });
    expect([actor.system.defence, byHandOn(actor).includes("ac")]).toEqual([13, true]);
    const [onCharacters, onTier] = (await gm.api.checkWorld()).filter(({ ok }) => !ok);
    expect(onCharacters.detail).toContain("Armour class (system.defence) works on none of them");
    expect(onTier.detail).toContain("AC (system.defence): no change");
  });

  it("applies each penalty in Custom System Builder, and makes no item that it warns of", async () => {
    const props = { str: "13", con: "13", dex: "16", move: 30, ac: 14, bow: "4" };
    const mapping = { strength: "props.str", con: "props.con", dex: "props.dex", speed: "props.move" };
    const rolls = { ac: ["props.ac"], toHit: ["props.bow"], dexAttack: ["props.bow"] };
    const game = await play({ model: builder, core }, "onus", { "burthen.mapping": { ...mapping, ...rolls } });
    const failures = async () => (await game.settled(game.gm.api.checkWorld())).filter(({ ok }) => !ok);
    await game.gm.Item.create(itemTemplate("Magic item", [{ key: "str", formula: "1" }]));
    expect(await failures()).toMatchObject([{ detail: expect.stringContaining("Make an item template") }]);
    const { id: template } = await game.gm.Item.create(itemTemplate("Plain"));
    const items = [{ name: "Load", type: "equippableItem", system: { template }, flags: { burthen: { burthen: 14 } } }];
    const actor = await game.create({ name: "Hero", type: "character", system: { props }, items });
    expect(actor.system.props).toMatchObject({ move: 20, ac: 11, bow: "1" });
    expect(await failures()).toEqual([]);
    expect(game.gm.notifications).toEqual([]);
  });
});
