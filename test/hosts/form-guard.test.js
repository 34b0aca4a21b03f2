import { describe, expect, it } from "vitest";
import { openForm } from "./contract/form.js";
import { play, tableOf } from "./contract/play.js";

const AC = "system.ac.mod";
const DEATH = "system.saves.death.value";

async function formOn(id, tier, name, ruleset = "onus") {
  const game = await play(tableOf(id), ruleset);
  const actor = await game.character({ tier });
  return { ...game, actor, form: await openForm(game, actor, name), stored: () => actor.toObject().system };
}

describe("a penalised input", () => {
  it("shows the base, with the value in force beside it", async () => {
    const { form } = await formOn("ose", "overloaded");
    expect([form.input(DEATH).value, form.marker(DEATH)]).toEqual(["12", "15"]);
    expect(form.marker("system.hp.value")).toBeUndefined();
  });

  it("is left showing the penalised value where the system has disabled it", async () => {
    const { form } = await formOn("ose", "overloaded");
    expect([form.input("system.movement.base").value, form.marker("system.movement.base")]).toEqual(["90", undefined]);
  });

  it("saves a player's edit on an older sheet, and the penalty applies to the new base", async () => {
    const game = await play(tableOf("ose"), "onus");
    const actor = await game.character({ tier: "overloaded" });
    const form = await openForm(game, actor, "sheet", await game.world.connect("player"));
    await form.type(DEATH, " 10 ");
    expect([form.input(DEATH).value, form.marker(DEATH), actor.system.saves.death.value]).toEqual(["10", "13", 13]);
  });

  it("refuses text that is not a number, and keeps the base", async () => {
    const { form, gm, stored } = await formOn("ose", "overloaded");
    await form.type(DEATH, "<b>ten</b>");
    expect([stored().saves.death.value, form.input(DEATH).value]).toEqual([12, "12"]);
    expect(gm.notifications.at(-1).message).toBe("“<b>ten</b>” is not a number, so the old value stays.");
  });
});

describe("a form that does not draw itself again", () => {
  it("follows the tier with its marker, and saves the base", async () => {
    const { form, actor, loadTo, stored } = await formOn("ose", "normal", "Tweaks");
    const markers = [];
    for (const tier of ["encumbered", "overloaded", "normal", "overloaded"]) {
      await loadTo(actor, tier);
      markers.push(form.marker(AC));
    }
    expect(markers).toEqual(["-2", "-3", undefined, "-3"]);
    await form.save();
    expect(stored().ac.mod).toBe(0);
  });

  it("saves the base after the load has been dropped", async () => {
    const { form, actor, loadTo, stored } = await formOn("ose", "overloaded", "Tweaks");
    await loadTo(actor, "normal");
    await form.save();
    expect([stored().ac.mod, stored().thac0.mod.missile]).toEqual([0, 0]);
  });

  it("keeps what the GM has typed when the tier changes", async () => {
    const { form, actor, loadTo, stored } = await formOn("ose", "normal", "Tweaks");
    await form.type(AC, "1");
    await loadTo(actor, "overloaded");
    await form.save();
    expect(stored().ac.mod).toBe(1);
  });
});

describe("Fantastic Depths' rates", () => {
  const TURN = "system.movement.turn";

  it("show the slowed speed, and cannot be edited until the load is gone", async () => {
    const { form, actor, loadTo } = await formOn("fantastic-depths", "light", "sheet", "bez");
    expect([form.input(TURN).value, form.input(TURN).disabled]).toEqual(["90", true]);
    await loadTo(actor, "normal");
    expect([form.input(TURN).value, form.input(TURN).disabled]).toEqual(["120", false]);
  });

  it("are bases themselves where no full speed is given", async () => {
    const { form, actor, settled, stored } = await formOn("fantastic-depths", "light", "sheet", "bez");
    await settled(actor.update({ "system.movement.max": null }));
    expect([form.input(TURN).value, form.marker(TURN)]).toEqual(["120", "90"]);
    await form.type(TURN, "60");
    expect([stored().movement.turn, actor.system.movement.turn]).toEqual([60, 45]);
  });
});
