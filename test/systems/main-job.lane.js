import { describe, expect, it } from "vitest";
import { play, TABLES } from "../hosts/contract/play.js";

describe.each(TABLES)("$title", (table) => {
  const { kit, worn = {} } = table.real;
  const { gear } = table.packs();

  // STR 8 carries 360 cn freely and 720 at three quarters of 40′. With CON 13, it is overloaded by 9 Burthen.
  it.skipIf(!gear).each([
    ["bez", { load: kit.cn, icons: ["Light load"], speed: kit.speed ?? 30, ac: kit.ac }],
    ["onus", { load: 9, icons: ["Overloaded"], speed: kit.speedOverloaded ?? 30, ac: kit.acOverloaded }],
  ])("slows a fighter in the system's own gear under %s, until the armour is set down", async (ruleset, laden) => {
    const game = await play(table, ruleset);
    const { gm, probe, settled, speedOf } = game;
    const player = await game.world.connect("player");
    const { id } = await game.create(game.build.character({ str: 8, dex: 16, con: 13 }));
    const actor = player.game.actors.get(id);
    const sources = kit.names.map((name) => gear.find((source) => source.name === name));
    const [armour, shield] = await settled(actor.createEmbeddedDocuments("Item", sources));
    for (const item of [armour, shield]) await settled(item.update(worn));

    const seenBy = (client) => {
      const seen = client.game.actors.get(id);
      const icons = client.icons(seen).map(({ name }) => name);
      return { load: client.api.assess(seen).load, icons, speed: speedOf(seen), ac: probe.ac(seen) };
    };
    expect([seenBy(gm), seenBy(player)]).toEqual([laden, laden]);
    await settled(player.api.setDown(armour));
    expect(seenBy(gm)).toMatchObject({ icons: [], speed: 40 });
  });
});
