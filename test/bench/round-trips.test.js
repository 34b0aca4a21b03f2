import { describe, expect, it } from "vitest";
import { PRESSES } from "./round-trips.js";

const withTargets = Object.entries(PRESSES).flatMap(([press, [target, count]]) =>
  target === null ? [] : { press, target, count },
);

describe.each(["ose", "dnd5e"])("on %s", (system) => {
  it.each(withTargets)("$press takes at most $target round trips", async ({ target, count }) => {
    expect(await count(system)).toBeLessThanOrEqual(target);
  });
});
