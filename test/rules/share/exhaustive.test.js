import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { withUnits } from "../../../src/rules/gear/stacks.ts";
import { penalisedSpeed } from "../../../src/rules/speed.ts";
import { ballast, rate, thing } from "../bearers.js";
import { plan } from "./parties.js";

/** Small limits and heavy coins, so that a few dozen pieces reach every tier and every turn of the rounding. */
const RULES = {
  bezLimits: [10, 20, 30],
  bezSixLimits: [8, 16, 24, 32, 48],
  coinsPerBurthen: 7,
  backpackHolds: 1,
  backpackCosts: 1,
};

const stack = fc.oneof(
  fc.record({ kind: fc.constantFrom("coin", "gem"), count: fc.integer({ min: 1, max: 14 }) }),
  fc.record({
    kind: fc.constantFrom("jewellery", "amulet"),
    count: fc.integer({ min: 1, max: 2 }),
    cn: fc.constantFrom(1, 2.5, 4),
  }),
  fc.record({ kind: fc.constant("gear"), cn: fc.constantFrom(3, 7, 11, 15) }),
);

const owned = fc.record({ stack, owner: fc.nat(3), inside: fc.constantFrom(null, null, "pack", "pack", "bag") });

const member = fc.record({
  strength: fc.integer({ min: 3, max: 6 }),
  margin: fc.nat(1),
  walk: fc.constantFrom(15, 20, 25, 30, 40),
  quarters: fc.nat(14),
  hasPack: fc.boolean(),
});

function build(ruleset, members, stacks) {
  const party = members.map(({ quarters, hasPack, ...rest }) => {
    const [pack, bag] = [thing(hasPack ? "backpack" : "gear"), thing("gear", { weightless: true })];
    const rope = thing("rope", { count: (quarters % 3) / 2, inside: pack });
    return { ...rest, pack, bag, fixed: [ballast(ruleset === "onus" ? quarters / 4 : quarters), pack, bag, rope] };
  });
  const loot = stacks.map(({ stack: { kind, cn = 1, count }, owner, inside }) => {
    const weight = ruleset === "onus" ? cn * 11 : cn;
    // A necklace that is not put away is worn, and stays where it is.
    const container = party[owner]?.[inside ?? (kind === "amulet" && "pack")];
    return { owner, stack: thing(kind, { count, cn: weight, treasure: true, inside: container }) };
  });
  return { party, loot };
}

/** Every way to divide `units` between this many people. */
const divisions = (units, people) =>
  people === 1
    ? [[units]]
    : Array.from({ length: units + 1 }, (_, first) =>
        divisions(units - first, people - 1).map((rest) => [first, ...rest]),
      ).flat();

/** The best pace of all ways to deal the loot, and the fewest penalised at that pace, by the rules alone. */
function bestOfAll(ruleset, party, loot) {
  const known = new Map();
  function outcome(index, counts) {
    const key = `${index} ${counts}`;
    if (!known.has(key)) {
      const { fixed, strength, margin, walk } = party[index];
      const dealt = loot.map(({ stack, owner }, at) => ({
        ...withUnits(stack, counts[at]),
        containerId: owner === index ? stack.containerId : null,
      }));
      const { tier, penalties } = rate(ruleset, [...fixed, ...dealt], { strength, margin, rules: RULES });
      known.set(key, {
        pace: penalisedSpeed({ walk, run: 0, unit: "ft" }, penalties).walk,
        penalised: Number(tier !== "normal"),
      });
    }
    return known.get(key);
  }
  let best = { pace: -1 };
  function deal(dealt) {
    if (dealt.length < loot.length) {
      for (const division of divisions(loot[dealt.length].stack.units, party.length)) deal([...dealt, division]);
      return;
    }
    const all = party.map((_, index) =>
      outcome(
        index,
        dealt.map((division) => division[index]),
      ),
    );
    const [pace, penalised] = [
      Math.min(...all.map((one) => one.pace)),
      all.reduce((count, one) => count + one.penalised, 0),
    ];
    if (pace > best.pace || (pace === best.pace && penalised < best.penalised)) best = { pace, penalised };
  }
  deal([]);
  return best;
}

describe.each(["bez", "bez-six", "onus"])("on small parties under %s", (ruleset) => {
  it("the plan is as fast as the best of all ways to share, with as few penalised, and loses nothing", () => {
    const parties = fc.array(member, { minLength: 2, maxLength: 3 });
    const property = fc.property(parties, fc.array(owned, { minLength: 1, maxLength: 6 }), (members, stacks) => {
      const { party, loot } = build(ruleset, members, stacks);
      fc.pre(loot.reduce((ways, { stack }) => ways * divisions(stack.units, party.length).length, 1) <= 1500);
      const stacksOf = (keeps) => loot.filter(({ owner }) => keeps(owner)).map(({ stack }) => stack);
      const hoard = stacksOf((owner) => owner >= party.length);
      const carrying = party.map(({ fixed, strength, margin, walk }, index) => ({
        strength,
        margin,
        walk,
        things: [...fixed, ...stacksOf((owner) => owner === index)],
      }));
      const { pace, after, left } = plan(ruleset, carrying, { hoard, rules: RULES });

      const best = bestOfAll(ruleset, party, loot);
      if (best.pace > 0 || !hoard.length) {
        expect({ pace, penalised: after.filter(({ tier }) => tier !== "normal").length }).toEqual(best);
        expect(left).toEqual([]);
      }
      const pieces = (things) => things.reduce((all, { units }) => all + units, 0);
      expect(pieces([...after.flatMap(({ bearer }) => bearer.things), ...left])).toBe(
        pieces([...carrying.flatMap(({ things }) => things), ...hoard]),
      );
    });
    fc.assert(property, { seed: 5, numRuns: 120 });
  });
});
