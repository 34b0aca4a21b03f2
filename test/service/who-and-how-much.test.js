import { describe, expect, it } from "vitest";
import { named, playing, statusesOf } from "../harness/party.js";

const MODES = { add: 2, override: 5 };

/** Somebody else's effect, in the generation's own shape. */
function effect(core, type, key, value) {
  const change = { key, value: String(value) };
  const changes =
    core === 13 ? { changes: [{ ...change, mode: MODES[type] }] } : { system: { changes: [{ ...change, type }] } };
  return { name: "Magic", ...changes };
}

const bless = (world, actor, ...effects) => world.settle(actor.createEmbeddedDocuments("ActiveEffect", effects));
const ONUS = { str: 12, con: 13, dex: 16, speed: 30 };

describe.each([13, 14])("other effects on Foundry %i", (core) => {
  it("a girdle of strength lifts the penalty for as long as it works", async () => {
    const world = await playing("bez", { core });
    const hero = await world.character({ items: [world.stone(450)] });
    const [girdle] = await bless(world, hero, effect(core, "override", "system.scores.str.value", 16));
    expect(world.speedOf(hero)).toBe(40);
    world.takeWrites();
    await world.settle(girdle.update({ disabled: true }));
    expect([world.speedOf(hero), world.takeWrites("Item")]).toEqual([30, []]);
  });

  it("an item's effect counts too", async () => {
    const world = await playing("bez", { core });
    const hero = await world.character({ items: [world.stone(450)] });
    await bless(world, named(hero, "Stone"), effect(core, "override", "system.scores.str.value", 16));
    expect(world.speedOf(hero)).toBe(40);
  });

  it("boots that cancel the speed penalty leave the others", async () => {
    const world = await playing("onus", { core });
    const hero = await world.character({ ...ONUS, items: [world.stone(0, 13)] });
    const ac = world.acOf(hero);
    await bless(world, hero, effect(core, "override", "flags.burthen.ignoreSpeed", true));
    expect([world.speedOf(hero), world.acOf(hero), statusesOf(hero)]).toEqual([30, ac, ["overloaded"]]);
  });

  it("two bonuses to the limits add up as numbers", async () => {
    const world = await playing("bez", { core });
    const hero = await world.character({ items: [world.stone(550)] });
    const bonus = (cn) => effect(core, "add", "flags.burthen.bonusCn", cn);
    await bless(world, hero, bonus(100), bonus(50));
    expect(world.speedOf(hero)).toBe(40);
    await world.give(hero, world.stone(1));
    expect(world.speedOf(hero)).toBe(30);
  });
});

describe("what a load does", () => {
  it("at 13 Burthen every penalty arrives together, and at 11 all are gone", async () => {
    const world = await playing("onus");
    const hero = await world.character({ ...ONUS, items: [world.stone(0, 11)] });
    const seen = () => [world.speedOf(hero), world.acOf(hero), hero.system.thac0.bba, hero.system.saves.death.value];
    const [speed, ac, toHit, save] = seen();
    world.takeWrites();
    const [extra] = await world.give(hero, world.stone(0, 2));
    expect(seen()).toEqual([speed - 10, ac - 3, toHit - 1, save + 3]);
    expect(world.takeWrites("ActiveEffect")).toHaveLength(1);
    await world.settle(extra.delete());
    expect([...seen(), hero.effects.size]).toEqual([speed, ac, toHit, save, 0]);
  });

  it.each([0, 1, 11, 400])("%i cn is normal in everything that can be seen", async (cn) => {
    const world = await playing("bez");
    const hero = await world.character({ items: [world.stone(cn)] });
    expect([world.gm.api.assess(hero).tier, statusesOf(hero), world.speedOf(hero)]).toEqual(["normal", [], 40]);
  });

  it.each([
    [240, 180],
    [60, 45],
  ])("a light load slows %i′ to %i′", async (free, slowed) => {
    const world = await playing("bez");
    const hero = await world.character({ speed: free / 3, items: [world.stone(450)] });
    expect(hero.system.movement.base).toBe(slowed);
  });

  it("moving a thing between carried containers never changes the BEz total", async () => {
    const world = await playing("bez");
    const { container, item } = world.build;
    const hero = await world.character({
      items: [
        container({ id: "pack" }),
        container({ id: "sack", name: "Sack" }),
        item({ cn: 200, containerId: "pack" }),
      ],
    });
    for (const containerId of [named(hero, "Sack").id, "", named(hero, "Backpack").id]) {
      await world.settle(named(hero, "Bundle").update({ "system.containerId": containerId }));
      expect(world.gm.api.assess(hero).load).toBe(240);
    }
  });

  it("10 coins weigh 10 cn before and after a switch to Onus and back", async () => {
    const world = await playing("bez", { system: "dnd5e" });
    const hero = await world.character({ coins: 10 });
    const loads = [];
    for (const ruleset of ["bez", "onus", "bez"]) {
      await world.set("ruleset", ruleset);
      loads.push(world.gm.api.assess(hero).load);
    }
    expect(loads).toEqual([10, 0, 10]);
  });

  it("the same weight in kilograms gives the same tier", async () => {
    const world = await playing("bez", { system: "dnd5e" });
    const hero = await world.character({ items: [world.stone(400)] });
    const weigh = async (value, units) => {
      await world.settle(named(hero, "Stone").update({ "system.weight": { value, units } }));
      return world.gm.api.assess(hero).tier;
    };
    expect([await weigh(16, "kg"), await weigh(16.1, "kg")]).toEqual(["normal", "light"]);
  });

  it("an assessment is plain data that a macro may change, and never writes", async () => {
    const world = await playing("onus");
    const hero = await world.character({ coins: 60, items: [world.build.weapon()] });
    world.takeWrites();
    const first = world.gm.api.assess(hero);
    const copy = JSON.parse(JSON.stringify(first));
    expect(first).toEqual(copy);
    expect(first.lines[0]).toEqual({ itemId: named(hero, "Sword").id, name: "Sword", load: 2, reason: "Hand weapon" });
    first.lines[0].load = 99;
    await world.quiet();
    expect([world.gm.api.assess(hero), world.takeWrites()]).toEqual([copy, []]);
  });
});

describe("who is tracked", () => {
  it("5,000 coins in a loot pile: no icon, no write", async () => {
    const world = await playing("bez");
    const chest = await world.character({ coins: 5000, flags: { "item-piles": { data: { enabled: true } } } });
    expect([world.gm.api.assess(chest), world.takeWrites("ActiveEffect")]).toEqual([null, []]);
  });

  it("an exempted merchant's effect goes, and stays gone after a restock", async () => {
    const world = await playing("bez");
    const merchant = await world.character({ items: [world.stone(900)] });
    await world.settle(merchant.setFlag("burthen", "tracked", false));
    await world.give(merchant, world.stone(900));
    expect([merchant.effects.size, world.speedOf(merchant)]).toEqual([0, 40]);
  });

  it("an NPC is left alone until it is opted in", async () => {
    const world = await playing("bez", { system: "dnd5e" });
    const guard = await world.npc({ items: [world.stone(900)] });
    expect(world.speedOf(guard)).toBe(40);
    await world.settle(guard.setFlag("burthen", "tracked", true));
    expect(world.speedOf(guard)).toBe(20);
  });

  it("a character without Strength is not rated", async () => {
    const world = await playing("bez");
    const hero = await world.character({ str: 0, items: [world.stone(900)] });
    expect([world.gm.api.assess(hero), hero.effects.size]).toEqual([null, 0]);
  });

  it("on an unknown system the module writes nothing, and tells the GM", async () => {
    const world = await playing("bez", { system: "unknown" });
    await world.character({ items: [world.stone(5000)] });
    expect(world.takeWrites().map(({ documentName }) => documentName)).toEqual(["Actor"]);
    expect(world.gm.notifications).toEqual([
      expect.objectContaining({ message: expect.stringContaining("until you map the system") }),
    ]);
  });
});
