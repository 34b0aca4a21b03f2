import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { partyOf, talliesAfter } from "../../../src/rules/sharing/party.ts";
import { planSharing } from "../../../src/rules/sharing/plan.ts";
import { loadOf } from "../../../src/rules/sharing/tally.ts";
import { inventories, rarely, rulesets } from "../inventories.js";
import { termsFor } from "./parties.js";

const member = fc.record({
  things: inventories,
  strength: fc.integer({ min: 3, max: 18 }),
  margin: fc.nat(2),
  walk: fc.constantFrom(null, 10, 25, 40),
  riding: rarely,
});

const anyTerms = fc
  .record({
    ruleset: rulesets,
    party: fc.array(member, { minLength: 1, maxLength: 4 }),
    hoard: fc.oneof(inventories, fc.constant([])),
    method: fc.constantFrom("fastest", "equal"),
    gear: fc.boolean(),
    slowest: fc.constantFrom(0, 0, 30),
    rules: fc.record({ rounding: fc.constantFrom("up", "down") }),
  })
  .map(({ ruleset, party, ...rest }) => termsFor(ruleset, party, rest));

const holds = (check) => fc.assert(fc.property(anyTerms, check), { seed: 7, numRuns: 200 });

describe("whatever the party carries", () => {
  it("a plan moves only what its giver has, and takes or leaves every piece of the hoard", () => {
    holds((terms) => {
      const { moves, left } = planSharing(terms);
      const units = (thing, portions) => portions.reduce((all, one) => all + (one.thing === thing ? one.units : 0), 0);
      for (const move of moves) {
        const { thing, from, to } = move;
        expect(terms.members[from]?.rating.bearer.things ?? terms.hoard).toContain(thing);
        expect([from === to, thing.equipped, thing.dropped, thing.treasure || terms.gear]).toEqual([
          false,
          false,
          false,
          true,
        ]);
        expect(Number.isInteger(move.units) && move.units > 0 && units(thing, moves) <= thing.units).toBe(true);
      }
      for (const { thing, units: offered } of partyOf(terms).lots.filter(({ from }) => from < 0)) {
        expect(units(thing, moves) + units(thing, left)).toBe(offered);
      }
    });
  });

  it("nobody ends heavier by the rules than the search reckoned", () => {
    holds((terms) => {
      const { held, lots } = partyOf(terms);
      const { moves, after } = planSharing(terms);
      const handovers = moves.map(({ thing, to, units }) => ({
        lot: lots.find((lot) => lot.thing === thing),
        to,
        units,
      }));
      for (const [index, tally] of talliesAfter(held, handovers).entries()) {
        expect(Number(after[index].load)).toBeLessThan(loadOf(tally) + 1e-6);
      }
    });
  });
});
