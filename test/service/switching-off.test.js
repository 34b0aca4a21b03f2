import { describe, expect, it } from "vitest";
import { named, playing, statusesOf } from "../harness/party.js";
import { openLedger } from "../hosts/contract/ledger.js";

describe("choosing Off", () => {
  it("takes Staggered off a character, and off a token that had it alone", async () => {
    const world = await playing("onus");
    const [hero, guard] = [await world.character(), await world.character()];
    const [inherits] = await world.place(hero);
    const [alone] = await world.place(guard);
    for (const actor of [hero, alone.actor]) await world.settle(actor.toggleStatusEffect("burthen-staggered"));
    const staggered = () => [hero, inherits.actor, alone.actor].flatMap(statusesOf);
    await world.set("ruleset", "bez");
    expect(staggered()).toEqual(Array(3).fill("staggered"));
    await world.set("ruleset", "off");
    expect([staggered(), hero.effects.size]).toEqual([[], 0]);
  });

  it.each(["dnd5e", "ose", "basicfantasyrpg", "fantastic-depths"])(
    "puts set-down coins back once on %s, though the GM has two tabs open",
    async (system) => {
      const world = await playing("bez", { system });
      const hero = await world.character({ coins: 700 });
      const items = hero.items.size;
      await (await openLedger({ world, gm: world.gm, settled: world.settle }, hero)).lighten();
      expect([hero.items.size, world.gm.api.assess(hero).load]).toEqual([items + 1, 400]);
      await world.connect("gm");
      await world.set("ruleset", "off");
      expect(hero.items.size).toBe(items);
      await world.set("ruleset", "bez");
      expect(world.gm.api.assess(hero).load).toBe(700);
    },
  );

  it("leaves other things where they were set down, for a GM who comes back", async () => {
    const world = await playing("bez");
    const hero = await world.character({ items: [world.stone(500)] });
    await world.settle(world.gm.api.setDown(named(hero, "Stone")));
    for (const ruleset of ["off", "bez"]) await world.set("ruleset", ruleset);
    expect(world.gm.api.assess(hero).load).toBe(0);
  });
});

describe("the effect, for a GM who disables the module without choosing Off", () => {
  it("says whose it is and how to be rid of it", async () => {
    const world = await playing("bez");
    const hero = await world.character({ items: [world.stone(5000)] });
    expect(hero.effects.contents[0].description).toMatch(/The Burthen module .* delete this effect/);
  });

  it("is not written again only because its text is older", async () => {
    const world = await playing("bez");
    const hero = await world.character({ items: [world.stone(5000)] });
    await world.settle(hero.effects.contents[0].update({ description: "<ul><li>Cannot move</li></ul>" }));
    world.takeWrites();
    await world.settle(world.gm.reload());
    expect(world.takeWrites()).toEqual([]);
  });
});
