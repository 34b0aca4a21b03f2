import { describe, expect, it } from "vitest";
import { openLedger } from "./ledger.js";
import { play, TABLES } from "./play.js";

const HOUR = 3600;

describe.each(TABLES)("$title", (table) => {
  it("keeps a spent character still until their player passes the WIL check, which is Hard once", async () => {
    const game = await play(table, "onus");
    const { gm, settled, speedOf } = game;
    const actor = await game.character({ tier: "straining" });
    await settled(gm.api.setMarching(true));
    await settled(gm.game.time.advance(2 * HOUR));
    const player = await game.world.connect("player");
    const ledger = await openLedger(game, actor, player);
    async function speedAfter(face) {
      player.dice.next(face);
      await ledger.press('[data-will="rollWill"]');
      // dnd5e first asks how to roll.
      await settled(player.document.querySelector('[data-action="normal"]')?.click());
      return speedOf(actor);
    }

    expect(await speedAfter(table.will.fails)).toBe(0);
    await settled(gm.game.time.advance(HOUR));
    expect(await speedAfter(table.will.passes)).toBe(20);
  });
});
