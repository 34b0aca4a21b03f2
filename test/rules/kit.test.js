import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { exact, sum } from "../../src/rules/exact.ts";
import { backpackOverflow, fillSlots, ledgerEntries } from "../../src/rules/load/ledger.ts";
import { coins, rate, thing } from "./bearers.js";
import { inventories, rulesets } from "./inventories.js";

const costs = (rating) =>
  ledgerEntries(rating).map(({ line, cost }) => `${line.name.key ?? line.name} ${cost.toFraction(true)}`);

describe("the figures that a player reads", () => {
  it("are in quarters, with the rounding folded into the coins", () => {
    const things = [coins(120, { name: "gold" }), coins(37, { name: "silver" })];
    expect(costs(rate("onus", things))).toEqual(["gold 2 1/4", "silver 3/4"]);
  });

  it("count many small things together, and blame none of them", () => {
    const things = Array.from({ length: 5 }, () => thing("gear", { name: "soap", cn: 6 }));
    expect(costs(rate("onus", things))).toEqual([...things.map(() => "soap 0"), "line.rounding 1/4"]);
  });

  it("add up to the load, and in the backpack to how full it is, with nothing taken away", () => {
    const property = fc.property(rulesets, inventories, (ruleset, things) => {
      const rating = rate(ruleset, things);
      const entries = ledgerEntries(rating);
      const total = (packed) => sum(entries.filter((one) => one.packed === packed).map(({ cost }) => cost));
      const load = sum([total(false), backpackOverflow(rating), rating.roundedUp ?? exact(0)]);
      expect([load, total(true)].map(String)).toEqual([rating.load, rating.backpack?.filled ?? 0].map(String));
      expect(entries.filter(({ cost }) => cost.lt(0))).toEqual([]);
      expect(entries.filter(({ place }) => place)).toHaveLength(things.length);
    });
    fc.assert(property, { seed: 14, numRuns: 400 });
  });
});

describe("the slots", () => {
  const fillers = (list) => list.map((cost, name) => ({ name, cost: exact(cost) }));
  const drawn = (list) =>
    fillSlots(fillers(list), 5, 60).pieces.map(({ what, slot, size }) => [what.name, slot, size.toFraction()]);

  it("keep a sword in one piece by putting the shield at the end of the row", () => {
    expect(drawn([2, 2, 2, 1])).toEqual([
      [0, 0, "2"],
      [1, 2, "2"],
      [3, 4, "1"],
      [2, 5, "2"],
    ]);
  });

  it("are filled from the first with no gap, no overlap and nothing left out", () => {
    const cost = fc.constantFrom("1/5", "1/4", "1/3", "1/2", "3/5", 1, "3/2", 2, 3, "29/4");
    const property = fc.property(fc.array(cost, { maxLength: 12 }), fc.constantFrom(2, 5), (list, inARow) => {
      const all = fillers(list);
      const { pieces } = fillSlots(all, inARow, 100);
      let at = exact(0);
      for (const { slot, from, size } of pieces) {
        expect(String(from.add(slot))).toBe(String(at));
        const room = size.gte(1) && from.equals(0) ? inARow - (slot % inARow) : 1;
        expect(from.add(size).valueOf()).toBeLessThanOrEqual(room);
        at = at.add(size);
      }
      const sizeOf = (one) => sum(pieces.filter(({ what }) => what === one).map(({ size }) => size));
      expect(all.map(sizeOf).map(String)).toEqual(all.map(({ cost }) => String(cost)));
    });
    fc.assert(property, { seed: 15, numRuns: 200 });
  });

  it("stop at the last one, however great the heap", () => {
    const { pieces, beyond } = fillSlots(fillers([1e12, "1/2"]), 5, 10);
    expect([pieces.length, beyond.map(({ name }) => name)]).toEqual([2, [1]]);
  });
});
