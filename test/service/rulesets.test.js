import { describe, expect, it } from "vitest";
import { playing, statusesOf } from "../harness/party.js";

/** As a player would type them in, with the catalog's weights. */
const fighter = ({ item, container }) => [
  ...["Plate mail", "Battle axe", "Shield", "Helmet", "Mace", "Rope (50')", "Dagger"].map((name) =>
    item({ name, cn: 10 }),
  ),
  item({ name: "Iron spikes", quantity: 12, cn: 5 }),
  item({ name: "Iron rations", quantity: 7, cn: 10 }),
  container({ name: "Backpack", cn: 20 }),
  container({ name: "Large sack", cn: 5 }),
];

describe("the Stone author's fighter", () => {
  it("carries 8 stones: three quarters of full speed at Strength 12, and half at 11", async () => {
    const world = await playing("stone");
    const [strong, weaker] = [
      await world.character({ str: 12, items: fighter(world.build) }),
      await world.character({ str: 11, items: fighter(world.build) }),
    ];
    expect(world.gm.api.assess(strong)).toMatchObject({ ruleset: "stone", load: 8, tier: "light", warnings: [] });
    expect([strong, weaker].map((actor) => [statusesOf(actor), world.speedOf(actor)])).toEqual([
      [["light"], 30],
      [["heavy"], 20],
    ]);

    await world.set("ruleset", "bx");
    const { load, lines } = world.gm.api.assess(strong);
    expect([load, lines.at(-1)]).toMatchObject([6 * 10 + 25 + 80, { name: "Adventuring gear", load: 80 }]);
    expect(statusesOf(strong)).toEqual([]);
  });
});

describe("Check this world", () => {
  it.each([
    ["stone", {}, ["Light load at 8 stones", "Heavy load", "Immobile", "Unburdened"]],
    ["bx", {}, ["Light load at 600 cn", "Heavy load", "Severe load", "Immobile", "Unburdened"]],
    ["onus", { mostTimesStrength: 2 }, ["Encumbered", "Overloaded", "Straining", "Immobile", "Unburdened"]],
  ])("passes every tier of %s with %j", async (ruleset, houseRules, tiers) => {
    const world = await playing(ruleset, { settings: { "burthen.houseRules": houseRules } });
    const outcomes = await world.settle(world.gm.api.checkWorld());
    expect(outcomes.filter(({ ok }) => !ok)).toEqual([]);
    expect(outcomes.map(({ name }) => name)).toEqual(
      expect.arrayContaining(tiers.map((tier) => expect.stringContaining(tier))),
    );
  });
});
