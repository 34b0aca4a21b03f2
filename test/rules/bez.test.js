import { describe, expect, it } from "vitest";
import { penalisedSpeed } from "../../src/rules/penalties.ts";
import { coins, loadOf, rate, thing } from "./bearers.js";

/** The author's rows, with each row's highest load for every tier. */
const PRINTED = [
  { scores: [1, 2, 3], limits: [280, 560, 840, 1120, 1680] },
  { scores: [4, 5], limits: [320, 640, 960, 1280, 1920] },
  { scores: [6, 7, 8], limits: [360, 720, 1080, 1440, 2160] },
  { scores: [9, 10, 11, 12], limits: [400, 800, 1200, 1600, 2400] },
  { scores: [13, 14, 15], limits: [440, 880, 1320, 1760, 2640] },
  { scores: [16, 17], limits: [480, 960, 1440, 1920, 2880] },
  { scores: [18, 19, 25], limits: [520, 1040, 1560, 2080, 3120] },
];

function carrying(ruleset, cn, rest) {
  const { tier, penalties } = rate(ruleset, [coins(cn)], rest);
  return [tier, penalisedSpeed({ walk: 120, run: 360, unit: "ft" }, penalties).walk, penalties.initiative];
}

describe.each([
  [
    "bez",
    [
      ["normal", 120, 0],
      ["light", 90, -5],
      ["heavy", 60, "last"],
      ["immobile", 0, "last"],
    ],
  ],
  [
    "bez-six",
    [
      ["normal", 120, 0],
      ["light", 90, 0],
      ["heavy", 60, 0],
      ["severe", 30, 0],
      ["crushing", 15, 0],
      ["immobile", 0, 0],
    ],
  ],
])("the %s table", (ruleset, columns) => {
  it.each(PRINTED)("slows STR $scores one coin past each limit, and not before", ({ scores, limits }) => {
    for (const strength of scores) {
      for (const [column, limit] of limits.slice(0, columns.length - 1).entries()) {
        expect(carrying(ruleset, limit, { strength })).toEqual(columns[column]);
        expect(carrying(ruleset, limit + 1, { strength })).toEqual(columns[column + 1]);
      }
    }
  });

  it("moves STR 11 at 90′ and STR 16 at 120′ with 450 cn, as the author says", () => {
    expect(carrying(ruleset, 450, { strength: 11 })[1]).toBe(90);
    expect(carrying(ruleset, 450, { strength: 16 })[1]).toBe(120);
  });

  it.each([0, 1, 11, 400])("leaves %i cn unburdened", (cn) => {
    expect(carrying(ruleset, cn)).toEqual(["normal", 120, 0]);
  });
});

describe("what things weigh under BEz", () => {
  it("fixes coins, gems and scrolls at 1 and potions at 10, whatever the host says", () => {
    const four = (kind) => loadOf("bez", [thing(kind, { count: 4, cn: 77 })]);
    expect(["coin", "gem", "scroll", "potion"].map(four)).toEqual(["4", "4", "4", "40"]);
  });

  it("takes the host's word for anything else, even 0", () => {
    expect(loadOf("bez", [thing("weapon", { cn: 60 }), thing("shield", { cn: 0 })])).toBe("60");
  });

  it("marks a thing that nobody can weigh as unrated", () => {
    const { load, lines } = rate("bez", [thing("gear", { weighed: "none" })]);
    expect([Number(load), lines[0].reason.key]).toEqual([0, "reason.unrated"]);
  });

  it("lets a typed weight beat even a fixed one", () => {
    expect(loadOf("bez", [thing("potion", { count: 2, typedCn: 3 })])).toBe("6");
  });

  it("adds tenths exactly, so 4,000 of them are on the limit", () => {
    const feathers = Array.from({ length: 4000 }, () => thing("gear", { cn: 0.1 }));
    expect(rate("bez", feathers).tier).toBe("normal");
  });

  it("counts neither claws, burdens, spells nor Fatigue, and gives a backpack no discount", () => {
    const pack = thing("backpack", { cn: 20 });
    const things = [thing("natural", { cn: 50 }), thing("curse", { cn: 50 }), pack, coins(100, { inside: pack })];
    const spells = [{ id: "web", name: "Web", level: 2, castings: 1 }];
    const rating = rate("bez", things, { spells, fatigue: { level: 3, collapsedFor: 3600 } });
    expect([Number(rating.load), rating.fatigue, rating.condition, rating.penalties.speed]).toEqual([120, 0, null, 1]);
  });
});

describe("BEz at a table with its own ways", () => {
  it("scales house limits by Strength", () => {
    const rules = { bezLimits: [500, 900, 1400] };
    expect(carrying("bez", 450, { rules })[0]).toBe("normal");
    expect([550, 551].map((cn) => carrying("bez", cn, { rules, strength: 13 })[0])).toEqual(["normal", "light"]);
  });

  it("adds a bonus to every limit, after Strength", () => {
    const tiers = [540, 541, 980, 981].map((cn) => carrying("bez", cn, { strength: 13, bonusCn: 100 })[0]);
    expect(tiers).toEqual(["normal", "light", "light", "heavy"]);
  });

  it("can soften the initiative penalty or do without it", () => {
    expect(carrying("bez", 401, { rules: { initiativePenalty: 1 } })[2]).toBe(-1);
    expect([401, 801].map((cn) => carrying("bez", cn, { rules: { initiative: false } })[2])).toEqual([0, 0]);
  });

  it("leaves speed to the host's own encumbrance, except to stop somebody", () => {
    expect(carrying("bez", 801, { hostSlows: true })).toEqual(["heavy", 120, "last"]);
    expect(carrying("bez", 1201, { hostSlows: true })).toEqual(["immobile", 0, "last"]);
  });

  it.each([0, Number.NaN])("does not rate a Strength of %d", (strength) => {
    expect(rate("bez", [], { strength }).unrated.key).toBe("unrated.strength");
  });
});
