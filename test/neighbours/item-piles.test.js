import { describe, expect, it } from "vitest";
import { named, OWNER, on, playing, statusesOf } from "../harness/party.js";
import { itemPiles, PILE } from "./item-piles.js";

describe.each(["ose", "dnd5e"])("Item Piles on %s", (system) => {
  async function table(ruleset = "bez") {
    const world = await playing(ruleset, { system });
    const idol = world.build.item({ name: "Idol", cn: 500 });
    const ingots = (quantity) => world.build.item({ name: "Ingot", cn: 100, quantity });
    const state = (actor) => [world.gm.api.assess(actor)?.load, ...statusesOf(actor)];
    return { world, piles: itemPiles(world.gm), idol, ingots, state };
  }

  it("looting a chest slows the looter, putting it back frees her, and the chest is never touched", async () => {
    const { world, piles, idol, ingots, state } = await table();
    const chest = await world.character({ name: "Chest", flags: PILE, items: [idol, ingots(50)] });
    const looter = await world.character({ speed: 40, items: [ingots(1)] });
    world.takeWrites();
    await world.settle(piles.transferItems(chest, looter, [named(chest, "Idol"), [named(chest, "Ingot"), 3]]));
    expect([state(looter), world.speedOf(looter)]).toEqual([[900, "heavy"], 20]);
    await world.settle(piles.transferItems(looter, chest, looter.items.contents));
    expect([state(looter), world.speedOf(looter)]).toEqual([[0], 40]);
    expect(world.takeWrites("ActiveEffect").filter(({ parentUuid }) => parentUuid === chest.uuid)).toEqual([]);
  });

  it("two players who trade at the same moment each end with the right load", async () => {
    const { world, idol, ingots, state } = await table();
    const [ann, bob] = [await world.character({ items: [idol] }), await world.character({ items: [ingots(10)] })];
    await world.settle(bob.update({ [`ownership.${world.userId("player2")}`]: OWNER }));
    const [first, second] = [await world.connect("player"), await world.connect("player2")];
    const offers = (client) => [[named(on(client, ann), "Idol")], [[named(on(client, bob), "Ingot"), 2]]];
    const [[annGives, annGets], [bobGets, bobGives]] = [offers(first), offers(second)];
    await world.settle(
      Promise.all([
        itemPiles(first).trade(on(first, ann), { gives: annGives, gets: annGets }),
        itemPiles(second).trade(on(second, bob), { gives: bobGives, gets: bobGets }),
      ]),
    );
    expect([state(ann), state(bob)]).toEqual([[200], [1300, "immobile"]]);
  });

  it("a fallen porter's token loses its icon when it becomes a pile, and his twin keeps his", async () => {
    const { world, piles, idol } = await table();
    const [fallen, twin] = await world.place(await world.character({ items: [idol] }), 2);
    await world.settle(piles.turnIntoPile(fallen));
    expect([statusesOf(fallen.actor), statusesOf(twin.actor)]).toEqual([[], ["light"]]);
  });

  it("what one character set down weighs on the one who takes it", async () => {
    const { world, piles, idol, state } = await table();
    const [ann, bob] = [await world.character({ items: [idol] }), await world.character()];
    const chest = await world.character({ name: "Chest", flags: PILE });
    await world.settle(world.gm.api.setDown(named(ann, "Idol")));
    expect(state(ann)).toEqual([0]);
    await world.settle(piles.transferItems(ann, chest, [named(ann, "Idol")]));
    await world.settle(piles.transferItems(chest, bob, [named(chest, "Idol")]));
    expect(state(bob)).toEqual([500, "light"]);
  });

  describe("when it merges two stacks", () => {
    const HAUL = { burthen: { owner: "haul:party" } };
    const rubies = ({ build }, quantity, flags) => build.item({ name: "Ruby", cn: 1, quantity, flags });
    const stacksOf = (world, actor) =>
      world.gm.buttons
        .belongingsOf(actor)
        .things.map(({ units, owner }) => `${units} ${owner}`)
        .sort();

    it.each(["Ingot", "Sack"])("what joins ingots that were set down (by the %s) still weighs", async (dropped) => {
      const { world, piles, ingots, state } = await table();
      const { container, item } = world.build;
      const items = [
        container({ id: "Sack", name: "Sack", cn: 10 }),
        item({ name: "Ingot", cn: 100, quantity: 2, containerId: "Sack" }),
      ];
      const [ann, chest] = [
        await world.character({ items }),
        await world.character({ flags: PILE, items: [ingots(3)] }),
      ];
      await world.settle(world.gm.api.setDown(named(ann, dropped)));
      await world.settle(piles.transferItems(chest, ann, [named(chest, "Ingot")]));
      expect(state(ann)).toEqual([dropped === "Sack" ? 300 : 310]);
      expect(stacksOf(world, ann)).toEqual(["1 bearer", "2 bearer", "3 bearer"]);
    });

    it.each([
      ["haul that joins somebody's own ruby is still haul", HAUL, {}, ["1 bearer", "5 haul:party"]],
      ["somebody's own rubies do not join the haul", {}, HAUL, ["1 haul:party", "5 bearer"]],
      ["two stacks of their bearers' own stay merged", {}, {}, ["6 bearer"]],
    ])("%s", async (_name, given, held, stacks) => {
      const { world, piles } = await table();
      const ann = await world.character({ items: [rubies(world, 7, given)] });
      const bob = await world.character({ items: [rubies(world, 1, held)] });
      await world.settle(piles.transferItems(ann, bob, [[named(ann, "Ruby"), 5]]));
      expect(stacksOf(world, bob)).toEqual(stacks);
    });

    it("haul stays haul in a trade, where the gain is written first and by another client", async () => {
      const { world, piles } = await table();
      const ann = await world.character({ items: [rubies(world, 5, HAUL)] });
      const bob = await world.character({ items: [rubies(world, 1)] });
      const player = await world.connect("player");
      await world.settle(
        itemPiles(player).trade(on(player, bob), { gives: [], gets: [named(on(player, ann), "Ruby")] }),
      );
      await world.settle(piles.trade(ann, { gives: [named(ann, "Ruby")], gets: [] }));
      expect(stacksOf(world, bob)).toEqual(["1 bearer", "5 haul:party"]);
    });
  });

  it("a rope from somebody's backpack weighs in full on the one who is given it", async () => {
    const { world, piles, state } = await table("onus");
    const { container, item } = world.build;
    const items = [container({ id: "Pack" }), item({ name: "Rope", cn: 50, containerId: "Pack" })];
    const [ann, bob] = [await world.character({ items }), await world.character()];
    await world.settle(piles.transferItems(ann, bob, [named(ann, "Rope")]));
    expect([state(ann), state(bob)]).toEqual([[2], [1]]);
  });
});

it("coins that Item Piles takes from a dnd5e chest weigh on the looter", async () => {
  const world = await playing("bez", { system: "dnd5e" });
  const [chest, looter] = [await world.character({ flags: PILE, coins: 5000 }), await world.character()];
  await world.settle(itemPiles(world.gm).transferAttributes(chest, looter, "system.currency.gp", 450));
  expect([statusesOf(looter), statusesOf(chest)]).toEqual([["light"], []]);
});
