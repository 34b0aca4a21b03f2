import { describe, expect, it } from "vitest";
import { play, TABLES } from "../hosts/contract/play.js";

describe.each(TABLES)("$title", (table) => {
  it.each(["bez", "onus", "stone", "bx", "itemSlots"])(
    "passes Check this world under %s, which leaves the world as it was",
    async (ruleset) => {
      const { world, gm, build, character, settled } = await play(table, ruleset);
      await character({ tier: "light", items: [build.armour()] });
      const before = world.save();
      const outcomes = await settled(gm.api.checkWorld());
      expect(outcomes.filter(({ ok }) => !ok)).toEqual([]);
      expect(JSON.parse(world.save())).toEqual(JSON.parse(before));
    },
  );
});
