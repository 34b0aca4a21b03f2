import { describe, expect, it } from "vitest";
import { openForm } from "./form.js";
import { play, TABLES } from "./play.js";

describe.each(TABLES)("$title", (table) => {
  it.each([
    ["onus", "overloaded"],
    ["bez", "immobile"],
  ])("keeps every base when each form is saved ten times under %s while %s", async (ruleset, tier) => {
    const game = await play(table, ruleset);
    const actor = await game.character();
    async function saveEachForm() {
      for (const { name } of game.probe.forms(game.gm, actor)) await (await openForm(game, actor, name)).save();
    }
    // A host's first save tidies its own data.
    await saveEachForm();
    const stored = actor.toObject().system;
    await game.loadTo(actor, tier);
    for (let saves = 0; saves < 10; saves += 1) await saveEachForm();
    expect(actor.toObject().system).toEqual(stored);
  });

  it.for(table.edits)("lets the GM change a base on purpose in the %s: %s", async ([name, path, value]) => {
    const game = await play(table, "onus");
    const actor = await game.character({ tier: "overloaded" });
    const stored = () => game.gm.foundry.utils.getProperty(actor.toObject(), path);
    const form = await openForm(game, actor, name);
    expect(form.input(path).value).toBe(String(stored()));
    await form.type(path, value);
    await form.save();
    expect(stored()).toBe(value);
  });
});
