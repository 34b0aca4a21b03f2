import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { withUnits } from "../../../src/rules/gear/things.ts";
import { penalisedSpeed } from "../../../src/rules/penalties.ts";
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

/** By the rules alone: the best pace of all ways to deal the loot, and the fewest penalised if nobody need strain for it. */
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
        strains: tier === "straining",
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
    const strains = all.some((one) => one.strains);
    if ((pace - best.pace || best.strains - strains || best.penalised - penalised) > 0)
      best = { pace, penalised, strains };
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
      const { pace, after, left } = plan(ruleset, carrying, { hoard, rules: RULES, strain: true, packs: false });

      const best = bestOfAll(ruleset, party, loot);
      if (best.pace > 0) {
        const tiers = after.map(({ tier }) => tier).filter((tier) => tier !== "normal");
        expect({ pace, penalised: tiers.length, strains: tiers.includes("straining") }).toEqual(best);
        expect(left).toEqual([]);
      }
      const pieces = (things) => things.reduce((all, { units }) => all + units, 0);
      expect(pieces([...after.flatMap(({ input: bearer }) => bearer.things), ...left])).toBe(
        pieces([...carrying.flatMap(({ things }) => things), ...hoard]),
      );
    });
    fc.assert(property, { seed: 5, numRuns: 120 });
  });
});

/** What a ballast of 1 and a thing of 1 are in each ruleset's own terms, and how many coins one piece stands for. */
const SCALES = {
  bez: { ballast: 1, cn: 1, coins: 1 },
  onus: { ballast: 1 / 4, cn: 11, coins: 1 },
  stone: { ballast: 35, cn: 30, coins: 200 },
  bx: { ballast: 50, cn: 60, coins: 60 },
};

const valued = fc.record({ stack, worth: fc.constantFrom(1, 2, 5, 9, 30), bearer: fc.nat(7) });

/** By the rules alone: for each pace at which nobody strains, the most that any way to deal the loot carries out. */
function richestOfAll(ruleset, party, loot) {
  const places = party.flatMap(({ pack }, member) => [{ member }, ...(pack ? [{ member, pack }] : [])]);
  const known = new Map();
  function paceWith(member, dealt) {
    const counts = dealt.map((division) => division.filter((_, place) => places[place]?.member === member));
    const key = `${member} ${counts}`;
    if (!known.has(key)) {
      const { things, pack, walk, ...bearer } = party[member];
      const taken = counts.flatMap((both, at) =>
        both.map((units, packed) => ({ ...withUnits(loot[at], units), containerId: packed ? pack.id : null })),
      );
      const { tier, penalties, backpack } = rate(ruleset, [...things, ...taken], { ...bearer, rules: RULES });
      const isAllowed = tier !== "straining" && !backpack?.filled.gt(backpack.holds);
      known.set(key, isAllowed ? penalisedSpeed({ walk, run: 0, unit: "ft" }, penalties).walk : 0);
    }
    return known.get(key);
  }
  const best = new Map();
  // The last place of each division is the cave floor.
  const ways = loot.map(({ units }) => divisions(units, places.length + 1));
  function deal(dealt) {
    for (const division of ways[dealt.length] ?? []) deal([...dealt, division]);
    if (dealt.length < loot.length) return;
    const pace = Math.min(...party.map((_, member) => paceWith(member, dealt)));
    const worth = loot.reduce((all, { units, worth }, at) => all + (units - dealt[at].at(-1)) * worth, 0);
    if (pace > 0) best.set(pace, Math.max(worth, best.get(pace) ?? 0));
  }
  fc.pre(ways.reduce((all, { length }) => all * length, 1) <= 2500);
  deal([]);
  return [...best]
    .sort(([a], [b]) => b - a)
    .filter(([, worth], at, all) => all.slice(0, at).every(([, more]) => more < worth));
}

describe.each(Object.entries(SCALES))("on small hoards under %s", (ruleset, scale) => {
  it("each pace carries out three quarters of the most possible, and 99% on average, and the plan takes the most on offer", () => {
    const parts = [];
    const parties = fc.array(member, { minLength: 1, maxLength: 2 });
    const property = fc.property(parties, fc.array(valued, { minLength: 2, maxLength: 5 }), (members, stacks) => {
      const party = members.map(({ quarters, hasPack, ...rest }) => {
        const pack = hasPack && ruleset === "onus" ? thing("backpack", { container: true }) : null;
        return { ...rest, pack, things: [ballast(quarters * scale.ballast), ...(pack ? [pack] : [])] };
      });
      const loot = stacks.map(({ stack: { kind, cn = 1, count }, worth }) => {
        const size = kind === "coin" || kind === "gem" ? scale.coins : 1;
        return thing(kind, { count, size, cn: cn * scale.cn, worth, treasure: true, owner: "haul:party" });
      });
      const best = richestOfAll(ruleset, party, loot);
      fc.pre(best.length > 0);

      // Some of it is in hand already, from an earlier hoard.
      const bearerOf = (at) => (loot[at].kind !== "amulet" && party[stacks[at].bearer]) || null;
      const carrying = party.map((one) => ({
        ...one,
        things: [...one.things, ...loot.filter((_, at) => bearerOf(at) === one)],
      }));
      const shared = plan(ruleset, carrying, { hoard: loot.filter((_, at) => !bearerOf(at)), rules: RULES });
      const worthOf = (portions) => portions.reduce((all, { thing, units }) => all + thing.worth * units, 0);
      const all = worthOf(loot.map((thing) => ({ thing, units: thing.units })));
      const offers = shared.choices.map(({ pace, left }) => [pace, all - worthOf(left)]);
      const takenAt = (pace, options) => options.findLast(([kept]) => kept >= pace)?.[1];
      for (const [pace] of [...best, ...offers]) {
        expect(takenAt(pace, offers)).toBeGreaterThanOrEqual(0.75 * takenAt(pace, best));
        expect(takenAt(pace, offers)).toBeLessThanOrEqual(takenAt(pace, best));
        parts.push(takenAt(pace, offers) / takenAt(pace, best) || 1);
      }
      expect([shared.pace, all - worthOf(shared.left)]).toEqual(offers.at(-1));
    });
    fc.assert(property, { seed: 5, numRuns: 50 });
    expect(parts.reduce((all, part) => all + part) / parts.length).toBeGreaterThan(0.99);
  });
});
