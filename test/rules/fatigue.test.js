import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  afterRest,
  afterWillCheck,
  HOUR,
  hostRestCountsAs,
  NO_FATIGUE,
  nextEvent,
  passTime,
  TURN,
  withLevel,
} from "../../src/rules/fatigue.ts";
import { marcherOf } from "../../src/rules/load/assess.ts";
import { ballast, rate } from "./bearers.js";

/** A character of STR 12 whose gear costs `gear`, rated afresh at every step. */
function walker(gear, rest) {
  const rated = (fatigue) => rate("onus", [ballast(gear)], { ...rest, fatigue });
  const pass = (marching) => (fatigue, seconds) => passTime(fatigue, seconds, marching, marcherOf(rated(fatigue)));
  function seen(fatigue) {
    const { tier, condition, penalties } = rated(fatigue);
    return [fatigue.level, condition ?? tier, penalties.speed];
  }
  return { march: pass(true), halt: pass(false), seen };
}

const strained = walker(13);
const collapsed = strained.march(NO_FATIGUE, HOUR);
const spent = strained.halt(collapsed, HOUR);

describe("marching", () => {
  it("tells the author's story of STR 12 with 13 Burthen", () => {
    const { march, seen } = strained;
    expect(seen(march(NO_FATIGUE, HOUR - 1))).toEqual([0, "straining", 0.5]);
    expect(seen(collapsed)).toEqual([2, "collapsed", 0]);
    expect(seen(march(collapsed, HOUR - 1))).toEqual([2, "collapsed", 0]);
    expect(seen(march(collapsed, 9 * HOUR))).toEqual([2, "spent", 0]);
    const onward = march(afterWillCheck(spent, true), 3 * HOUR);
    expect(seen(onward)).toEqual([5, "straining", 0.5]);
    const morning = afterRest(onward, "overnight");
    expect([morning.level, afterRest(morning, "overnight").level]).toEqual([1, 1]);
    expect(afterRest(morning, "long")).toEqual(NO_FATIGUE);
  });

  it("spirals from overloaded to collapse in two hours", () => {
    const { march, seen } = walker(13, { margin: 1 });
    expect(seen(march(NO_FATIGUE, HOUR - 1))).toEqual([0, "overloaded", 1]);
    expect(seen(march(NO_FATIGUE, HOUR))).toEqual([1, "straining", 0.5]);
    expect(seen(march(NO_FATIGUE, 2 * HOUR - 1))).toEqual([1, "straining", 0.5]);
    expect(seen(march(NO_FATIGUE, 2 * HOUR))).toEqual([3, "collapsed", 0]);
  });

  it("tires nobody who is merely encumbered, or halted", () => {
    expect(walker(12).march(NO_FATIGUE, 24 * HOUR)).toEqual(NO_FATIGUE);
    expect(strained.halt(NO_FATIGUE, 24 * HOUR)).toEqual(NO_FATIGUE);
  });

  it("adds part hours up across halts, separately for each tier", () => {
    const [overloaded, straining] = [walker(13, { margin: 3 }), walker(16, { margin: 3 })];
    const both = straining.march(overloaded.halt(overloaded.march(NO_FATIGUE, 4 * TURN), 5 * HOUR), 5 * TURN);
    expect(both.level).toBe(0);
    expect(nextEvent(both, "overloaded")).toMatchObject({ event: "level", seconds: 2 * TURN });
    expect(nextEvent(both, "straining")).toMatchObject({ event: "collapse", seconds: TURN });
    expect(overloaded.march(both, 2 * TURN).level).toBe(1);
  });

  it("never raises Fatigue above Strength, even in a year", () => {
    expect(strained.march(afterWillCheck(spent, true), 365 * 24 * HOUR).level).toBe(12);
    expect(walker(5, { strength: 1 }).march(NO_FATIGUE, HOUR).level).toBe(1);
  });

  it("leaves alone a level that the GM set higher", () => {
    expect(strained.march(withLevel(NO_FATIGUE, 20), HOUR).level).toBe(20);
  });

  it("changes nothing when time runs backwards", () => {
    for (const fatigue of [strained.march(NO_FATIGUE, TURN), collapsed])
      expect(strained.march(fatigue, -HOUR)).toEqual(fatigue);
  });

  it("gives the same state however it is cut into steps", () => {
    const steps = fc.array(fc.oneof(fc.constantFrom(TURN, HOUR), fc.nat(3 * HOUR)), { maxLength: 20 });
    const start = fc.constantFrom(
      NO_FATIGUE,
      collapsed,
      afterWillCheck(spent, true),
      afterWillCheck(spent, false),
      afterRest(spent, "overnight"),
    );
    const property = fc.property(
      fc.integer({ min: 8, max: 18 }),
      fc.nat(4),
      start,
      steps,
      (gear, margin, fatigue, cuts) => {
        const { march } = walker(gear, { margin });
        expect(cuts.reduce(march, fatigue)).toEqual(
          march(
            fatigue,
            cuts.reduce((all, cut) => all + cut, 0),
          ),
        );
      },
    );
    fc.assert(property, { seed: 6, numRuns: 300 });
  });
});

describe("after a collapse", () => {
  it("dropping the load does not get a character up, but spares them the check", () => {
    expect(walker(0).seen(collapsed)).toEqual([2, "collapsed", 0]);
    expect(walker(0).seen(spent)).toEqual([2, "normal", 1]);
  });

  it("a failed check may be tried again in an hour, marching or not", () => {
    const failed = afterWillCheck(spent, false);
    expect(strained.seen(failed)).toEqual([2, "spent", 0]);
    expect([strained.halt(failed, HOUR - 1).retryIn, strained.march(failed, HOUR).retryIn]).toEqual([1, 0]);
  });

  it("a check once passed stays passed", () => {
    expect(strained.seen(afterWillCheck(afterWillCheck(spent, true), false))).toEqual([2, "straining", 0.5]);
  });

  it("a check made too late does not count towards the next collapse", () => {
    const rested = afterWillCheck(afterRest(spent, "long"), true);
    expect(strained.seen(strained.march(rested, 2 * HOUR))).toEqual([2, "spent", 0]);
  });

  it("there is no second one until the next day", () => {
    expect(strained.march(afterWillCheck(spent, true), HOUR).collapsedFor).toBe(0);
    expect(strained.seen(strained.march(afterRest(spent, "overnight"), HOUR))).toEqual([3, "collapsed", 0]);
  });
});

describe("rest", () => {
  it("overnight clears everything if there was no collapse", () => {
    expect(afterRest(walker(13, { margin: 4 }).march(NO_FATIGUE, 2 * HOUR + TURN), "overnight")).toEqual(NO_FATIGUE);
  });

  it("overnight never raises Fatigue", () => {
    expect(afterRest({ ...spent, level: 0 }, "overnight").level).toBe(0);
  });

  it("the host's way is one night, and the Long Rest when only the last level is left", () => {
    expect([spent, afterRest(spent, "overnight")].map(hostRestCountsAs)).toEqual(["overnight", "long"]);
  });

  it("is as good as given when the GM sets Fatigue to 0", () => {
    expect(withLevel(collapsed, 0)).toEqual(NO_FATIGUE);
  });
});
