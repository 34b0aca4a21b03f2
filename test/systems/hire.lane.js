import { describe, expect, it } from "vitest";
import { play, TABLES } from "../hosts/contract/play.js";
import { flattenObject, getProperty } from "../stand-in/objects.js";
import { opened, rootOf } from "../stand-in/systems/forms.js";

describe.each(TABLES)("$title", (table) => {
  it("stores a hireling and a mule as they were made, and lists gear on their sheets", async () => {
    const { gm, settled, character } = await play(table, "bez");
    await character({ name: "Hero" });
    const sent = new Map();
    gm.Hooks.on("preCreateActor", (_actor, { name, system }) => void sent.set(name, flattenObject(system)));
    const [soldier, mule] = [await settled(gm.api.hire("man-at-arms")), await settled(gm.api.hire("mule"))];
    await settled(gm.api.give(soldier.items.getName("Spear"), mule));

    async function check(actor, gear) {
      const { system } = actor.toObject();
      const sheet = rootOf(await settled(opened(actor.sheet)));
      const fields = Object.entries(sent.get(actor.name));
      return {
        altered: fields.flatMap(([path, value]) => (String(getProperty(system, path)) === String(value) ? [] : path)),
        listsGear: sheet.innerHTML.includes(actor.items.getName(gear).id),
      };
    }
    const sound = { altered: [], listsGear: true };
    expect({ soldier: await check(soldier, "Shield"), mule: await check(mule, "Spear") }).toEqual({
      soldier: sound,
      mule: sound,
    });
  });
});
