import { describe, expect, it } from "vitest";
import { openLedger } from "./ledger.js";
import { play, TABLES, WEIGHTLESS } from "./play.js";

describe.each(TABLES.filter(({ ownScheme }) => ownScheme))("$title with its own encumbrance on", (table) => {
  /** A character whom the host slows, and who carries nothing yet by the module's count. */
  async function slowedByHost(ruleset) {
    const game = await play(table, ruleset, table.ownScheme);
    const actor = await game.character();
    await game.settled(actor.createEmbeddedDocuments("Item", [game.build.item({ cn: 700, ...WEIGHTLESS })]));
    const speed = game.probe.speed(actor);
    expect(speed).toSatisfy((feet) => feet > 0 && feet < 40);
    return { ...game, actor, speed };
  }

  it("adds no second speed penalty, and keeps the others", async () => {
    const { actor, speed, probe, loadTo } = await slowedByHost("onus");
    const ac = probe.ac(actor);
    await loadTo(actor, "overloaded");
    expect([probe.speed(actor), probe.ac(actor)]).toEqual([speed, ac - table.dex - 1]);
  });

  it("still stops a character who cannot move at all", async () => {
    const { actor, speed, probe, loadTo } = await slowedByHost("bez");
    await loadTo(actor, "immobile");
    expect(probe.speed(actor)).toBe(0);
    await loadTo(actor, "heavy");
    expect(probe.speed(actor)).toBe(speed);
  });

  it("leaves only the module's penalty once the GM has switched it off in the ledger", async () => {
    const game = await slowedByHost("bez");
    await game.loadTo(game.actor, "light");
    await (await openLedger(game, game.actor)).press('[data-action="switchOff"]');
    const actor = (await game.settled(game.gm.reload())).game.actors.get(game.actor.id);
    expect([game.probe.speed(actor), actor.effects.size]).toEqual([30, 1]);
  });
});
