import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { movableInHoard } from "../../../src/rules/sharing/movable.ts";
import { planSharing } from "../../../src/rules/sharing/plan.ts";
import { inventories, rarely, rulesets } from "../inventories.js";
import { termsFor } from "./parties.js";

const member = fc.record({
  things: inventories,
  strength: fc.integer({ min: 3, max: 18 }),
  margin: fc.nat(2),
  walk: fc.constantFrom(null, 10, 25, 40),
  riding: rarely,
  gives: fc.boolean(),
});

const anyTerms = fc.record({
  ruleset: rulesets,
  party: fc.array(member, { minLength: 1, maxLength: 4 }),
  hoard: fc.oneof(inventories, fc.constant([])),
  method: fc.constantFrom("fastest", "equal"),
  gear: fc.boolean(),
  pace: fc.constantFrom(null, null, 30),
  rules: fc.record({ rounding: fc.constantFrom("up", "down") }),
});

const holds = (check) =>
  fc.assert(
    fc.property(anyTerms, ({ ruleset, party, ...rest }) => check(termsFor(ruleset, party, rest))),
    { seed: 7, numRuns: 200 },
  );

describe("whatever the party carries", () => {
  it("a plan moves only what its giver may give, and takes or leaves every piece of the hoard", () => {
    holds((terms) => {
      const { moves, left } = planSharing(terms);
      const units = (thing, portions) => portions.reduce((all, one) => all + (one.thing === thing ? one.units : 0), 0);
      for (const { thing, from, to, container, units: moved } of moves) {
        const giver = terms.members[from];
        expect(giver?.rating.input.things ?? terms.hoard).toContain(thing);
        expect(Number.isInteger(moved) && moved > 0 && units(thing, moves) <= thing.units && !thing.dropped).toBe(true);
        if (giver) expect([giver.gives, thing.equipped, thing.treasure || terms.gear]).toEqual([true, false, true]);
        expect(units(container, [...moves, ...left])).toBe(0);
        if (from === to) expect(container?.id ?? null).not.toBe(thing.containerId);
      }
      for (const thing of movableInHoard(terms.hoard)) {
        expect(units(thing, moves) + units(thing, left)).toBe(thing.units);
      }
      expect(left.filter(({ from }) => from >= 0)).toEqual([]);
    });
  });

  it("the rules agree that the pace is kept, and that nobody is brought to strain or to a standstill", () => {
    holds((terms) => {
      const { after, pace, choices } = planSharing(terms);
      const isSpent = ({ tier }) => tier === "straining" || tier === "immobile";
      for (const [at, { rating }] of terms.members.entries()) {
        if (isSpent(after[at])) expect(Number(after[at].load)).toBeLessThanOrEqual(Number(rating.load));
      }
      if (pace > 0) expect(pace).toBeGreaterThanOrEqual(choices.find(({ chosen }) => chosen).pace);
    });
  });
});
