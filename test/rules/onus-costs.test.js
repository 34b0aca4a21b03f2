import { describe, expect, it } from "vitest";
import { NO_FATIGUE } from "../../src/rules/fatigue.ts";
import { coins, loadOf, rate, thing, warningsOf } from "./bearers.js";

const cost = (...things) => loadOf("onus", things);
const sack = thing("gear", { name: "sack" });
const pack = thing("backpack", { cn: 20 });

describe("each kind of thing", () => {
  it.each([
    ["0", "ring hat natural"],
    ["1/4", "potion dose oil dagger jewellery amulet torch cloak wand scroll dart"],
    ["1/2", "clothes food focus"],
    ["1", "tools spellbook water rope lantern shield helmet cold-clothes staff bow sling crossbow small-weapon"],
    ["1", "light-armour magic-1 wound obligation curse staggered"],
    ["2", "weapon heavy-crossbow medium-armour magic-2"],
    ["3", "heavy-armour magic-3"],
    ["8", "comrade"],
  ])("costs %s whatever it weighs: %s", (burthen, kinds) => {
    for (const kind of kinds.split(" ")) expect(cost(sack, thing(kind, { cn: 777, inside: sack })), kind).toBe(burthen);
  });

  it("costs rope and rations in proportion", () => {
    expect([cost(thing("rope", { size: 2 })), cost(thing("rope", { count: 0.5 }))]).toEqual(["2", "1/2"]);
    expect(cost(thing("food", { size: 7 }))).toBe("3 1/2");
  });

  it("costs what is typed on it, even when worn, though the backpack still holds it", () => {
    expect(cost(thing("clothes", { typedBurthen: "1/3", count: 2 }))).toBe("2/3");
    expect(cost(thing("weapon", { typedBurthen: 0 }), coins(10, { typedBurthen: 0.01 }))).toBe("1/10");
    expect(cost(pack, thing("gear", { typedBurthen: 4, inside: pack }))).toBe("2");
  });
});

describe("what is worn", () => {
  it("is free, one of each", () => {
    expect(cost(...["clothes", "boots", "belt", "gloves", "amulet"].map((kind) => thing(kind, { cn: 50 })))).toBe("0");
  });

  it("leaves further clothes at ½ and further amulets at ¼", () => {
    expect(cost(thing("clothes", { count: 2 }), thing("clothes"), thing("amulet", { count: 2 }))).toBe("1 1/4");
  });

  it("is the heaviest pair of boots, and the others go by weight", () => {
    expect(cost(thing("boots", { cn: 25 }), thing("boots", { cn: 100 }), thing("boots", { cn: 50 }))).toBe("3/4");
  });
});

describe("ammunition", () => {
  const arrows = (count, rest) => thing("missile", { count, cn: 2.5, ...rest });
  const quiver = (count) => thing("quiver", { count, cn: 25 });

  it.each(["bow", "sling", "crossbow"])("is free with a %s: a quiver and 30 missiles", (kind) => {
    expect(cost(thing(kind), quiver(1), arrows(30))).toBe("1");
  });

  it("goes by weight beyond that", () => {
    expect(cost(thing("bow"), quiver(2), arrows(40))).toBe("1 1/2");
    expect(cost(quiver(1), arrows(30))).toBe("1");
  });

  it("is freed for each bow", () => {
    expect(cost(thing("bow", { count: 2 }), quiver(2), arrows(60))).toBe("2");
  });

  it("is freed heaviest first, and never by more than 1 Burthen", () => {
    expect(cost(thing("sling"), arrows(30, { cn: 1 }), arrows(30, { cn: 3 }))).toBe("1 1/4");
    expect(cost(thing("sling"), arrows(30, { cn: 10 }))).toBe("3");
  });

  it("is not freed by a bow in the backpack, nor while in the backpack itself", () => {
    expect(cost(pack, thing("bow", { inside: pack }), arrows(20))).toBe("2 1/2");
    const full = thing("tools", { count: 5, inside: pack });
    expect(cost(pack, full, thing("bow"), arrows(20, { inside: pack }))).toBe("3 1/2");
  });

  it("is freed inside a quiver", () => {
    const case_ = quiver(1);
    expect(cost(thing("bow"), case_, arrows(20, { inside: case_ }))).toBe("1");
  });
});

describe("magic items", () => {
  const magic = (kind, rest) => cost(thing(kind, { magic: true, ...rest }));

  it("cost what their kind costs", () => {
    expect([magic("ring"), magic("wand"), magic("weapon"), magic("boots", { cn: 10 })]).toEqual(["0", "1/4", "2", "0"]);
  });

  it("are ordinary if they are missiles, coins or gems", () => {
    expect([magic("missile", { count: 10, cn: 5 }), magic("coin", { count: 25 }), magic("gem")]).toEqual([
      "1/2",
      "1/2",
      "0",
    ]);
  });

  it("otherwise go by their own weight, rounded up, and cost at least 1 each", () => {
    expect([0, 100, 101].map((cn) => magic("gear", { cn }))).toEqual(["1", "1", "2"]);
    expect(magic("gear", { cn: 1, count: 3 })).toBe("3");
  });
});

describe("coins and everything unlisted", () => {
  it("are rounded down to a quarter", () => {
    expect([12, 13, 25, 49, 50].map((count) => cost(coins(count)))).toEqual(["0", "1/4", "1/2", "3/4", "1"]);
  });

  it("are added up before they are rounded, with a gem as a coin", () => {
    expect(cost(coins(5), thing("gem", { count: 5, cn: 9 }), thing("gear", { cn: 5 }))).toBe("1/4");
  });

  it("are rounded once on the person and once in the backpack", () => {
    expect(cost(pack, thing("tools", { count: 5, inside: pack }), coins(12, { inside: pack }), coins(12))).toBe("2");
    expect(cost(sack, coins(12, { inside: sack }), coins(12))).toBe("1/4");
  });

  it("show their rounding in the ledger even when it leaves nothing in the backpack", () => {
    const { lines } = rate("onus", [pack, coins(12, { inside: pack })]);
    expect(lines.map(({ load }) => Number(load))).toEqual([2, 0.24, -0.24]);
  });

  it("follow the table's rates", () => {
    const rules = { coinsPerBurthen: 250, poundsPerBurthen: 5 };
    expect(loadOf("onus", [coins(500), thing("gear", { cn: 100 })], { rules })).toBe("4");
  });
});

describe("the backpack", () => {
  const holding = (quarters, inside = pack) => thing("torch", { count: quarters, inside });

  it("costs 2, empty or holding 5", () => {
    expect([cost(pack), cost(pack, holding(20))]).toEqual(["2", "2"]);
    expect(warningsOf(rate("onus", [pack, holding(20)]))).toEqual([]);
  });

  it("costs 2¼ holding 5¼, with a warning", () => {
    expect(cost(pack, holding(21))).toBe("2 1/4");
    expect(warningsOf(rate("onus", [pack, holding(21)]))).toEqual(["warning.overfull: backpack"]);
  });

  it("holds what is in a pouch in it", () => {
    const pouch = thing("gear", { inside: pack });
    expect(cost(pack, pouch, coins(250, { inside: pouch }))).toBe("2");
  });

  it("is the one that gives the lowest load, and the others go by weight", () => {
    const other = thing("backpack", { cn: 50 });
    expect(cost(other, holding(4, other), pack, holding(20))).toBe("3 1/2");
    expect(cost(thing("backpack", { count: 3, cn: 25 }))).toBe("2 1/2");
  });

  it("gives no discount inside a sack, and nor does a sack", () => {
    const spare = thing("backpack", { cn: 25, inside: sack });
    expect(cost(sack, spare, holding(8, spare), holding(8, sack))).toBe("4 1/4");
  });

  it("follows the table's figures", () => {
    expect(loadOf("onus", [pack, holding(16)], { rules: { backpackCosts: 1, backpackHolds: 3 } })).toBe("2");
  });
});

describe("burdens", () => {
  it("can be neither packed, set down nor put in a bag of holding", () => {
    const bag = thing("gear", { weightless: true });
    const burdens = [
      thing("wound", { inside: pack }),
      thing("curse", { dropped: true }),
      thing("obligation", { inside: bag }),
    ];
    expect(cost(pack, bag, ...burdens)).toBe("5");
  });

  it("count being Staggered once, and each level of Fatigue", () => {
    const things = [thing("staggered", { count: 2 }), thing("staggered")];
    expect(loadOf("onus", things, { staggered: true })).toBe("1");
    expect(loadOf("onus", [], { staggered: true, fatigue: { ...NO_FATIGUE, level: 3 } })).toBe("4");
  });
});
