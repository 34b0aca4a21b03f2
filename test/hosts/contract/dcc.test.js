import { describe, expect, it } from "vitest";
import { openForm } from "./form.js";
import { byHandOn, play, TABLES, WEIGHTLESS } from "./play.js";

describe.each(TABLES.filter(({ model }) => model.id === "dcc"))("$title", (table) => {
  it("slows what chain mail leaves, and takes Agility from its AC", async () => {
    const game = await play(table, "onus");
    const actor = await game.character({
      speed: 30,
      items: [game.build.armour({ weightClass: "medium", ...WEIGHTLESS })],
    });
    const numbers = () => [game.probe.speed(actor), game.probe.ac(actor)];
    expect(numbers()).toEqual([25, 17]);
    await game.loadTo(actor, "straining");
    expect(numbers()).toEqual([12.5, 14]);
  });

  it("takes no Agility from an AC that goes by another score", async () => {
    const game = await play(table, "onus");
    const actor = await game.character({ tier: "encumbered" });
    await game.settled(actor.update({ "system.config.baseACAbility": "sta" }));
    expect(game.probe.ac(actor)).toBe(11);
  });

  it("slows speeds that are typed, swimming too, and lets the GM change one", async () => {
    const game = await play(table, "bez");
    const actor = await game.character();
    await game.settled(actor.update({ "system.config.computeSpeed": false, "system.attributes.speed.swim": "20'" }));
    await game.loadTo(actor, "light");
    expect(actor.system.attributes.speed).toMatchObject({ value: "30'", swim: "15'" });
    const form = await openForm(game, actor);
    expect(form.input("system.attributes.speed.value").value).toBe("40'");
    await form.type("system.attributes.speed.value", "20'");
    await form.save();
    expect([actor.toObject().system.attributes.speed.value, game.probe.speed(actor)]).toEqual(["20'", 15]);
  });

  it("leaves a speed with no number to the table", async () => {
    const game = await play(table, "bez");
    const actor = await game.character({ tier: "light" });
    await game.settled(actor.update({ "system.config.computeSpeed": false, "system.attributes.speed.value": "fast" }));
    expect(byHandOn(actor)).toEqual(["speed"]);
  });

  it("makes a save and an attack worse although the player has overridden them", async () => {
    const game = await play(table, "onus");
    const { gm, probe, settled } = game;
    const actor = await game.character({ tier: "overloaded", items: [game.build.weapon(WEIGHTLESS)] });
    const sword = actor.items.getName("Sword");
    await settled(actor.update({ "system.saves.frt.override": "4" }));
    await settled(sword.update({ "system.config.attackBonusOverride": "+5" }));
    expect([await probe.save(gm, actor), (await probe.attack(gm, actor, sword, "melee")).margin]).toEqual([1, 4]);
  });

  it("counts Staggered, though the system leaves an actor's statuses empty", async () => {
    const game = await play(table, "onus");
    const actor = await game.character();
    await game.settled(actor.toggleStatusEffect("burthen-staggered"));
    expect(game.gm.api.assess(actor).load).toBe(1);
  });

  it("counts each spell that is not lost, the coins of a heap in a sack, and no horse", async () => {
    const game = await play(table, "onus");
    const { item, spell, container } = game.build;
    const heap = item({ name: "Loot", type: "treasure", containerId: "sack" });
    Object.assign(heap.system, { isCoins: true, value: { gp: "60", sp: "40" } });
    const items = [
      container({ id: "sack", name: "Sack", cn: 0, ...WEIGHTLESS }),
      heap,
      item({ name: "Pony", type: "mount", cn: 5000 }),
      spell({ name: "Sleep" }),
      spell({ name: "Charm Person", held: 0 }),
    ];
    expect(game.gm.api.assess(await game.character({ items })).load).toBe(3);
  });

  it("goes on with a mapping that the GM made for release 1.0", async () => {
    const mapping = { characterTypes: ["Player"], strength: "system.abilities.lck.value", weight: "system.weight" };
    const game = await play(table, "bez", { "burthen.mapping": mapping });
    const actor = await game.character({ str: 18, items: [game.build.item({ cn: 450 })] });
    expect([game.gm.api.assess(actor).tier, byHandOn(actor)]).toEqual(["light", ["speed"]]);

    await game.settled(game.gm.game.settings.set("burthen", "mapping", {}));
    const gm = await game.settled(game.gm.reload());
    expect(gm.api.assess(gm.game.actors.get(actor.id)).tier).toBe("normal");
  });
});
