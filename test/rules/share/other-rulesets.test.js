import { describe, expect, it } from "vitest";
import { exact, sum } from "../../../src/rules/exact.ts";
import { EXACT } from "../../../src/rules/load/lines.ts";
import { coins, rulebook, thing } from "../bearers.js";
import { idol, leftIn, movesIn, plan, tiersIn } from "./parties.js";

const { ruleset: BX, rules: BX_RULES } = rulebook("bx");

/** B/X's tiers, which end at 400, 600, 800 and 1,600, over another way to add up. */
function rulesetWith({ pools = [], formula = () => (unpooled) => unpooled, poolOf = () => null, loadOf }) {
  function cost(stack) {
    const usual = BX_RULES.cost(stack);
    return { ...usual, line: { ...usual.line, load: loadOf(stack) }, pool: poolOf(stack) };
  }
  function weigh({ things }) {
    const costs = things.map(cost);
    const sumIn = (wanted) => sum(costs.filter(({ pool }) => pool === wanted).map(({ line }) => line.load));
    const [unpooled, sums] = [sumIn(null), pools.map(sumIn)];
    const pooled = new Map(pools.map((pool, at) => [pool, sums[at]]));
    const [load, lines] = [formula(EXACT)(unpooled, sums), costs.map(({ line }) => line)];
    return { load, lines, unpooled, pooled, warnings: [], backpack: null, roundedUp: null };
  }
  const rules = { ...BX_RULES, pools, formula, cost, weigh, explain: cost };
  return { ...BX, withHouseRules: () => rules };
}

const loadsIn = ({ after }) => after.map(({ load }) => Number(load));

describe("under a ruleset with two tracks, of which the worse counts", () => {
  const inHand = { name: "in hand", round: "up", step: exact(1) };
  const twoTracks = rulesetWith({
    pools: [inHand],
    formula:
      (math) =>
      (packed, [equipped]) =>
        math.maxOf(packed, equipped),
    poolOf: ({ equipped }) => (equipped ? inHand : null),
    loadOf: ({ cn, count }) => cn.mul(count),
  });
  const armed = (cn) => ({ things: [thing("weapon", { cn, equipped: true })] });

  it("full hands leave the pack empty", () => {
    const shared = plan(twoTracks, [armed(400), armed(390)], { hoard: [coins(500), idol(300)] });
    expect({ pace: shared.pace, left: leftIn(shared), loads: loadsIn(shared) }).toEqual({
      pace: 40,
      left: [],
      loads: [400, 400],
    });
  });

  it("somebody who is slowed by their arms packs as much as that tier allows", () => {
    const shared = plan(twoTracks, [armed(500), armed(0)], { hoard: [coins(1000)] });
    expect({ pace: shared.pace, tiers: tiersIn(shared) }).toEqual({ pace: 30, tiers: ["light", "normal"] });
  });

  it("a sword that was in a dead hand goes into the pack", () => {
    const hoard = [thing("weapon", { cn: 100, equipped: true, worth: 500 }), coins(400)];
    expect(leftIn(plan(twoTracks, [armed(0)], { hoard, pace: 40 }))).toEqual(["100 coin"]);
  });
});

describe("under a ruleset where each started bundle of twenty costs 100", () => {
  const bundles = rulesetWith({ loadOf: ({ count }) => count.div(20).ceil().mul(100) });
  const stacks = (count) => ({ things: Array.from({ length: count }, () => thing("rope")) });

  it("a stack is split between bundles", () => {
    const shared = plan(bundles, [stacks(3), stacks(2)], { hoard: [coins(61)], pace: 40 });
    expect({ moves: movesIn(shared), left: leftIn(shared), pace: shared.pace }).toEqual({
      moves: ["20 coin: hoard to 0", "40 coin: hoard to 1"],
      left: ["1 coin"],
      pace: 40,
    });
  });

  it("half a bundle costs as much as a whole one", () => {
    const shared = plan(bundles, [stacks(3)], { hoard: [coins(10, { worth: 5 }), coins(10)], pace: 40 });
    expect({ left: leftIn(shared), loads: loadsIn(shared) }).toEqual({ left: ["10 coin"], loads: [400] });
  });

  it("a member gives away enough to be rid of a bundle", () => {
    const shared = plan(bundles, [{ things: [coins(100)] }, stacks(3)]);
    expect({ moves: movesIn(shared), pace: shared.pace }).toEqual({ moves: ["20 coin: 0 to 1"], pace: 40 });
  });
});
