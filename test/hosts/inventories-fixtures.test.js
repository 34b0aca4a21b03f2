import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { createWorld } from "../harness/world.js";

const SPELLS = { Sleep: [0, 1 / 3], Web: [0, 1] };

/** Each thing's cn and Burthen, worked out from the rules. */
const CARRIED = {
  "fantastic-depths": {
    loads: [860, 11 + 5 / 6],
    things: {
      "Sword, Normal": [60, 2],
      "Bow, Short": [20, 1],
      Arrows: [10, 0],
      "Chain Mail": [400, 2],
      Shield: [100, 1],
      "Cloak, long": [0, 0.25],
      Backpack: [20, 2],
      Torch: [60, 0.75],
      "Ration, Iron": [70, 3.5],
      "Gold Piece": [120, 2.4],
      "Sack, Large": [0, 0],
      "Silver Piece": [0, 0],
      ...SPELLS,
    },
  },
  basicfantasyrpg: {
    loads: [870.1, 16 + 5 / 6],
    things: {
      Longsword: [40, 2],
      Shortbow: [20, 1],
      "Chain Mail": [400, 2],
      Shield: [50, 1],
      Backpack: [0.5, 2],
      Torches: [9.6, 1.5],
      "Rope, Hemp (50 ft.)": [50, 1],
      "Rations, Dry, one week": [140, 3.5],
      "Shortbow Arrow": [10, 0],
      Whistle: [0, 0],
      "Silver pieces": [30, 0.3],
      "Gold pieces": [120, 1.2],
      ...SPELLS,
    },
  },
};

describe.each(Object.entries(CARRIED))("the exported elf of %s", (system, { loads, things }) => {
  it.each([
    ["bez", 0],
    ["onus", 1],
  ])("is rated line by line under %s", async (ruleset, column) => {
    const { gm } = await createWorld({ system, settings: { "burthen.ruleset": ruleset } });
    const source = JSON.parse(readFileSync(new URL(`../fixtures/${system}.json`, import.meta.url), "utf8"));
    const { load, lines, warnings } = gm.api.assess(await gm.Actor.create(source));
    const loadOf = (name) => lines.find((line) => line.name === name)?.load ?? 0;
    expect(Object.keys(things).map((name) => [name, loadOf(name)])).toEqual(
      Object.entries(things).map(([name, values]) => [name, expect.closeTo(values[column], 9)]),
    );
    expect([load, warnings]).toEqual([expect.closeTo(loads[column], 9), []]);
  });
});
