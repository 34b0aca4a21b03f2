import { describe, expect, it } from "vitest";
import { createWorld } from "../harness/world.js";
import { BARE_SYSTEM } from "./bare-system.js";

const ID = "fixedeffect00000";
const names = (collection) => collection.map(({ name }) => name);

describe.each([13, 14])("the stand-in's documents on %i", (core) => {
  async function start(options) {
    const world = await createWorld({ system: BARE_SYSTEM, core, module: false, ...options });
    const ownership = { [world.userId("player")]: 3 };
    const hero = await world.gm.Actor.create({
      name: "Hero",
      type: "hero",
      ownership,
      items: [{ name: "Rope", type: "gear" }],
    });
    return { world, hero, gm: world.gm };
  }
  const addEffect = (actor, data) =>
    actor.createEmbeddedDocuments("ActiveEffect", [{ _id: ID, name: "Slow", img: "slow.svg", ...data }], {
      keepId: true,
    });
  async function placeToken({ gm, hero }) {
    const scene = await gm.Scene.create({ name: "Cave", active: true, tokens: [{ actorId: hero.id }] });
    return scene.tokens.contents[0];
  }

  it("tells every client of a write, with its options", async () => {
    const { world, hero } = await start();
    const player = await world.connect("player");
    const seen = [];
    player.Hooks.on("updateActor", (actor, changed, options) =>
      seen.push([actor.system.run, changed.system, options.mine]),
    );
    await hero.update({ "system.speed": "20", "system.loose": 2 }, { mine: 7 });
    await world.quiet();
    expect(seen).toEqual([[60, { speed: 20 }, 7]]);
  });

  it("lets an owner write, and refuses anybody else", async () => {
    const { world, hero } = await start();
    const rope = async (name) => (await world.connect(name)).game.actors.get(hero.id).items.getName("Rope");
    await (await rope("player")).update({ "system.weight": 5 });
    await expect((await rope("observer")).delete()).rejects.toThrow("lacks permission");
    expect(hero.items.getName("Rope").system.weight).toBe(5);
  });

  it("refuses the second of two tabs that create the same id", async () => {
    const { world, hero } = await start();
    const tab = await world.connect("gm");
    const results = await Promise.allSettled([addEffect(hero), addEffect(tab.game.actors.get(hero.id))]);
    expect(results[1].reason.message).toContain("already exists within the parent collection");
    expect(hero.effects.size).toBe(1);
  });

  it("multiplies before it adds, joins text, and leaves the source alone", async () => {
    const { hero } = await start();
    const changes = [
      ["speed", 2, "-10"],
      ["speed", 1, "0.5"],
      ["bonus", 2, "2"],
      ["loose", 2, "2"],
      ["run", 5, "1"],
    ];
    await addEffect(hero, { changes: changes.map(([key, mode, value]) => ({ key: `system.${key}`, mode, value })) });
    expect({ ...hero.system }).toEqual({ speed: 5, bonus: "12", loose: 4, run: 15 });
    expect(hero._source.system.speed).toBe(30);
    expect(hero.overrides.system.speed).toBe(5);
  });

  it("draws an icon for a status alone only on 13", async () => {
    const { hero, gm } = await start();
    const [effect] = await addEffect(hero, { statuses: ["slow"] });
    expect(gm.icons(hero)).toHaveLength(core === 13 ? 1 : 0);
    await effect.update({ showIcon: 2 });
    expect(names(gm.icons(hero))).toEqual(["Slow"]);
  });

  it("deletes a key in the generation's own way", async () => {
    const { world, hero, gm } = await start();
    await hero.update({ "flags.world": { a: 1, b: 2 } });
    await hero.unsetFlag("world", "a");
    await world.quiet();
    await hero.update({ "flags.world.-=b": null });
    expect(hero.flags.world).toEqual({});
    expect(gm.errors).toHaveLength(core === 14 ? 1 : 0);
  });

  it("lets an unlinked token inherit until it overrides, and builds its actor only when asked", async () => {
    const table = await start();
    const token = await placeToken(table);
    const [effect] = await addEffect(table.hero);
    expect(table.gm.syntheticBuilds).toBe(0);
    await effect.update({ name: "Slower" });
    await token.actor.effects.get(ID).update({ disabled: true });
    await effect.update({ name: "Slowest" });
    await table.hero.items.getName("Rope").update({ name: "Cord" });
    await token.actor.update({ "system.speed": 10 });
    expect([...names(token.actor.effects), ...names(token.actor.items)]).toEqual(["Slower", "Cord"]);
    expect([token.actor.system.run, table.hero.system.run, table.gm.syntheticBuilds]).toEqual([30, 90, 1]);
  });

  it("leaves a tombstone that keeps hiding an inherited effect", async () => {
    const table = await start();
    const token = await placeToken(table);
    const [effect] = await addEffect(table.hero);
    await token.actor.effects.get(ID).delete();
    await effect.delete();
    await addEffect(table.hero);
    expect(token._source.delta.effects).toEqual([{ _id: ID, _tombstone: true }]);
    expect(token.actor.effects.size).toBe(0);
  });

  it("hands over to the next GM, and keeps time and actors through a save", async () => {
    const { world, gm } = await start();
    const second = await world.connect("gm2");
    const steps = [];
    second.Hooks.on("updateWorldTime", (time, delta, { why }) => steps.push([time, delta, why]));
    await gm.game.time.advance(600, { why: "turn" });
    await gm.game.time.advance(-100);
    expect(second.game.users.activeGM.name).toBe("gm");
    gm.disconnect();
    await world.quiet();
    expect(second.game.users.activeGM.name).toBe("gm2");
    expect(steps).toEqual([
      [600, 600, "turn"],
      [500, -100, undefined],
    ]);
    const { game } = (await createWorld({ system: BARE_SYSTEM, core, module: false, saved: world.save() })).gm;
    expect([game.time.worldTime, ...names(game.actors)]).toEqual([500, "Hero"]);
  });

  it("sorts turns when a combatant changes", async () => {
    const { gm, hero } = await start();
    const combat = await gm.Combat.create({ combatants: ["A", "B"].map((name) => ({ name, actorId: hero.id })) });
    gm.dice.next(3, 17);
    await combat.rollAll();
    await combat.startCombat();
    await combat.nextTurn();
    expect([names(combat.turns), combat.combatant.name, hero.inCombat]).toEqual([["B", "A"], "A", true]);
  });

  it("keeps the turn on the same combatant through an update that moves them, unless told which turn", async () => {
    const { gm } = await start();
    const combatants = ["A", "B", "C"].map((name, at) => ({ name, initiative: 3 - at }));
    const combat = await (await gm.Combat.create({ combatants })).startCombat();
    await combat.combatant.update({ initiative: 0 });
    expect([names(combat.turns), combat.turn]).toEqual([["B", "C", "A"], 2]);
    await combat.combatant.update({ initiative: 9 }, { combatTurn: 2 });
    expect(combat.combatant.name).toBe("C");
  });

  it("fails the test when writing never ends, or a listener throws", async () => {
    const { world, hero, gm } = await start();
    gm.Hooks.once("updateActor", () => JSON.parse("{"));
    await hero.update({ name: "Other" });
    await expect(world.quiet()).rejects.toThrow(SyntaxError);
    gm.Hooks.on("updateActor", () => hero.update({ sort: hero.sort + 1 }));
    await hero.update({ name: "Again" });
    await expect(world.quiet({ mostMessages: 500 })).rejects.toThrow("Writing never ends");
  });
});
