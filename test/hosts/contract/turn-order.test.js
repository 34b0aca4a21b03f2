import { describe, expect, it } from "vitest";
import { fight, played, shown } from "./fight.js";
import { play, WITH_LIB_WRAPPER } from "./play.js";

const rollsOf = (combat) => combat.combatants.map(({ initiative }) => initiative);

/** A host's first mode, its default, is tried at every table, and the others at one. */
const CASES = WITH_LIB_WRAPPER.flatMap((table) =>
  Object.entries(table.initiative)
    .slice(0, table.core === 13 || table.libWrapper ? 1 : undefined)
    .map(([mode, rolledBy]) => ({ ...table, mode, bySide: rolledBy === "side" })),
);

describe.each(CASES)("$title, $mode initiative", (table) => {
  const { bySide } = table;
  const start = (ruleset) => play(table, ruleset, table.model.probe.initiativeModes[table.mode]);

  it("puts the lightly loaded 5 lower and the heavily loaded last, and changes no roll", async () => {
    const game = await start("bez");
    const player = await game.world.connect("player");
    const { combat, roll } = await fight(game, { Heavy: { tier: "heavy" }, Light: { tier: "light" }, Free: {} });
    await roll(...(bySide ? [6, 2] : [6, 6, 3, 2]));
    const order = ["Free", "Foe", "Light", "Heavy"];
    for (const client of [game.gm, player]) expect([played(client), shown(client)]).toEqual([order, order]);
    expect(rollsOf(combat)).toEqual(bySide ? [6, 6, 6, 2] : [6, 6, 3, 2]);
  });

  if (!bySide) {
    it("keeps the rolled order among those who always lose", async () => {
      const game = await start("bez");
      const { roll } = await fight(game, { Ann: { tier: "heavy" }, Bob: { tier: "immobile" }, Cy: { tier: "heavy" } });
      await roll(3, 6, 4, 1);
      expect(played(game.gm)).toEqual(["Foe", "Bob", "Cy", "Ann"]);
    });
  }

  it("slows a character at once in mid-round, and moves their turn in the next", async () => {
    const game = await start("bez");
    const { actors, combat, roll } = await fight(game, { Looter: {} });
    await roll(5, 2);
    await game.loadTo(actors.Looter, "heavy");
    expect([played(game.gm), game.speedOf(actors.Looter)]).toEqual([["Looter", "Foe"], 20]);

    const nextRound = async () => {
      await game.settled(combat.nextRound());
      if (rollsOf(combat).includes(null)) await roll(5, 2);
      return [played(game.gm), shown(game.gm)];
    };
    expect(await nextRound()).toEqual(Array(2).fill(["Foe", "Looter"]));
    await game.loadTo(actors.Looter, "normal");
    expect(played(game.gm)).toEqual(["Foe", "Looter"]);
    expect(await nextRound()).toEqual(Array(2).fill(["Looter", "Foe"]));
  });

  it("starts a new round with the turn of whoever is now first", async () => {
    const game = await start("bez");
    const { actors, combat, roll } = await fight(game, { Looter: {} });
    await roll(5, 2);
    await game.loadTo(actors.Looter, "heavy");
    const started = [];
    game.gm.Hooks.on("combatTurnChange", (_combat, _previous, { combatantId }) => started.push(combatantId));
    await game.settled(combat.update({ round: 2, turn: 0 }));
    expect(started.map((id) => combat.combatants.get(id).name)).toEqual(["Foe"]);
  });

  if (!table.libWrapper) {
    it("leaves initiative alone under Onus", async () => {
      const game = await start("onus");
      const { combat, roll } = await fight(game, { Free: { dex: 16 }, Laden: { tier: "overloaded", dex: 16 } });
      await roll(...(bySide ? [4, 1] : [4, 4, 1]));
      const [free, laden] = rollsOf(combat);
      expect([laden, played(game.gm).at(-1)]).toEqual([free, "Foe"]);
    });
  }
});
