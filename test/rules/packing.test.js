import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bestPacking } from "../../src/rules/advice/packing.ts";
import { exact } from "../../src/rules/exact.ts";
import { withUnits } from "../../src/rules/gear/things.ts";
import { ballast, coins, rate, thing, warningsOf } from "./bearers.js";

const pack = thing("backpack");
const named = (portions) => portions.map(({ thing, units }) => `${units} ${thing.name}`).sort();
const packedOf = (things, rest) => named(bestPacking(rate("onus", [pack, ...things], rest))?.pack ?? []);

describe("Pack the backpack", () => {
  it("takes supplies first, then other gear, and spare weapons last", () => {
    const things = [thing("weapon", { count: 3 }), thing("spellbook"), thing("rope")];
    const withFood = (count) => packedOf([...things, thing("food", { count })]);
    expect(withFood(8)).toEqual(["1 rope", "8 food"]);
    expect(withFood(6)).toEqual(["1 rope", "1 spellbook", "6 food"]);
    expect(withFood(2)).toEqual(["1 rope", "1 spellbook", "1 weapon", "2 food"]);
  });

  it.each(["heavy-armour", "shield", "helmet", "weapon", "bow", "lantern", "clothes"])(
    "leaves out one %s where none is equipped, and takes a spare",
    (kind) => {
      expect(packedOf([thing(kind)])).toEqual([]);
      expect(packedOf([thing(kind, { count: 2 })])).toEqual([`1 ${kind}`]);
      expect(packedOf([thing(kind, { name: "spare" }), thing(kind, { equipped: true })])).toEqual(["1 spare"]);
    },
  );

  it.each([true, false])(
    "leaves out the best armour and weapon (the system knows what is equipped: %s)",
    (tracksEquipped) => {
      const things = ["light-armour", "medium-armour", "weapon", "dagger"].map((kind) => thing(kind));
      expect(packedOf(things, { tracksEquipped })).toEqual(["1 dagger", "1 light-armour"]);
    },
  );

  it("leaves arrows with their bow, and packs those that have none", () => {
    const arrows = thing("missile", { count: 100, cn: 1 });
    expect(packedOf([thing("bow"), arrows])).toEqual([]);
    expect(packedOf([arrows])).toEqual(["100 missile"]);
  });

  it("leaves out what is equipped, set down, a burden, or helps with the carrying", () => {
    const girdle = thing("magic-1");
    const things = [ballast(1), thing("rope", { dropped: true }), thing("curse"), girdle];
    expect(packedOf(things, { effectSourceIds: [girdle.id] })).toEqual([]);
  });

  it("splits no stack where whole ones fill it as well", () => {
    const things = [thing("rope", { count: 7 }), thing("food", { count: 7 }), thing("torch", { count: 6 })];
    expect(packedOf(things)).toEqual(["6 torch", "7 food"]);
  });

  it("splits a heap of coins", () => {
    const things = [pack, thing("rope", { inside: pack }), coins(1000)];
    expect(named(bestPacking(rate("onus", things)).pack)).toEqual(["200 coin"]);
  });

  it("leaves nothing for a second press", () => {
    const stack = fc.record({ count: fc.integer({ min: 1, max: 400 }), cn: fc.constantFrom(1, 3, 17, 44) });
    const property = fc.property(fc.array(stack, { maxLength: 3 }), fc.nat(60), fc.nat(400), (list, inside, gold) => {
      const things = [pack, coins(inside, { inside: pack }), coins(gold), ...list.map((one) => thing("gear", one))];
      const portions = bestPacking(rate("onus", things))?.pack ?? [];
      const after = things.flatMap((stack) => {
        const units = portions.find(({ thing }) => thing === stack)?.units;
        if (!units) return stack;
        const moved = { ...withUnits(stack, units), id: `${stack.id}+`, containerId: pack.id };
        return units === stack.units ? moved : [moved, withUnits(stack, stack.units - units)];
      });
      expect(bestPacking(rate("onus", after))).toBeNull();
    });
    fc.assert(property, { seed: 5, numRuns: 150 });
  });

  it("has nothing to say under BEz, without a backpack, or when it is full", () => {
    expect(bestPacking(rate("bez", [pack, coins(100)]))).toBeNull();
    expect(bestPacking(rate("onus", [coins(100)]))).toBeNull();
    expect(bestPacking(rate("onus", [pack, coins(250, { inside: pack }), coins(100)]))).toBeNull();
  });
});

it("a worn backpack is limited by its slots alone, and under BEz by its cn", () => {
  const small = thing("backpack", { capacity: { cn: exact(400), coin: exact(1), spills: true, heaviest: null } });
  const things = [small, thing("food", { count: 7, cn: 80, inside: small })];
  expect(warningsOf(rate("onus", things))).toEqual([]);
  expect(warningsOf(rate("bez", things))).toEqual(["warning.overCapacity: backpack"]);
});
