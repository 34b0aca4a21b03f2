import { describe, expect, it } from "vitest";
import { named, on, playing } from "../harness/party.js";

const HOSTS = ["ose", "dnd5e", "fantastic-depths"];

async function packed(system, core) {
  const world = await playing("bez", { system, core });
  const { container, item, weapon } = world.build;
  const hero = await world.character({
    items: [container({ id: "pack" }), weapon({ cn: 200, containerId: "pack" }), item({ cn: 280 })],
  });
  return { world, hero, api: world.gm.api, load: () => world.gm.api.assess(hero).load };
}

describe.each(HOSTS.flatMap((system) => [13, 14].map((core) => [system, core])))(
  "on %s and Foundry %i",
  (system, core) => {
    it("setting down a pack sheds it and its contents in one effect write, and picking it up brings them back", async () => {
      const { world, hero, api, load } = await packed(system, core);
      const flags = named(hero, "Backpack").toObject().flags;
      world.takeWrites();
      await world.settle(api.setDown(named(hero, "Backpack")));
      expect([load(), world.speedOf(hero), world.takeWrites("ActiveEffect").length]).toEqual([280, 40, 1]);
      expect(named(hero, "Sword").system.equipped).toBe(false);
      await world.settle(api.pickUp(named(hero, "Backpack")));
      expect([load(), world.speedOf(hero)]).toEqual([500, 30]);
      expect(named(hero, "Sword").system.equipped).toBe(true);
      expect({ ...named(hero, "Backpack").flags.burthen }).toEqual({ ...flags.burthen });
    });

    it("a thing that is picked out of a pack on the ground is carried, and the pack stays", async () => {
      const { world, hero, api, load } = await packed(system, core);
      await world.settle(api.setDown(named(hero, "Backpack")));
      await world.settle(api.pickUp(named(hero, "Sword")));
      expect(load()).toBe(480);
    });
  },
);

describe("setting down", () => {
  it("is finished from a journal that release 1.1.0 left open", async () => {
    const { world, hero, load } = await packed("ose");
    const [actor, { id, name }] = [hero.uuid, named(hero, "Bundle")];
    const transfer = { from: { actor, id, name, units: 1, had: 1, owner: "bearer" }, to: { actor, ground: {} } };
    const steps = [{ actor, id, name, path: "flags.burthen.dropped", after: true }];
    const { user } = world.gm.game;
    const journal = { kind: "journal", id: "old", by: user.id, move: { transfers: [transfer] }, steps, format: 1 };
    await world.settle(user.update({ "flags.burthen.moves.journal-old": JSON.stringify(journal) }));
    await world.settle(world.connect("player"));
    expect(load()).toBe(220);
  });

  it("twice at once, or picking up what is in hand, writes no more than once", async () => {
    const { world, hero, api } = await packed("ose");
    world.takeWrites();
    const bundle = named(hero, "Bundle");
    await world.settle(Promise.all([api.pickUp(bundle), api.setDown(bundle), api.setDown(bundle)]));
    expect(world.takeWrites("Item")).toHaveLength(1);
  });

  it("is for owners only", async () => {
    const { world, hero, load } = await packed("ose");
    const [observer, player] = [await world.connect("observer"), await world.connect("player")];
    await expect(observer.api.setDown(named(on(observer, hero), "Bundle"))).rejects.toThrow("Only an owner");
    expect(load()).toBe(500);
    await world.settle(player.api.setDown(named(on(player, hero), "Bundle")));
    expect(load()).toBe(220);
  });

  it("is refused for a burden, a spell, and an item that nobody has", async () => {
    const world = await playing("onus");
    const curse = world.build.item({ name: "Hex", flags: { burthen: { entry: "curse" } } });
    const hero = await world.character({ items: [curse, world.build.spell()] });
    const { api, Item } = world.gm;
    await expect(api.setDown(named(hero, "Hex"))).rejects.toThrow("Hex cannot be set down");
    await expect(api.setDown(named(hero, "Sleep"))).rejects.toThrow("not something that an actor carries");
    await expect(api.setDown(await Item.create(world.stone(1)))).rejects.toThrow("not something that an actor carries");
    expect(api.assess(hero).load).toBe(2);
  });

  it("or resting says so when a macro has found no item or actor", async () => {
    const { hero, api } = await packed("ose");
    await expect(api.setDown(named(hero, "Bakpack"))).rejects.toThrow("No item was given");
    await expect(api.pickUp(null)).rejects.toThrow("No item was given");
    await expect(api.rest(undefined, "long")).rejects.toThrow("No actor was given");
  });

  it("says so when another module cancels it", async () => {
    const { world, hero, api, load } = await packed("ose");
    world.gm.Hooks.on("preUpdateItem", ({ name }) => name !== "Backpack");
    await expect(api.setDown(named(hero, "Backpack"))).rejects.toThrow("stopped a change");
    await world.quiet();
    expect([load(), named(hero, "Sword").system.equipped]).toEqual([500, true]);
  });
});

it.each([
  ["1,200", 1250, 0],
  ["a few", "a few", 1],
])("coins that are picked up join a purse that reads %j without losing what it says", async (typed, purse, items) => {
  const world = await playing("bez", { system: "basicfantasyrpg" });
  const flags = { burthen: { kind: "coin", purse: "gp", dropped: true } };
  const hero = await world.character({
    coins: typed,
    items: [world.build.item({ name: "Gold", quantity: 50, flags })],
  });
  await world.settle(world.gm.api.pickUp(named(hero, "Gold")));
  expect([hero.system.money.gp.value, hero.items.size]).toEqual([purse, items]);
  expect(world.gm.api.assess(hero).load).toBe(items ? 50 : 1250);
});
