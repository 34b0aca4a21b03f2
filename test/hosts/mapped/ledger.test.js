import { describe, expect, it } from "vitest";
import { SYSTEMS } from "../../stand-in/systems/index.js";
import { openForm } from "../contract/form.js";
import { openLedger } from "../contract/ledger.js";
import { play } from "../contract/play.js";
import { UNKNOWN, WORLDBUILDING } from "../mappings.js";

const HOUR = 3600;

const start = (mapping, model = SYSTEMS.unknown) => play({ model, core: 14 }, "onus", { "burthen.mapping": mapping });

async function spent(mapping) {
  const game = await start({ ...UNKNOWN, ...mapping });
  const actor = await game.character({ tier: "straining", wis: 2 });
  await game.settled(game.gm.api.setMarching(true));
  await game.settled(game.gm.game.time.advance(2 * HOUR));
  return { ...game, actor, ledger: await openLedger(game, actor) };
}

describe("the ledger on a mapped system", () => {
  it("adds a burden with nothing but Strength mapped", async () => {
    const game = await start({ strength: UNKNOWN.strength });
    const actor = await game.character();
    const ledger = await openLedger(game, actor);
    await ledger.press('[data-action="addBurden"]');
    await ledger.press('dialog [data-action="ok"]');
    expect(game.gm.api.assess(actor).load).toBe(1);
  });

  it("sets down a purse and picks up every coin, with no quantity mapped", async () => {
    const game = await start({ strength: UNKNOWN.strength, gp: UNKNOWN.gp });
    const actor = await game.create(game.build.character({ coins: "500" }));
    const ledger = await openLedger(game, actor);
    await ledger.choose("Gold pieces", "setDown");
    expect([actor.system.purse, game.gm.api.assess(actor).load]).toEqual([0, 0]);
    await ledger.choose("Gold pieces", "pickUp");
    expect([actor.system.purse, actor.items.size]).toEqual([500, 0]);
  });

  it.each([
    [13, 20],
    [12, 0],
  ])("rolls WIL +2 over a target of 12, made Hard: a %i leaves a speed of %i", async (face, speed) => {
    const { gm, actor, ledger } = await spent({ willCheck: "over", willTarget: "12" });
    gm.dice.next(face);
    await ledger.press('[data-will="rollWill"]');
    expect(actor.system.speed).toBe(speed);
  });

  it("says to roll WIL by hand where it is not mapped", async () => {
    const { gm, ledger } = await spent({ wil: "" });
    await ledger.press('[data-will="rollWill"]');
    expect(gm.notifications.at(-1).message).toContain("Roll the check by hand");
  });
});

it("keeps a speed typed as text when Simple Worldbuilding's sheet is saved under a load", async () => {
  const game = await start(WORLDBUILDING, SYSTEMS.worldbuilding);
  const actor = await game.character({ tier: "overloaded", speed: "40 ft" });
  await (await openForm(game, actor)).save();
  const speeds = [actor, actor.toObject()].map(({ system }) => system.attributes.speed.value);
  expect(speeds).toEqual(["30 ft", "40 ft"]);
});
