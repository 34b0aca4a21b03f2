import fc from "fast-check";
import { expect, it } from "vitest";
import { HOUR, NO_FATIGUE } from "../../src/rules/fatigue.ts";
import { marcherOf } from "../../src/rules/load/assess.ts";
import { simulateMarch } from "../../src/rules/travel/march.ts";
import { daysCarried, daysInUnit, planMeals } from "../../src/rules/travel/provisions.ts";
import { ballast, rate, thing } from "./bearers.js";

const SEEDED = { seed: 15, numRuns: 200 };
const FREE = { speed: { walk: 40, run: 120, unit: "ft" }, milesPerDay: 24 };

const hikers = fc
  .array(fc.record({ load: fc.integer({ min: 8, max: 17 }), margin: fc.nat(4), part: fc.nat(HOUR - 1) }), {
    minLength: 1,
    maxLength: 4,
  })
  .map((all) =>
    all.map(({ load, margin, part }, who) => {
      const rating = rate("onus", [ballast(load)], { margin });
      return { who, rating, free: FREE, penalties: rating.penalties, fatigue: { ...NO_FATIGUE, overloadedFor: part } };
    }),
  );

it("a forecast foretells the Fatigue that the clock then gives, and its miles take its hours", () => {
  const property = fc.property(hikers, fc.integer({ min: 1, max: 12 * HOUR }), (party, goal) => {
    const { seconds, miles, tirings, stoppedBy } = simulateMarch(party, { seconds: goal }, "rough");
    for (const { who, rating, fatigue } of party) {
      const after = rating.ruleset.features.fatigue.passTime(fatigue, seconds, true, marcherOf(rating));
      expect(tirings.findLast((tiring) => tiring.who === who)?.level ?? 0).toBe(after.level);
      expect(stoppedBy.includes(who)).toBe(seconds < goal && after.collapsedFor > 0);
    }
    expect(
      Math.abs(simulateMarch(party, { miles, seconds: 24 * HOUR }, "rough").seconds - seconds),
    ).toBeLessThanOrEqual(1);
  });
  fc.assert(property, SEEDED);
});

it("a camp takes a day's food for each who eats, and nobody goes short while any is left", () => {
  const stacks = fc.array(fc.record({ count: fc.integer({ min: 1, max: 3 }), size: fc.constantFrom("1/2", 1, 7) }), {
    maxLength: 2,
  });
  const property = fc.property(fc.array(stacks, { maxLength: 3 }), fc.integer({ min: 1, max: 9 }), (stores, mouths) => {
    const larders = stores.map((store, who) => {
      const things = store.map((stack) => thing("food", { ...stack, cn: 20 }));
      return { who, things, rating: rate("bez", things) };
    });
    const days = daysCarried(larders, "food").valueOf();
    const meals = planMeals([...Array(mouths).keys()], larders, "food");
    const draws = [...new Set(meals.flatMap((meal) => meal.draws))];
    const eaten = draws.reduce(
      (all, { place, units, daysOver }) => all + daysInUnit(place.thing) * units - daysOver,
      0,
    );
    expect([eaten, meals.filter(({ short }) => !short).length]).toEqual([
      Math.min(days, mouths),
      Math.min(Math.floor(days), mouths),
    ]);
  });
  fc.assert(property, SEEDED);
});
