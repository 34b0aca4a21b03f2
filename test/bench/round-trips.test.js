import { describe, expect, it } from "vitest";
import { journeyTrips, PRESSES } from "./round-trips.js";

const withTargets = Object.entries(PRESSES).flatMap(([press, [target, count]]) =>
  target === null ? [] : { press, target, count },
);

describe.each(["ose", "dnd5e"])("on %s", (system) => {
  it.each(withTargets)("$press takes at most $target round trips", async ({ target, count }) => {
    expect(await count(system)).toBeLessThanOrEqual(target);
  });
});

it("30 days for a party of 12 take at most twice the round trips of one day", async () => {
  expect(await journeyTrips("ose", 30)).toBeLessThanOrEqual(2 * (await journeyTrips("ose", 1)));
});
