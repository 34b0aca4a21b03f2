import { describe, expect, it } from "vitest";
import { openLedger } from "./contract/ledger.js";
import { byHandOn, play, TABLES, tableOf } from "./contract/play.js";
import { applyingOnce, ignoring } from "./system-updates.js";

const ose = tableOf("ose");
const warnings = ({ notifications }) => notifications.map(({ message }) => message);

async function ledgerOf(game, actor, client = game.gm) {
  const { speeds } = await openLedger(game, actor, client);
  const lines = [...client.document.querySelectorAll(".burthen.application li")].map(({ textContent }) =>
    textContent.trim(),
  );
  return { speeds: speeds(), byHand: lines.filter((line) => line.includes("by hand")) };
}

describe("a penalty that does not move the system's number", () => {
  it("is by hand in everybody's ledger, at the right speed, and the GM is told once", async () => {
    const game = await play({ ...ose, otherModule: ignoring("system.movement.base") }, "bez");
    const player = await game.world.connect("player");
    const actor = await game.character({ name: "Ann", tier: "light" });
    await game.loadTo(await game.character({ name: "Bob", tier: "light" }), "heavy");
    for (const client of [game.gm, player]) {
      expect(await ledgerOf(game, actor, client)).toEqual({
        speeds: expect.stringContaining("Walks 30′"),
        byHand: [expect.stringContaining("75%")],
      });
    }
    expect(warnings(game.gm)).toEqual([expect.stringContaining("on Ann does not change these numbers: Speed.")]);
    expect(warnings(player)).toEqual([]);
  });

  it("leaves the other penalties automatic", async () => {
    const game = await play({ ...ose, otherModule: ignoring("system.aac.mod") }, "onus");
    expect(byHandOn(await game.character({ tier: "overloaded" }))).toEqual(["run", "dexAc", "ac"]);
  });

  it.each(["basicfantasyrpg", "unknown"])("is written once on %s, whichever tab has just loaded", async (id) => {
    const game = await play({ ...tableOf(id), otherModule: applyingOnce }, "bez");
    const actor = await game.character();
    game.world.writes.clear();
    await game.loadTo(actor, "light");
    await game.settled(game.world.connect("gm"));
    expect(byHandOn(actor)).toEqual(["speed"]);
    expect(game.world.writes.filter(({ documentName }) => documentName === "ActiveEffect")).toHaveLength(1);
  });

  it("is by hand only while another effect overrules it", async () => {
    const game = await play(ose, "bez");
    const actor = await game.character({ tier: "light" });
    const changes = [{ key: "system.movement.base", mode: 5, value: "150", priority: 500 }];
    const [boots] = await game.settled(actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Boots", changes }]));
    expect(byHandOn(actor)).toEqual(["speed"]);
    await game.settled(boots.delete());
    expect(byHandOn(actor)).toEqual([]);
  });

  it.each([
    ["takes its changes out", { changes: [] }],
    ["switches it off", { disabled: true }],
  ])("is by hand when another module %s as it is saved", async (_what, alteration) => {
    const otherModule = ({ Hooks }) =>
      Hooks.on("preCreateActiveEffect", (effect) => void effect.updateSource(alteration));
    const game = await play({ ...ose, otherModule }, "bez");
    const { byHand } = await ledgerOf(game, await game.character({ tier: "light" }));
    expect(byHand).toContainEqual(expect.stringContaining("75%"));
  });
});

describe.each(TABLES.filter(({ core }) => core === 14))("$title", (table) => {
  it("raises no doubt about somebody who has no speed or DEX bonus to lose", async () => {
    const game = await play(table, "onus");
    const actor = await game.character({ tier: "overloaded", dex: 9, speed: 0 });
    expect(byHandOn(actor).filter((aspect) => !table.byHand.includes(aspect))).toEqual([]);
    expect(warnings(game.gm)).toEqual([]);
  });
});
