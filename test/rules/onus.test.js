import { describe, expect, it } from "vitest";
import { NO_FATIGUE } from "../../src/rules/fatigue.ts";
import { penalisedSpeed } from "../../src/rules/penalties.ts";
import { ballast, coins, loadOf, rate, thing } from "./bearers.js";

const tierAt = (load, rest) => rate("onus", [ballast(load)], rest).tier;
const spell = (level, castings = 1) => ({ id: `spell-${level}`, name: "Spell", level, castings });

describe("Onus's tiers", () => {
  it("leaves STR 12 free with 11, or with 9 and a backpack holding 5, and encumbers them with one more", () => {
    const pack = thing("backpack");
    const packed = [ballast(9), pack, thing("tools", { count: 5, inside: pack })];
    expect([tierAt(11), rate("onus", packed).tier]).toEqual(["normal", "normal"]);
    expect([tierAt(12), rate("onus", [...packed, thing("lantern")]).tier]).toEqual(["encumbered", "encumbered"]);
  });

  it("counts a part-filled Burthen as a whole one", () => {
    const tiers = [11, "11 1/100", 12, "12 1/4", 14, "14 1/4"].map((load) => tierAt(load, { margin: 2 }));
    expect(tiers).toEqual(["normal", "encumbered", "encumbered", "overloaded", "overloaded", "straining"]);
  });

  it("ignores a part-filled Burthen at a table that rounds down, and still shows it", () => {
    const table = { margin: 1, rules: { rounding: "down" } };
    const tiers = ["11 3/4", 12, "12 3/4", 13, "13 3/4", 14].map((load) => tierAt(load, table));
    expect(tiers).toEqual(["normal", "encumbered", "encumbered", "overloaded", "overloaded", "straining"]);
    expect(loadOf("onus", [ballast("11 3/4")], table)).toBe("11 3/4");
  });

  it("goes straight to straining without a margin", () => {
    expect(tierAt("12 1/4")).toBe("straining");
  });

  it("adds a bonus to every limit", () => {
    const tiers = [13, 14, 15, 16].map((load) => tierAt(load, { margin: 1, bonusBurthen: 2 }));
    expect(tiers).toEqual(["normal", "encumbered", "overloaded", "straining"]);
  });

  it("gives a margin from CON 13, which is the host's bonus where it has one", () => {
    const scores = [3, 12, 13, 14, 15, 16, 17, 18, 19, 30];
    const marginFor = (con, conBonus) => rate("onus", [], { con, conBonus }).bands.at(-2).limit - 12;
    expect(scores.map((con) => marginFor(con, null))).toEqual([0, 0, 1, 1, 2, 2, 3, 3, 4, 4]);
    expect([marginFor(12, 1), marginFor(15, 1), marginFor(14, 2), marginFor(13, -1)]).toEqual([0, 1, 2, 0]);
  });

  it.each([
    [11, { walk: 30, run: 90, losesDex: false, toHit: 0, ac: 0, rolls: 0 }],
    [12, { walk: 25, run: 45, losesDex: true, toHit: 0, ac: 0, rolls: 0 }],
    [13, { walk: 20, run: 30, losesDex: true, toHit: -1, ac: -1, rolls: -3 }],
    [14, { walk: 15, run: 0, losesDex: true, toHit: -1, ac: -1, rolls: -3 }],
  ])("brings all the penalties of %i Burthen together", (load, expected) => {
    const { penalties } = rate("onus", [ballast(load)], { margin: 1 });
    const speed = penalisedSpeed({ walk: 30, run: 90, unit: "ft" }, penalties);
    expect({ ...penalties, ...speed }).toMatchObject({ ...expected, initiative: 0 });
  });

  it("lets magic boots spare speed and nothing else", () => {
    const { penalties } = rate("onus", [ballast(13)], { margin: 1, ignoreSpeed: true });
    expect(penalties).toMatchObject({ speed: 1, speedCut: 0, run: 1, losesDex: true, toHit: -1, rolls: -3 });
  });

  it("stops a collapsed character, whatever they drop and whatever boots they wear", () => {
    const fatigue = { ...NO_FATIGUE, level: 2, collapsedFor: 60, exerted: true };
    const { tier, condition, penalties } = rate("onus", [], { fatigue, ignoreSpeed: true });
    expect([tier, condition, penalties.speed]).toEqual(["normal", "collapsed", 0]);
  });
});

describe("prepared spells", () => {
  it.each([
    [1, ["1"]],
    [2, ["1/2", "1"]],
    [3, ["1/3", "1", "1"]],
    [4, ["1/4", "1/2", "1", "1"]],
    [9, ["1/9", "1/4", "1/3", "1/2", "1"]],
    [0, ["1", "1"]],
  ])("cost a caster of level %i %j", (casterLevel, costs) => {
    expect(costs.map((_, index) => loadOf("onus", [], { casterLevel, spells: [spell(index + 1)] }))).toEqual(costs);
  });

  it("count each casting, and three thirds are 1", () => {
    expect(rate("onus", [ballast(10)], { casterLevel: 3, spells: [spell(1, 3)] }).tier).toBe("normal");
    expect(loadOf("onus", [], { casterLevel: 3, spells: [spell(1, 3)] })).toBe("1");
  });

  it("cost nothing at a table that says so", () => {
    expect(loadOf("onus", [], { spells: [spell(1)], rules: { spellsWeigh: false } })).toBe("0");
  });
});

describe("the worked example", () => {
  function adventurer(ruleset, dropped) {
    const pack = thing("backpack", { cn: 20, dropped });
    const things = [
      thing("weapon", { cn: 60 }),
      thing("bow", { cn: 30 }),
      thing("missile", { count: 20 }),
      thing("medium-armour", { cn: 400 }),
      thing("shield", { cn: 100 }),
      pack,
      thing("torch", { count: 6, cn: 20, inside: pack }),
      thing("rope", { cn: 50, inside: pack }),
      thing("food", { count: 7, cn: 10, inside: pack }),
      thing("potion"),
      coins(150),
    ];
    const { load, tier } = rate(ruleset, things, {
      strength: 13,
      margin: 1,
      casterLevel: 3,
      spells: [spell(1), spell(2)],
    });
    return [load.toFraction(true), tier];
  }

  it("is heavy at 1,010 cn and overloaded at 13 7/12 Burthen", () => {
    expect(adventurer("bez", false)).toEqual(["1010", "heavy"]);
    expect(adventurer("onus", false)).toEqual(["13 7/12", "overloaded"]);
  });

  it("is light at 750 cn and free at 10 7/12 Burthen with the backpack set down", () => {
    expect(adventurer("bez", true)).toEqual(["750", "light"]);
    expect(adventurer("onus", true)).toEqual(["10 7/12", "normal"]);
  });
});
