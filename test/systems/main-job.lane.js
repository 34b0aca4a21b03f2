import { describe, expect, it } from "vitest";
import { setUpIn } from "../harness/set-up.js";
import { play, TABLES } from "../hosts/contract/play.js";

/** The table with the system's encumbrance setting as a new world has it. Its first-start questions stay answered. */
function asNewWorld(table) {
  const kept = Object.entries(table.model.quietSettings).filter(([key]) => !(key in (table.ownScheme ?? {})));
  return { ...table, model: { ...table.model, quietSettings: Object.fromEntries(kept) } };
}

describe.each(TABLES)("$title", (table) => {
  const { kit, worn = {} } = table.real;
  const { gear } = table.packs();

  // STR 7 carries 360 cn freely and 720 at three quarters of 40′. The kit is 9 Burthen, and 8 with its rope or pole
  // packed, which overloads STR 7 with CON 13.
  it.skipIf(!gear).each([
    ["bez", { load: kit.cn, icons: ["Light load"], speed: kit.speed ?? 30, ac: kit.ac }],
    ["onus", { load: 8, icons: ["Overloaded"], speed: kit.speedOverloaded ?? 30, ac: kit.acOverloaded }],
  ])(
    "slows a fighter in the system's own gear by %s and Apply, until the armour is set down",
    async (ruleset, laden) => {
      const game = await play(asNewWorld(table), "off");
      const { world, gm, probe, settled, speedOf } = game;
      const player = await world.connect("player");
      const { id } = await game.create(game.build.character({ str: 7, dex: 16, con: 13 }));
      const actor = player.game.actors.get(id);
      const sources = kit.names.map((name) => gear.find((source) => source.name === name));
      const [armour, shield] = await settled(actor.createEmbeddedDocuments("Item", sources));
      for (const item of [armour, shield]) await settled(item.update(worn));

      await setUpIn(world).choose(ruleset);
      await setUpIn(world).apply();

      const seenBy = (client) => {
        const seen = client.game.actors.get(id);
        const icons = client.icons(seen).map(({ name }) => name);
        return { load: client.api.assess(seen).load, icons, speed: speedOf(seen), ac: probe.ac(seen) };
      };
      expect({ gm: seenBy(gm), player: seenBy(player) }).toEqual({ gm: laden, player: laden });
      await settled(player.api.setDown(armour));
      expect(seenBy(gm)).toMatchObject({ icons: [], speed: 40 });
    },
  );
});
