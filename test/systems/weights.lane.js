import { describe, expect, it } from "vitest";
import { play, TABLES } from "../hosts/contract/play.js";

describe.each(TABLES)("$title", (table) => {
  const fromCatalog = (entry) => table.packs().catalog.find(({ flags }) => flags.burthen.entry === entry);

  it("lets the catalog's bag of holding carry four suits of plate at 600 cn", async () => {
    const game = await play(table, "bez");
    const { buttons, api } = game.gm;
    const actor = await game.character({ items: ["bag-of-holding", ...Array(4).fill("plate-mail")].map(fromCatalog) });
    const [bag, ...suits] = buttons.belongingsOf(actor).things;
    await game.settled(
      buttons.stow(
        actor,
        suits.map((thing) => ({ thing, units: 1 })),
        bag,
      ),
    );
    expect(api.assess(actor)).toMatchObject({ load: 600, warnings: [] });
  });

  if (table.model.id === "dnd5e") {
    it("follows Powerful Build and the capacity multiplier by the house rule", async () => {
      const game = await play(table, "bez");
      const actor = await game.character({ items: Array(3).fill("plate-mail").map(fromCatalog) });
      const tier = () => game.gm.api.assess(actor).tier;
      await game.settled(actor.update({ "flags.dnd5e.powerfulBuild": true, "system.abilities.str.value": 10 }));
      expect(tier()).toBe("immobile");
      await game.settled(game.gm.game.settings.set("burthen", "houseRules", { followSize: true }));
      expect(tier()).toBe("light");
      const changes = [{ key: "system.attributes.encumbrance.multipliers.overall", mode: 5, value: "2" }];
      await game.settled(actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Ox", changes }]));
      expect(tier()).toBe("normal");
    });

    it("reads what a container holds", async () => {
      const game = await play(table, "bez");
      const system = { capacity: { weight: { value: 6, units: "lb" } }, currency: { gp: 350 } };
      const actor = await game.character({ items: [{ name: "Pouch", type: "container", system }] });
      expect(game.gm.api.assess(actor).warnings).toEqual(["Pouch has 70 cn in it, and holds only 60 cn."]);
    });
  }
});
