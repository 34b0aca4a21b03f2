import { describe, expect, it } from "vitest";
import { playing } from "../harness/party.js";

async function barOn(world, actor) {
  await world.settle(actor.sheet.render(true));
  return world.gm.document.querySelector(".burthen-sheet-bar").textContent.trim();
}

describe("an actor is not rated, and its sheet says why", () => {
  it("past 10,000 items", async () => {
    const world = await playing("bez", { system: "basicfantasyrpg" });
    const hero = await world.character({ items: Array.from({ length: 10_000 }, () => world.stone(10)) });
    expect(world.gm.api.assess(hero).load).toBe(100_000);
    await world.give(hero, world.stone(10));
    expect([world.gm.api.assess(hero), hero.effects.size]).toEqual([null, 0]);
    expect(world.gm.notifications.at(-1).message).toContain("more than 10,000 items");
  });

  it("past 50 levels of containers", async () => {
    const world = await playing("bez");
    const nested = (count) =>
      Array.from({ length: count }, (_unused, at) =>
        world.build.container({ id: `box${at}x`, containerId: at ? `box${at - 1}x` : undefined }),
      );
    expect(world.gm.api.assess(await world.character({ items: nested(51) })).load).toBe(1020);
    const hero = await world.character({ items: nested(52) });
    expect(world.gm.api.assess(hero)).toBeNull();
    expect(await barOn(world, hero)).toContain("more than 50 deep");
  });

  it("without Strength", async () => {
    const world = await playing("onus");
    expect(await barOn(world, await world.character({ str: 0 }))).toContain("Strength is missing or 0");
  });
});

describe("data from a newer release is left as it is, and the GM is told", () => {
  const told = (world) => world.gm.notifications.filter(({ message }) => message.includes("newer release"));

  it.each([
    ["Fatigue", (hero) => hero.update({ "flags.burthen.fatigue": { format: 2, weariness: 9 } })],
    ["a carrier", (hero) => hero.update({ "flags.burthen.carrier": { format: 2, axles: 2 } })],
    ["the effect", (hero) => hero.effects.contents[0].update({ "flags.burthen.format": 2 })],
  ])("in %s", async (_where, upgrade) => {
    const world = await playing("onus");
    const hero = await world.character({ items: [world.stone(0, 13)] });
    await world.settle(upgrade(hero));
    const before = hero.toObject();
    await world.settle(world.gm.api.setMarching(true));
    await world.advance(7200);
    await expect(world.gm.api.rest(hero, "long")).rejects.toThrow("newer release");
    await world.set("ruleset", "off");
    expect([hero.toObject(), told(world).length]).toEqual([before, 1]);
  });

  it("in a setting", async () => {
    const party = { format: 3, files: [["a", "b"]] };
    const world = await playing("onus", { settings: { "burthen.party": party } });
    await expect(world.gm.api.setMarching(true)).rejects.toThrow("newer release");
    expect([world.gm.game.settings.get("burthen", "party"), told(world).length]).toEqual([party, 1]);
  });
});
