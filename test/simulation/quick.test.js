import { describe, expect, it } from "vitest";
import { simulate } from "./game.js";
import { TABLES } from "./tables.js";

describe("under slow and refused writes, reloads and second tabs", () => {
  it.each(TABLES.map(({ title }, seed) => [title, seed]))("every promise is kept on %s", async (_title, seed) => {
    const tally = {};
    await simulate(seed, { steps: 60, tally });
    expect(tally.steps).toBe(60);
    expect(tally["actors compared"]).toBeGreaterThan(0);
  });

  it("at least one step in five moves gear", async () => {
    const tally = {};
    await simulate(0, { steps: 120, tally });
    expect(tally["moves asked for"] / tally.steps).toBeGreaterThanOrEqual(1 / 5);
    expect(tally["moves made"]).toBeGreaterThan(0);
  });

  it("a seed ends in the same world every time", async () => {
    // A chat message has the time of day.
    const ending = async () => (await simulate(0, { steps: 40 })).replace(/"timestamp":\d+/g, "");
    expect(await ending()).toBe(await ending());
  });
});
