import { describe, expect, it } from "vitest";
import maud from "../../fixtures/worldbuilding.json" with { type: "json" };
import { SYSTEMS } from "../../stand-in/systems/index.js";
import { play } from "../contract/play.js";
import { UNKNOWN, WORLDBUILDING } from "../mappings.js";
import { builder } from "./systems.js";

const start = (model, ruleset, mapping) => play({ model, core: 14 }, ruleset, { "burthen.mapping": mapping });

async function loadOf(ruleset, mapping, items) {
  const game = await start(SYSTEMS.unknown, ruleset, { ...UNKNOWN, ...mapping });
  return game.gm.api.assess(await game.create(game.build.character({ items }))).load;
}

const gear = (name, system, more) => ({ name, type: "gear", system, ...more });

describe("what a character of a mapped system carries", () => {
  it.each([
    ["bez", 709, "light"],
    ["onus", expect.closeTo(14 + 1 / 12), "straining"],
  ])("rates Simple Worldbuilding's Maud under %s", async (ruleset, load, tier) => {
    const game = await start(SYSTEMS.worldbuilding, ruleset, WORLDBUILDING);
    expect(game.gm.api.assess(await game.create(maud))).toMatchObject({ load, tier });
  });

  it.each([
    ["lb", 60],
    ["kg", 132],
    ["stone", 840],
    ["cn", 6],
  ])("weighs three things of 2 %s", async (weightUnit, cn) => {
    expect(await loadOf("bez", { weightUnit }, [gear("Anvil", { pounds: "2", count: "3" })])).toBe(cn);
  });

  it("weighs items anew when the unit is changed", async () => {
    const game = await start(SYSTEMS.unknown, "bez", UNKNOWN);
    const actor = await game.create(game.build.character({ items: [gear("Anvil", { pounds: 50 })] }));
    expect(actor.system.speed).toBe(30);
    await game.settled(game.gm.game.settings.set("burthen", "mapping", { ...UNKNOWN, weightUnit: "cn" }));
    expect(actor.system.speed).toBe(40);
  });

  it("uses the catalog's weights where none is mapped, and takes no spell for gear", async () => {
    const items = [gear("Shield", { pounds: 99 }), { name: "Shield", type: "spell" }];
    expect(await loadOf("bez", { weight: "", spellTypes: [], spellLevel: "" }, items)).toBe(100);
  });

  it.each([
    [true, 1],
    ["2", 2],
    ["yes", 1],
    [false, 0],
    ["", 0],
  ])("counts a spell that is prepared as %j", async (held, load) => {
    expect(await loadOf("onus", {}, [{ name: "Sleep", type: "spell", system: { level: "1", held } }])).toBe(load);
  });

  it("sets down a container with what the system has put in it", async () => {
    const game = await start(SYSTEMS.unknown, "bez", { ...UNKNOWN, container: "inside", equipped: "worn" });
    const items = [
      gear("Sack", { pounds: 1 }, { _id: "sack000000000000" }),
      gear("Anvil", { pounds: 50, inside: "sack000000000000", worn: true }),
      gear("Brick", { pounds: 3 }),
    ];
    const actor = await game.create(game.build.character({ items }));
    await game.settled(game.gm.api.setDown(actor.items.getName("Sack")));
    expect([game.gm.api.assess(actor).load, actor.items.getName("Anvil").system.worn]).toEqual([30, false]);
  });
});

describe("who is tracked in a mapped system", () => {
  it("is the types that the GM ticks", async () => {
    const game = await start(SYSTEMS.unknown, "bez", { ...UNKNOWN, characterTypes: ["npc"] });
    const source = game.build.character();
    const actors = [await game.create(source), await game.create({ ...source, type: "npc" })];
    expect(actors.map((actor) => game.gm.api.assess(actor)?.tier)).toEqual([undefined, "normal"]);
  });

  it("is never a template of Simple Worldbuilding, even one that is opted in", async () => {
    const game = await start(SYSTEMS.worldbuilding, "bez", WORLDBUILDING);
    const actor = await game.create({
      ...maud,
      flags: { worldbuilding: { isTemplate: true }, burthen: { tracked: true } },
    });
    expect([game.gm.api.assess(actor), actor.effects.size]).toEqual([null, 0]);
  });

  it("is never a template of Custom System Builder", async () => {
    const game = await start(builder, "bez", { strength: "props.str", characterTypes: ["character", "_template"] });
    const made = (type) => game.create({ name: "Sheet", type, system: { props: { str: "10" } } });
    const actors = [await made("_template"), await made("character")];
    expect(actors.map((actor) => game.gm.api.assess(actor)?.tier)).toEqual([undefined, "normal"]);
  });
});
