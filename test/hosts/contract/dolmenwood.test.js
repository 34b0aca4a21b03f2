import { describe, expect, it } from "vitest";
import { play, TABLES } from "./play.js";

describe.each(TABLES.filter(({ model }) => model.id === "dolmenwood"))("$title", (table) => {
  it("slows exploring and travel points with the speed, after the player's own adjustment", async () => {
    const game = await play(table, "bez");
    const actor = await game.character({ tier: "heavy" });
    await game.settled(actor.update({ "system.adjustments.speed": 10 }));
    expect(actor.system.final).toMatchObject({ speed: 25, movement: { exploring: 75, overland: 5 } });
  });

  it("penalises once when the system prepares an adventurer again without a reset", async () => {
    const game = await play(table, "onus");
    const actor = await game.character({ tier: "overloaded" });
    actor.prepareData();
    expect([game.probe.speed(actor), game.probe.ac(actor)]).toEqual([30, 9]);
  });

  it("goes by the adjusted Strength", async () => {
    const game = await play(table, "onus");
    const actor = await game.character({ tier: "overloaded" });
    await game.settled(actor.update({ "system.adjustments.abilities.strength.score": 3 }));
    expect(game.gm.api.assess(actor).tier).toBe("normal");
  });

  it("counts each casting that is still memorised, and pellucidium as coins", async () => {
    const game = await play(table, "onus");
    const actor = await game.character({ level: 2, items: [game.build.spell({ held: 2 })] });
    await game.settled(actor.update({ "system.coins.pellucidium": 50 }));
    expect(game.gm.api.assess(actor).lines.map(({ name, load }) => [name, load])).toEqual([
      ["Load", 0],
      ["Pellucidium pieces", 1],
      ["Sleep", 1],
    ]);
    await game.settled(
      actor.update({ "system.arcaneMagic.spellSlots.rank1.memorized": [actor.items.getName("Sleep").id] }),
    );
    expect(game.gm.api.assess(actor).load).toBe(1.5);
  });

  it("takes the system's own rest for a night's sleep", async () => {
    const game = await play(table, "onus");
    const { gm, settled } = game;
    const actor = await game.character({ tier: "overloaded" });
    await settled(gm.api.setMarching(true));
    await settled(gm.game.time.advance(3600));
    expect(gm.api.assess(actor).fatigue).toBe(1);
    await settled(actor.rest("overnight"));
    expect(gm.api.assess(actor).fatigue).toBe(0);
  });
});
