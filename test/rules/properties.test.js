import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { NO_FATIGUE } from "../../src/rules/fatigue.ts";
import { withUnits } from "../../src/rules/gear/things.ts";
import { loadOf, rate, thing } from "./bearers.js";
import { inventories, made, rulesets, stacks } from "./inventories.js";

const holds = (...parts) => fc.assert(fc.property(rulesets, inventories, ...parts), { seed: 2, numRuns: 500 });

describe("whatever is carried", () => {
  it("the lines add up to the load, which is never negative", () => {
    holds(fc.nat(3), (ruleset, things, level) => {
      const spells = [{ id: "sleep", name: "Sleep", level: 1, castings: 2 }];
      const { lines, load } = rate(ruleset, things, { fatigue: { ...NO_FATIGUE, level }, spells, casterLevel: 3 });
      expect(lines.reduce((left, line) => left.sub(line.load), load).toFraction()).toBe("0");
      expect(Number(load)).toBeGreaterThanOrEqual(0);
    });
  });

  it("the order of the items changes nothing", () => {
    holds(fc.nat(13), (ruleset, things, cut) => {
      const shuffled = [...things.slice(cut), ...things.slice(0, cut).reverse()];
      expect(loadOf(ruleset, shuffled)).toBe(loadOf(ruleset, things));
    });
  });

  it("splitting a stack changes nothing", () => {
    holds(fc.nat(), fc.nat(), (ruleset, things, pick, share) => {
      const splittable = rate(ruleset, things).places.filter(({ thing }) => thing.units > 1);
      fc.pre(splittable.length > 0);
      const { thing: stack, parent } = splittable[pick % splittable.length];
      const units = 1 + (share % (stack.units - 1));
      const part = { ...withUnits(stack, units), id: "part", containerId: parent?.thing.id ?? null };
      const split = things.map((other) => (other === stack ? withUnits(stack, stack.units - units) : other));
      expect(loadOf(ruleset, [...split, part])).toBe(loadOf(ruleset, things));
    });
  });

  it("adding an item never lowers the load", () => {
    holds(stacks, (ruleset, things, stack) => {
      const more = [...things, made(stack, "new")];
      expect(Number(rate(ruleset, more).load)).toBeGreaterThanOrEqual(Number(rate(ruleset, things).load));
    });
  });
});

describe("the rules themselves let an added item lower the load when it is", () => {
  it("a bow typed at less than the ammunition that it frees", () => {
    const stones = thing("missile", { count: 20, cn: 5 });
    expect([loadOf("onus", [stones]), loadOf("onus", [stones, thing("sling", { typedBurthen: 0 })])]).toEqual([
      "1",
      "0",
    ]);
  });

  it("the backpack that other things say they are in", () => {
    const pack = thing("backpack");
    const tools = thing("tools", { count: 5, inside: pack });
    expect([loadOf("onus", [tools]), loadOf("onus", [tools, pack])]).toEqual(["5", "2"]);
  });

  it("a backpack typed at less than the one worn", () => {
    const packs = [thing("backpack", { cn: 25 }), thing("backpack", { typedBurthen: 1 })];
    expect([loadOf("onus", packs.slice(0, 1)), loadOf("onus", packs)]).toEqual(["2", "1 1/4"]);
  });
});
