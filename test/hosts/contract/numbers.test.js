import { describe, expect, it } from "vitest";
import { openLedger } from "./ledger.js";
import { byHandOn, play, TABLES } from "./play.js";

const SPEEDS = {
  bez: { light: 30, heavy: 20, immobile: 0, normal: 40 },
  "bez-six": { light: 30, heavy: 20, severe: 10, crushing: 5, immobile: 0, normal: 40 },
  onus: { encumbered: 35, overloaded: 30, straining: 20, normal: 40 },
};

async function inEachTier({ loadTo }, actor, tiers, read) {
  const found = {};
  for (const tier of Object.keys(tiers)) {
    await loadTo(actor, tier);
    found[tier] = read(actor);
  }
  return found;
}

describe.each(TABLES.filter(({ byHand }) => !byHand.includes("speed")))("the speed on $title", (table) => {
  it.each(Object.keys(SPEEDS))("slows a character through each tier of %s, and stores nothing", async (ruleset) => {
    const game = await play(table, ruleset);
    const actor = await game.character();
    const stored = actor.toObject().system;
    const speeds = await inEachTier(game, actor, SPEEDS[ruleset], () => {
      expect(actor.toObject().system).toEqual(stored);
      return game.probe.speed(actor);
    });
    expect(speeds).toEqual(SPEEDS[ruleset]);
  });

  it("slows the speed that another effect grants", async () => {
    const game = await play(table, "bez");
    const actor = await game.character({ tier: "light" });
    await game.enchant(actor, Object.fromEntries([table.haste]));
    const speeds = { light: 45, heavy: 30, immobile: 0 };
    expect(await inEachTier(game, actor, speeds, game.probe.speed)).toEqual(speeds);
  });

  it("gives in the ledger the speeds that the system has prepared", async () => {
    const game = await play(table, "onus");
    const actor = await game.character();
    await game.enchant(actor, Object.fromEntries([table.haste]));
    const ledger = await openLedger(game, actor);
    await game.loadTo(actor, "encumbered");
    expect(ledger.speeds()).toMatch(/^Walks 55′ or runs (60′ in a round|90′ in a round · 165′ in a turn)$/);
  });

  it("never takes a speed below 0", async () => {
    const game = await play(table, "onus");
    expect(game.probe.speed(await game.character({ tier: "overloaded", speed: 5 }))).toBe(0);
  });

  it("leaves nothing of BEz to be applied by hand", async () => {
    const game = await play(table, "bez");
    const actor = await game.character({ tier: "heavy" });
    expect([game.probe.speed(actor), byHandOn(actor)]).toEqual([20, []]);
  });
});

describe.each(TABLES)("$title", (table) => {
  it("takes the DEX bonus from AC, and then 1 more", async () => {
    const game = await play(table, "onus");
    const actor = await game.character();
    const free = game.probe.ac(actor);
    const lost = table.byHand.includes("dexAc") ? 0 : table.dex;
    const worse = { encumbered: lost, overloaded: lost + 1, straining: lost + 1, normal: 0 };
    expect(await inEachTier(game, actor, worse, () => free - game.probe.ac(actor))).toEqual(worse);
  });

  it("leaves a DEX penalty as it is", async () => {
    const game = await play(table, "onus");
    const actor = await game.character({ dex: 6 });
    const free = game.probe.ac(actor);
    await game.loadTo(actor, "encumbered");
    expect(game.probe.ac(actor)).toBe(free);
  });

  if (!table.byHand.includes("run")) {
    it("cuts the running speed to a half, a third and nothing", async () => {
      const game = await play(table, "onus");
      const runs = { encumbered: 60, overloaded: 40, straining: 0, normal: 120 };
      expect(await inEachTier(game, await game.character(), runs, game.probe.run)).toEqual(runs);
    });
  }

  it("lists what the table must apply by hand", async () => {
    const game = await play(table, "onus");
    expect(byHandOn(await game.character({ tier: "overloaded" }))).toEqual(table.byHand);
  });

  it("shows a player who joins later the same numbers", async () => {
    const game = await play(table, "onus");
    const actor = await game.character({ tier: "overloaded" });
    const seen = (await game.world.connect("player")).game.actors.get(actor.id);
    expect([game.speedOf(seen), game.probe.ac(seen)]).toEqual([30, game.probe.ac(actor)]);
  });
});
