import { describe, expect, it } from "vitest";
import { screenOf } from "../../harness/road.js";
import { play, TABLES, tableOf } from "./play.js";

describe.each(TABLES)("$title", (table) => {
  it("goes at the pace of the slowest who lives, and loads a bearer with the dead", async () => {
    const game = await play(table, "bez");
    const { gm, settled, probe } = game;
    const [ada, bors] = [await game.character({ tier: "normal" }), await game.character({ tier: "heavy" })];
    const laden = gm.api.pace();
    // Shadowdark has no speed on its sheets: everybody moves near, which is 30′.
    expect([laden.perRound, laden.setBy]).toEqual([probe.speed(bors) ?? 15, [bors]]);
    await settled(bors.createEmbeddedDocuments("ActiveEffect", [{ name: "Dead", statuses: ["dead"] }]));
    expect(gm.api.pace()).toEqual({ perRound: 2 * laden.perRound, perDay: 2 * laden.perDay, setBy: [ada] });
    await settled(gm.api.carry(bors, [ada]));
    expect([gm.api.assess(ada).load, gm.api.pace().perRound]).toEqual([2500, 0]);
  });

  it("eats a day's food in camp, and has it back after Undo", async () => {
    const game = await play(table, "bez");
    const { gm, settled } = game;
    const ada = await game.character({ tier: "normal" });
    const rations = (name, quantity, cn) => table.model.build.item({ name, quantity, cn });
    await settled(
      ada.createEmbeddedDocuments("Item", [rations("Rations", 1, 20), rations("Iron rations (7 days)", 1, 70)]),
    );
    const loads = [gm.api.assess(ada).load];
    const screen = screenOf(Object.assign(game.world, { settle: settled }));
    await screen.open("Travel");
    for (let night = 0; night < 2; night++) {
      await screen.press("Camp");
      loads.push(gm.api.assess(ada).load);
    }
    // A system's own code draws no chat log here.
    const message = gm.game.messages.contents.at(-1);
    const card = Object.assign(gm.document.createElement("li"), { innerHTML: message.content });
    gm.Hooks.callAll("renderChatMessageHTML", message, card, {});
    await screen.press("Undo the camp", card);
    expect([...loads, gm.api.assess(ada).load]).toEqual([90, 70, 60, 70]);
  });
});

it.runIf(tableOf("dnd5e"))(
  "on dnd5e a vehicle's own daily pace counts, and three failed death saves are death",
  async () => {
    const table = tableOf("dnd5e");
    const game = await play(table, "bez");
    const { gm, settled } = game;
    const ada = await game.character({ tier: "normal" });
    const cart = await settled(gm.Actor.create(table.model.build.vehicle({ name: "Cart" })));
    await settled(
      cart.update({ "flags.burthen.carrier": { full: 4000, half: 4000 }, "system.attributes.travel.paces.land": "16" }),
    );
    await settled(gm.api.carry(ada, [cart]));
    expect(gm.api.pace()).toMatchObject({ perDay: 16, setBy: [cart] });
    await settled(gm.api.carry(ada, []));
    await settled(ada.update({ "system.attributes.hp.value": 0 }));
    expect(gm.api.pace().setBy).toEqual([ada]);
    await settled(ada.update({ "system.attributes.death.failure": 3 }));
    expect(gm.api.pace()).toBeNull();
  },
);
