import { beforeAll, describe, expect, it } from "vitest";
import { createAppraiser, HOSTS } from "../survey/appraiser.js";

describe.each(HOSTS)("counting in %s", (system) => {
  let rate;
  beforeAll(async () => {
    const appraiser = await createAppraiser(system);
    rate = (name, given) => appraiser.rate(appraiser.build.item({ name, cn: 20, ...given }));
  });

  it.each([
    ...["Torches (6)", "6 Torches", "Torches x6", "Torch ×6", "6x Torch", "Torches, 6", "Torches [6]", "Torches: 6"],
    ...["Torches - 6", "Torches 6", "Torch (qty 6)", "Torches (6/12)", "Six torches", "Half a dozen torches"],
    ...["Bundle of 6 torches", "Torches (6 left)"],
  ])("%s is six torches, at a quantity of 1 or of 6", (name) => {
    expect([1, 6].map((quantity) => rate(name, { quantity }).burthen)).toEqual([1.5, 1.5]);
  });

  it("lets the player count torches down in the quantity", () => {
    expect(rate("Torches (6)", { quantity: 4 })).toMatchObject({ count: 4, cn: 80, burthen: 1 });
    expect(rate("Torches (6)", { quantity: 0 })).toMatchObject({ cn: 0, burthen: 0 });
    expect(rate("Torches (0)")).toMatchObject({ cn: 0, burthen: 0 });
  });

  it("counts bundles when each weighs what a bundle does", () => {
    expect(rate("Torches (6)", { cn: 120 })).toMatchObject({ count: 6, cn: 120 });
    expect(rate("Torches (6)", { cn: 120, quantity: 2 })).toMatchObject({ count: 12, cn: 240, burthen: 3 });
  });

  it.each([
    ["Two daggers", 2],
    ["2 hand axes", 2],
    ["Oil (2 flasks)", 2],
    ["Potions of healing (2)", 2],
    ["2 wands", 2],
    ["Quiver of 20 arrows", 20],
    ["Leather quiver w/ 20 arrows", 20],
    ["Quiver (20)", 20],
    ["Arrows +1 (10)", 10],
    ["Quarrels (case of 30)", 30],
    ["Iron spikes (12)", 12],
    ["3 x 50gp gems", 3],
    ["Rubies (3)", 3],
    ["150gp", 150],
    ["150 gold", 150],
    ["Pouch with 20 gp", 20],
    ["1,000 copper pieces", 1000],
  ])("%s counts %i", (name, count) => {
    expect(rate(name).count).toBe(count);
  });

  it.each([
    ["charges", "Wand of fireballs (7)"],
    ["charges", "Staff of healing (12 charges)"],
    ["burning time", "Torch (6 turns)"],
    ["a price", "50 gp gem"],
    ["a price", "Gem (100)"],
    ["a price", "Gems (500)"],
    ["what it holds", "Sack (600)"],
    ["its ammunition", "Bow with 20 arrows"],
    ["a range", "Dagger (20/60)"],
    ["a range", "Hand axe (10, 20, 30)"],
    ["a curse", "Dagger - 2"],
    ["damage", "Sword +1 (x2 vs undead)"],
    ["a name", "Nine Lives Stealer Scimitar"],
    ["a name", "7 league boots"],
    ["the parts of one set", "10 lockpicks"],
  ])("does not take %s for a count: %s", (_, name) => {
    expect(rate(name).count).toBe(1);
  });

  it.each([
    ["50' rope", 1, 1],
    ["50’ Rope", 2, 2],
    ["Rope, 50 ft", 50, 1],
    ["Fifty feet of rope", 1, 1],
    ["Rope (15m)", 1, 1],
    ["Rope (100)", 1, 2],
    ["100 feet of silk rope", 1, 2],
    ["Rope 25'", 1, 0.5],
    ["Rope", 75, 1.5],
  ])("%s at quantity %i is %d Burthen", (name, quantity, burthen) => {
    expect(rate(name, { quantity }).burthen).toBe(burthen);
  });

  it.each([
    ["Rations, Dry, one week", 1, 7],
    ["Rations, Dry, one week", 2, 14],
    ["Rations (1 week)", 7, 7],
    ["Rations (2 wks)", 1, 14],
    ["Week's worth of rations", 1, 7],
    ["Rations (7 days)", 1, 7],
    ["Rations (7 days)", 7, 7],
    ["Rations (7 days)", 5, 5],
    ["Rations (1 day)", 3, 3],
    ["Rations x7", 1, 7],
  ])("%s at quantity %i feeds one for %i days", (name, quantity, days) => {
    expect(rate(name, { quantity }).burthen).toBe(days / 2);
  });

  it("a potion of giant strength is one potion, at BEz's weight", () => {
    expect(rate("Potion of giant strength")).toMatchObject({ count: 1, cn: 10, burthen: 0.25 });
  });
});
