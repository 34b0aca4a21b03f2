import { describe, expect, it } from "vitest";
import { play, TABLES } from "../hosts/contract/play.js";

describe.each(TABLES.filter(({ model }) => model.id === "dnd5e"))("$title", (table) => {
  it("has a pace that follows flight, stops at a speed of 0, and ignores a blank one", async () => {
    const { gm, settled, character } = await play(table, "bez");
    const ann = await character({ name: "Ann" });
    const { movement } = ann.system.attributes;
    const path = `system.attributes.movement${"speeds" in movement ? ".speeds" : ""}`;
    async function paceWith(speeds) {
      await settled(ann.update({ [path]: speeds }));
      return gm.api.pace()?.perRound ?? null;
    }
    expect({
      flying: await paceWith({ walk: "10", fly: "80" }),
      stopped: await paceWith({ walk: "0", fly: "" }),
      blank: await paceWith({ walk: "" }),
    }).toEqual({ flying: 80, stopped: 0, blank: null });
  });
});
