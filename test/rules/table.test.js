import { describe, expect, it } from "vitest";
import { lighten } from "../../src/rules/advice/lighten.ts";
import { TABLES } from "../../src/rules/rulesets/list.ts";
import { tableRuleset } from "../../src/rules/rulesets/table.ts";
import { coins, loadOf, rate, thing } from "./bearers.js";
import { movesIn, plan, tiersIn } from "./share/parties.js";

const SLOTS = tableRuleset({
  id: "slots",
  label: "Item slots",
  unit: { name: "slots", one: "slot", cn: 100, slots: true },
  capacity: { by: "strength", least: 10 },
  tiers: [
    { tier: "normal", label: "Free", icon: "normal", upTo: 1 },
    { tier: "laden", label: "Laden", icon: "heavy", upTo: 1, plus: 2, penalties: { speed: 0.5, ac: -2 } },
    { tier: "stuck", label: "Stuck", icon: "worlds/ours/anchor.svg", penalties: { speed: 0 } },
  ],
  costs: {
    entries: { "plate-mail": { cost: 3 } },
    kinds: { coin: { cost: 1, per: 100, pool: "coins" } },
    other: { cost: 1 },
  },
  pools: { coins: { name: "Coins", round: "up", step: 1 } },
});

const items = (count) => thing("gear", { count, cn: 999, equipped: true });

describe("a table of item slots", () => {
  it("gives Strength or 10 slots", () => {
    const limits = (strength) => rate(SLOTS, [], { strength }).bands.map(({ limit }) => limit?.valueOf());
    expect([6, 14].map(limits)).toEqual([
      [10, 12, undefined],
      [14, 16, undefined],
    ]);
  });

  it("takes one for an item, one for each 100 coins begun, and nothing for claws", () => {
    const things = [items(2), thing("heavy-armour", { entry: "plate-mail" }), coins(60), coins(41), thing("natural")];
    expect(loadOf(SLOTS, things)).toBe("7");
  });

  it("has the GM's own tiers and penalties", () => {
    const { band, penalties } = rate(SLOTS, [items(13)]);
    expect([band.label, penalties]).toMatchObject(["Laden", { speed: 0.5, run: 0.5, ac: -2, toHit: 0 }]);
  });

  it("Lighten and Share the load count in its slots", () => {
    const things = [items(8), coins(330)];
    expect(lighten(rate(SLOTS, things, { strength: 10 })).setDown.map(({ units }) => units)).toEqual([130]);
    const shared = plan(SLOTS, [{ things }, { things: [items(8)] }]);
    expect([movesIn(shared), tiersIn(shared)]).toEqual([["130 coin: 0 to 1"], ["normal", "normal"]]);
  });
});

it.each(TABLES)("$id is plain JSON", (table) => expect(JSON.parse(JSON.stringify(table))).toStrictEqual(table));

describe.each(["bez", "onus", "stone", "bx"])("under %s, weights that are not round", (ruleset) => {
  const load = (weights) =>
    rate(
      ruleset,
      weights.map((cn) => thing("gear", { cn, treasure: true })),
    ).load;
  const upTo = (count, weight) => Array.from({ length: count }, (_, n) => weight(n + 1));
  const inUnits = { bez: 1, onus: 100, stone: 140, bx: 1 }[ruleset];

  it.each([
    ["converted from kilograms", 150, (n) => (10 * n) / 100 / 0.45359237],
    ["of a thousand unlike fractions", 1000, (n) => 100 + 1 / n],
  ])("%s add up to a sound load", (_what, count, weight) => {
    const weights = upTo(count, weight);
    const due = weights.reduce((all, cn) => all + cn, 0) / inUnits;
    expect(Math.abs(load(weights).valueOf() - due)).toBeLessThan(inUnits === 1 ? 0.001 : 1);
  });

  it("that are a hair under 1 count as 1", () => {
    expect(load(upTo(1400, () => 0.9999999999999999)).toFraction()).toBe(String(1400 / inUnits));
  });
});
