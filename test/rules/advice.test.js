import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { lighten, thingsInUse } from "../../src/rules/advice/lighten.ts";
import { withUnits } from "../../src/rules/gear/things.ts";
import { ballast, coins, rate, thing } from "./bearers.js";
import { made, rulesets, stacks } from "./inventories.js";

const named = (portions) => portions.map(({ thing, units }) => `${units} ${thing.name}`);

/** Every way of taking some units from each stack. */
const takings = (things) =>
  things.reduce(
    (ways, thing) =>
      ways.flatMap((way) => Array.from({ length: thing.units + 1 }, (_, units) => [...way, { thing, units }])),
    [[]],
  );

describe("Lighten", () => {
  const purses = [coins(100, { name: "gold" }), coins(500, { name: "copper", worth: 0.01 })];

  it("drops just enough of the cheapest coins", () => {
    const { setDown, band } = lighten(rate("bez", [ballast(1040), ...purses]));
    expect([named(setDown), band.tier]).toEqual([["440 copper"], "heavy"]);
  });

  it("drops gold before what is in hand, and that only when nothing else will do", () => {
    const sword = thing("weapon", { cn: 300, worth: 1, equipped: true });
    expect(named(lighten(rate("bez", [sword, coins(150)])).setDown)).toEqual(["50 coin"]);
    expect(
      named(lighten(rate("bez", [{ ...sword, units: 1 }, { ...ballast(200), worth: 900 }, coins(9)])).setDown),
    ).toEqual(["1 weapon"]);
  });

  it("leaves in the backpack what costs nothing there", () => {
    const pack = thing("backpack", { equipped: true });
    const things = [ballast(9), pack, thing("torch", { count: 8, worth: 0.01, inside: pack }), coins(30)];
    expect(named(lighten(rate("onus", things)).setDown)).toEqual(["18 coin"]);
  });

  it("drops both backpacks when the spare one would be worn in the other's place", () => {
    const [pack, spare] = [thing("backpack", { cn: 20 }), thing("backpack", { cn: 20 })];
    const things = [ballast(11), pack, thing("torch", { inside: pack }), spare];
    expect(named(lighten(rate("onus", things, { strength: 13 })).setDown)).toEqual(["1 backpack", "1 backpack"]);
  });

  it("keeps three thousand pebbles when the anvil has to go anyway, and sorts them when it need not", () => {
    const pebbles = Array.from({ length: 3000 }, (_, at) => thing("gear", { cn: 0.1, worth: at / 1e6 }));
    const anvil = (cn) => thing("gear", { name: "anvil", cn, worth: 500 });
    expect(named(lighten(rate("bez", [...pebbles, anvil(450)])).setDown)).toEqual(["1 anvil"]);
    const { setDown } = lighten(rate("bez", [...pebbles, anvil(250)]));
    expect(setDown.map(({ thing }) => thing.id)).toEqual(pebbles.slice(0, 1500).map(({ id }) => id));
  });

  it("lets the player choose between the gold and the mail", () => {
    const mail = thing("medium-armour", { cn: 400, equipped: true });
    const rating = rate("bez", [mail, coins(260)]);
    expect(named(lighten(rating, "treasure").setDown)).toEqual(["260 coin"]);
    expect(named(lighten(rating, "gear").setDown)).toEqual(["1 medium-armour"]);
  });

  describe("where a fighter's mail is not ticked as equipped", () => {
    const mail = thing("medium-armour", { name: "mail", cn: 300, worth: 40 });
    const dropped = (things) => named(lighten(rate("bez", things)).setDown);

    it("drops the gold and the spare gear, and keeps the mail", () => {
      const tent = thing("gear", { name: "tent", cn: 150, worth: 50 });
      expect(dropped([mail, tent, thing("shield", { cn: 100, worth: 10 }), coins(50)])).toEqual(["50 coin", "1 tent"]);
    });

    it("drops it if another suit is worn", () => {
      const worn = thing("light-armour", { cn: 200, worth: 1, equipped: true });
      expect(dropped([mail, worn, coins(50)])).toEqual(["1 mail"]);
    });

    it("drops a looted suit, though it is the heavier", () => {
      const plate = { ...thing("heavy-armour", { name: "plate", cn: 400, worth: 600 }), treasure: true };
      expect(dropped([mail, plate])).toEqual(["1 plate"]);
    });
  });

  it("takes what is in a sack, and the sack only when that will not do", () => {
    const sack = thing("gear", { name: "sack", cn: 5, worth: 0.01 });
    const held = [sack, thing("gear", { name: "spike", count: 20, cn: 5, inside: sack })];
    expect(named(lighten(rate("bez", [ballast(320), ...held]), "gear").setDown)).toEqual(["5 spike"]);
    expect(named(lighten(rate("bez", [{ ...ballast(398), keep: true }, ...held])).setDown)).toEqual(["1 sack"]);
  });

  it("spares what is marked keep, the container that it is in, and what is in a container so marked", () => {
    const [sack, chest] = [thing("gear", { name: "sack", cn: 50 }), { ...thing("gear", { cn: 50 }), keep: true }];
    const kept = [sack, { ...coins(150, { inside: sack }), keep: true }, chest, coins(150, { inside: chest })];
    expect(named(lighten(rate("bez", [...kept, thing("weapon", { cn: 60, equipped: true })])).setDown)).toEqual([
      "1 weapon",
    ]);
    expect(lighten(rate("bez", [...kept, { ...coins(1), keep: true }]))).toBeNull();
  });

  it("has nothing to say to the unburdened, or to somebody weighed down by curses", () => {
    expect(lighten(rate("bez", [coins(400)]))).toBeNull();
    expect(lighten(rate("onus", [thing("curse", { count: 13 }), coins(100)]))).toBeNull();
  });

  it("finds a way whenever there is one, spares what is in hand if it can, and drops no piece too many", () => {
    const few = fc.array(stacks, { minLength: 2, maxLength: 5 });
    const property = fc.property(rulesets, few, fc.integer({ min: 2, max: 8 }), (ruleset, list, strength) => {
      const things = list.map((stack, at) => made({ ...stack, count: 1 + (stack.count % 2), cn: stack.cn * 2 }, at));
      const rating = rate(ruleset, things, { strength });
      const rank = ({ tier }) => rating.bands.findIndex((band) => band.tier === tier);
      function helps(portions) {
        const left = things.map((stack) => {
          const units = portions.find(({ thing }) => thing === stack)?.units ?? 0;
          return units === stack.units ? { ...stack, dropped: true } : withUnits(stack, stack.units - units);
        });
        return rank(rate(ruleset, left, { strength })) < rank(rating);
      }
      const [inHand, inUse] = [new Set(), thingsInUse(rating)];
      for (const place of rating.places) {
        if (inUse.has(place.thing)) for (let outer = place; outer; outer = outer.parent) inHand.add(outer.thing);
      }
      const spares = (portions) => portions.every(({ thing, units }) => !units || !inHand.has(thing));
      const ways = takings(things.filter(({ kind }) => !/natural|wound|curse|obligation|staggered/.test(kind))).filter(
        helps,
      );

      const advice = lighten(rating)?.setDown;
      expect(advice !== undefined).toBe(ways.length > 0);
      if (!advice) return;
      expect([helps(advice), spares(advice)]).toEqual([true, ways.some(spares)]);
      for (const one of advice) {
        expect(helps(advice.map((other) => (other === one ? { ...one, units: one.units - 1 } : other)))).toBe(false);
      }
    });
    fc.assert(property, { seed: 3, numRuns: 250 });
  });
});
