import { describe, expect, it } from "vitest";
import { coins, loadOf, rate, thing } from "./bearers.js";
import { MULE } from "./share/parties.js";

const sack = thing("gear", { entry: "large-sack", cn: 5, container: true });

describe("Item slots", () => {
  it.each([
    [7, { 10: "normal", 11: "heavy", 20: "heavy", 21: "immobile" }],
    [14, { 14: "normal", 15: "heavy", 28: "heavy", 29: "immobile" }],
  ])("gives Strength %i its tiers", (strength, tiers) => {
    const tierAt = (slots) => [slots, rate("itemSlots", [coins(slots * 100)], { strength }).tier];
    expect(Object.fromEntries(Object.keys(tiers).map(tierAt))).toEqual(tiers);
  });

  it.each([
    ["plate, chain and leather", 6, ["heavy", "medium", "light"].map((of) => thing(`${of}-armour`, { cn: 200 }))],
    ["a sword", 1, [thing("weapon", { cn: 60 })]],
    ["an axe that the system calls two-handed", 2, [thing("weapon", { cn: 50, twoHanded: true })]],
    ["a halberd", 2, [thing("weapon", { entry: "halberd", cn: 150 })]],
    ["a staff and a bow", 2, ["staff", "bow"].map((kind) => thing(kind, { cn: 30, twoHanded: true }))],
    ["a quiver of 20 arrows", 1, [thing("quiver", { cn: 5 }), thing("missile", { count: 20 })]],
    ["21 arrows", 2, [thing("missile", { count: 21 })]],
    ["99 coins and a gem", 1, [coins(99), thing("gem")]],
    ["12 spikes", 2, [thing("gear", { entry: "iron-spike", count: 12, cn: 5 })]],
    ["three torches in two stacks", 1, [thing("torch", { count: 2 }), thing("torch")]],
    ["a week's rations", 3, [thing("food", { size: 7 })]],
    ["two flasks and a potion", 1, [thing("oil", { count: 2 }), thing("potion")]],
    [
      "a backpack, a sack, a ring and a necklace",
      0,
      [sack, ...["backpack", "ring", "jewellery"].map((kind) => thing(kind, { cn: 20 }))],
    ],
    ["clothes, boots and a cloak", 0, ["clothes", "boots", "cloak"].map((kind) => thing(kind, { cn: 20 }))],
    ["a tunic and a robe that are both equipped", 0, [1, 2].map(() => thing("clothes", { cn: 20, equipped: true }))],
    ["three suits of clothes", 2, [thing("clothes", { cn: 20, count: 3 })]],
    ["a cloak in a sack", 1, [sack, thing("cloak", { cn: 20, inside: sack })]],
    ["nine trifles", 0, [thing("gear", { count: 9, cn: 9 })]],
    ["nineteen trifles", 1, [thing("gear", { count: 19, cn: 1 })]],
    ["two things of 10 cn", 2, [thing("gear", { count: 2, cn: 10 })]],
    ["a thing that nobody has weighed", 1, [thing("gear", { weighed: "none" })]],
    ["200 cn and 201 cn", 3, [thing("gear", { cn: 200 }), thing("gear", { cn: 201 })]],
    ["a statue with 450 cn typed on it", 3, [thing("gear", { typedCn: 450 })]],
  ])("counts %s as %i", (_what, slots, things) => expect(loadOf("itemSlots", things)).toBe(String(slots)));

  it("gives a mule a slot for each 100 cn", () => {
    expect(rate("itemSlots", [], MULE).bands.map(({ limit }) => limit?.valueOf())).toEqual([30, 60, undefined]);
  });
});
