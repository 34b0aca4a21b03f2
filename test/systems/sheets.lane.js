import { describe, expect, it } from "vitest";
import { play, TABLES } from "../hosts/contract/play.js";
import { opened, rootOf } from "../stand-in/systems/forms.js";

describe.each(TABLES)("$title", (table) => {
  const { barIn, panelIn } = table.real;

  it.each(["gm", "player"])("has one load bar with the gear on the sheet that the %s opens", async (user) => {
    const game = await play(table, "bez");
    const { id } = await game.character({ tier: "light" });
    const client = user === "gm" ? game.gm : await game.world.connect(user);
    const actor = client.game.actors.get(id);
    const sheet = await game.settled(opened(actor.sheet));
    const bars = () => [...rootOf(sheet).querySelectorAll(".burthen-sheet-bar")];
    const read = () =>
      bars().map((bar) => [Boolean(bar.closest(barIn)), /[\d,]+ of [\d,]+ cn/.exec(bar.textContent)?.[0]]);
    expect(read()).toEqual([[true, "500 of 1,320 cn"]]);
    await game.loadTo(actor, "heavy");
    expect(read()).toEqual([[true, "1,000 of 1,320 cn"]]);
  });

  it("marks each type of gear on the sheet while it is set down", async () => {
    const game = await play(table, "bez");
    const { api } = game.gm;
    const gear = table
      .packs()
      .catalog.filter(({ flags }) => /^(rope|backpack|dagger|shield)$/.test(flags.burthen.entry));
    const actor = await game.character({ items: gear });
    const items = gear.map(({ name }) => actor.items.getName(name));
    const sheet = await game.settled(opened(actor.sheet));
    const marked = () => [...rootOf(sheet).querySelectorAll("[data-burthen-set-down]")];
    for (const item of items) await game.settled(api.setDown(item));
    const rows = marked().map((mark) => mark.closest("[data-item-id], [data-container-id]").dataset);
    expect(new Set(rows.map((row) => row.itemId ?? row.containerId))).toEqual(new Set(items.map(({ id }) => id)));
    for (const item of items) await game.settled(api.pickUp(item));
    expect([gear.length, marked()]).toEqual([4, []]);
  });

  it("has one panel on the sheet of each type of gear", async () => {
    const game = await play(table, "onus");
    const types = new Map(table.packs().catalog.map((source) => [source.type, source]));
    const actor = await game.character({ items: [...types.values()] });
    for (const { name } of types.values()) {
      const sheet = await game.settled(opened(actor.items.getName(name).sheet));
      await game.settled(opened(sheet));
      const panels = [...rootOf(sheet).querySelectorAll(".burthen-item-panel")];
      expect(
        panels.map((panel) => Boolean(panel.closest(panelIn))),
        name,
      ).toEqual([true]);
    }
  });
});
