import { describe, expect, it } from "vitest";
import { play, TABLES } from "../hosts/contract/play.js";

const KEPT = { "burthen.houseRules": { keepPacked: true } };

describe.each(TABLES)("$title", (table) => {
  const fromCatalog = (entry) => table.packs().catalog.find(({ flags }) => flags.burthen.entry === entry);

  // 2 for the backpack, 5 for arms and armour, and 4½ of supplies. STR 8 moves freely with 7.
  it("keeps a new fighter's backpack packed as they take gear from the catalog", async () => {
    const { gm, world, build, create, settled } = await play(table, "onus", KEPT);
    const player = await world.connect("player");
    const { id } = await create(build.character({ str: 8 }));
    const actor = player.game.actors.get(id);
    for (const entry of ["backpack", "iron-rations", "rope", "sword", "shield", "chain-mail"])
      await settled(actor.createEmbeddedDocuments("Item", [fromCatalog(entry)]));
    const { tier, load, warnings } = player.api.assess(actor);
    const cards = gm.game.messages.filter(({ flags }) => flags.burthen).length;
    expect({ tier, load, warnings, cards }).toEqual({ tier: "normal", load: 7, warnings: [], cards: 0 });
  });
});
