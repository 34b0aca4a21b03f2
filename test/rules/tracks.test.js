import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { lighten } from "../../src/rules/advice/lighten.ts";
import { exact, sum } from "../../src/rules/exact.ts";
import { totalLoad } from "../../src/rules/load/assess.ts";
import { ledgerEntries } from "../../src/rules/load/ledger.ts";
import { tableRuleset } from "../../src/rules/rulesets/table.ts";
import { spareCoins } from "../../src/rules/sharing/tally.ts";
import { twoTracks } from "../harness/own-ruleset.js";
import { coins, rate, thing } from "./bearers.js";
import { leftIn, MULE, plan, tiersIn } from "./share/parties.js";

/** At Strength 10, the limits are 3 and 7 equipped, and 10 and 20 packed. */
const TRACKS = tableRuleset(twoTracks().ruleset);

const inHand = (count, rest) => thing("weapon", { name: "sword", count, equipped: true, ...rest });
const rated = (things, rest) => rate(TRACKS, things, { strength: 10, ...rest });
const loads = ({ tracks }) => Object.fromEntries(tracks.map(({ id, load }) => [id, load.valueOf()]));
const portions = ({ setDown }) => setDown.map(({ thing, units }) => `${units} ${thing.name}`);

describe("under two tracks", () => {
  it.each([
    [3, 10, "normal"],
    [4, 1, "heavy"],
    [1, 11, "heavy"],
    [8, 11, "immobile"],
    [4, 21, "immobile"],
  ])("%i slots equipped and %i packed are %s", (equipped, packed, tier) => {
    const rating = rated([inHand(equipped), coins(packed * 100)]);
    expect({ ...loads(rating), tier: rating.tier }).toEqual({ equipped, packed, tier });
  });

  it("what is in a container is packed, even if it is marked as equipped", () => {
    const pack = thing("backpack", { equipped: true, container: true });
    expect(loads(rated([pack, inHand(2, { inside: pack })]))).toEqual({ equipped: 1, packed: 2 });
  });

  it("a mule has one track, and so has a character on a system that cannot equip", () => {
    const all = [MULE, { tracksEquipped: false }].map((who) => loads(rated([inHand(5)], who)));
    expect(all).toEqual([{ packed: 5 }, { packed: 5 }]);
  });

  it("Lighten sets down only from the tracks that are over", () => {
    expect(portions(lighten(rated([inHand(5), coins(900)])))).toEqual(["2 sword"]);
    expect(portions(lighten(rated([inHand(3), coins(1050)]), "gear"))).toEqual(["50 coin"]);
    const both = lighten(rated([inHand(4), coins(1050)]));
    expect({ down: portions(both), tier: both.band.tier }).toEqual({ down: ["1 sword", "50 coin"], tier: "normal" });
  });

  it("whoever is slowed by what is equipped has room for coins up to that tier's limit", () => {
    expect([3, 4].map((swords) => spareCoins(rated([inHand(swords), coins(100)])))).toEqual([900, 1900]);
  });

  it("a hoard goes to whoever is slowed already, and stops nobody", () => {
    const party = [{ things: [inHand(1)] }, { things: [inHand(5)] }];
    expect(tiersIn(plan(TRACKS, party, { hoard: [coins(3000)] }))).toEqual(["normal", "heavy"]);
    const full = plan(TRACKS, party, { hoard: [coins(4500)] });
    expect({ pace: full.pace, left: leftIn(full) }).toEqual({ pace: 20, left: ["500 coin"] });
  });

  it("any party keeps the pace that its plan chose, and its lines add up to both tracks", () => {
    const member = fc.record({ swords: fc.integer({ min: 1, max: 7 }), gold: fc.integer({ min: 1, max: 1900 }) });
    const property = fc.property(
      fc.array(member, { minLength: 1, maxLength: 4 }),
      fc.integer({ min: 1, max: 6000 }),
      (party, gold) => {
        const members = party.map((one) => ({ things: [inHand(one.swords), coins(one.gold)] }));
        const { pace, choices, after } = plan(TRACKS, members, { hoard: [coins(gold)] });
        expect(pace).toBeGreaterThanOrEqual(choices.find(({ chosen }) => chosen).pace);
        expect(pace).toBeGreaterThan(0);
        for (const rating of after) expect(sum(rating.lines.map(({ load }) => load))).toEqual(totalLoad(rating));
      },
    );
    fc.assert(property, { seed: 24, numRuns: 60 });
  });
});

describe("a capacity from another score", () => {
  const byScore = (capacity) => tableRuleset(twoTracks((table) => Object.assign(table, { capacity })).ruleset);
  const limit = (capacity, scores) => rate(byScore(capacity), [], { strength: 0, scores }).bands[0].limit.valueOf();

  it("is the score, or its modifier plus a constant, and needs no Strength", () => {
    const scores = { wisdom: { value: 15, modifier: 1 }, constitution: { value: 0, modifier: null } };
    expect({
      score: limit({ by: "wisdom" }, scores),
      modifier: limit({ by: "wisdom", modifier: true, plus: 10 }, scores),
      zero: limit({ by: "constitution", plus: 10 }, scores),
      row: limit(
        {
          by: "rows",
          score: "wisdom",
          rows: [
            { upTo: 12, factor: 5 },
            { upTo: 18, factor: 8 },
          ],
        },
        scores,
      ),
    }).toEqual({ score: 15, modifier: 11, zero: 10, row: 8 });
  });

  it("leaves whoever lacks the score unrated", () => {
    expect(rate(byScore({ by: "charisma" }), [], { scores: {} }).unrated.key).toBe("unrated.score");
  });
});

describe("a game system's own costs and limits", () => {
  const pools = { coins: { name: "Coins", round: "up", step: 1, free: 1 } };
  const costOf = ({ kind, units }) =>
    kind === "coin"
      ? { load: exact(units).div(100), reason: { key: "reason.usual" }, pool: "coins", track: "packed" }
      : null;
  const OWN = tableRuleset({ ...twoTracks().ruleset, pools }, { costOf });

  it("take the place of the table's, and the ledger shows a free part taken off", () => {
    const systemLimits = { packed: [exact(1), null] };
    const rating = rate(OWN, [coins(300, { equipped: true }), inHand(1)], { strength: 0, bonusCn: 900, systemLimits });
    const shown = ledgerEntries(rating).map(({ cost }) => cost.valueOf());
    expect({ ...loads(rating), tier: rating.tier, shown }).toEqual({
      equipped: 1,
      packed: 2,
      tier: "heavy",
      shown: [2, 1],
    });
  });
});
