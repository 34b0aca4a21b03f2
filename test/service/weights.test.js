import { describe, expect, it } from "vitest";
import { named, playing } from "../harness/party.js";
import { openLedger } from "../hosts/contract/ledger.js";

const flagged = (burthen) => ({ flags: { burthen } });

/** An actor with these things, and how to ask for its load and its warnings. */
async function carrying(ruleset, make, options) {
  const world = await playing(ruleset, options);
  const actor = await world.character({ name: "Ada", items: make(world.build) });
  const assess = () => world.gm.api.assess(actor);
  return { world, actor, assess, load: () => assess().load };
}

describe("a weight of 0", () => {
  const zeros = (build) => ["Shield +1", "Staff of Power", "Tent", "Arrows"].map((name) => build.item({ name, cn: 0 }));
  const loads = ({ lines }) => lines.map(({ load }) => load);

  it.each(["ose", "fantastic-depths", "basicfantasyrpg"])(
    "gives way to the catalog's on %s, except on ammunition or by a house rule",
    async (system) => {
      const { world, assess } = await carrying("bez", zeros, { system });
      expect(loads(assess())).toEqual([100, 40, 100, 0]);
      await world.set("houseRules", { keepZeros: true });
      expect(loads(assess())).toEqual([0, 0, 0, 0]);
    },
  );

  it("is meant on dnd5e", async () => {
    expect((await carrying("bez", zeros, { system: "dnd5e" })).load()).toBe(0);
  });

  it("is meant in Burthen's own field", async () => {
    const { load } = await carrying("bez", (build) => [build.item({ name: "Tent", cn: 0, ...flagged({ cn: 0 }) })]);
    expect(load()).toBe(0);
  });

  it.each([
    ["basicfantasyrpg", { "system.weight.value": "**" }],
    ["fantastic-depths", { "system.equipped": true, "system.weightEquipped": 0 }],
  ])("is meant where %s has a way to say so", async (system, change) => {
    const { world, actor, load } = await carrying("bez", (build) => [build.item({ name: "Cloak", cn: 10 })], {
      system,
    });
    await world.settle(named(actor, "Cloak").update(change));
    expect(load()).toBe(0);
  });
});

/** A container with gold in it, put there as the ledger does. */
async function withGold(ruleset, container, gold, options) {
  const made = await carrying(
    ruleset,
    (build) => [build.container(container), build.item({ name: "Gold pieces", cn: 1, quantity: gold })],
    options,
  );
  const { buttons } = made.world.gm;
  const [bag, coins] = buttons.belongingsOf(made.actor).things;
  await made.world.settle(buttons.stow(made.actor, [{ thing: coins, units: gold }], bag));
  return { ...made, bag: named(made.actor, container.name) };
}

describe("a bag of holding", () => {
  const BAG = { name: "Bag of Holding", cn: 0 };

  it.each(["ose", "fantastic-depths", "basicfantasyrpg"])(
    "with 5,000 gp is 600 cn or 1 Burthen on %s",
    async (system) => {
      const { world, load, assess } = await withGold("bez", BAG, 5000, { system });
      expect([load(), assess().warnings]).toEqual([600, []]);
      await world.set("ruleset", "onus");
      expect(load()).toBe(1);
    },
  );

  it("weighs less than 600 cn with little in it", async () => {
    expect((await withGold("bez", BAG, 100)).load()).toBe(250);
  });

  it("does not lighten what is beyond its 10,000 cn", async () => {
    const { world, load, assess } = await withGold("bez", BAG, 10_500);
    expect([load(), assess().warnings]).toEqual([
      1100,
      ["Bag of Holding has 10,500 cn in it, and holds only 10,000 cn."],
    ]);
    await world.set("ruleset", "onus");
    expect(load()).toBe(11);
  });

  it("is an ordinary sack once it is marked so", async () => {
    expect((await withGold("bez", { ...BAG, ...flagged({ weightless: false }) }, 5000)).load()).toBe(5150);
  });
});

describe("a container", () => {
  it("warns of 1,500 gp in a belt pouch, until it is said to hold them or is set down", async () => {
    const { world, bag, assess } = await withGold("bez", { name: "Belt pouch", cn: 2 }, 1500);
    expect(assess()).toMatchObject({ load: 1502, warnings: ["Belt pouch has 1,500 cn in it, and holds only 50 cn."] });
    await world.settle(bag.setFlag("burthen", "capacity", 1500));
    expect(assess().warnings).toEqual([]);
    await world.settle(bag.setFlag("burthen", "capacity", "lots"));
    expect(assess().warnings).toEqual([expect.stringContaining("cannot be read"), expect.stringContaining("only 50")]);
    await world.settle(bag.unsetFlag("burthen", "capacity"));
    await world.settle(world.gm.api.setDown(bag));
    expect(assess().warnings).toEqual([]);
  });

  it("holds what its name says", async () => {
    expect((await withGold("bez", { name: "Sack (600)", cn: 5 }, 600)).assess().warnings).toEqual([]);
  });

  it("is warned of once where Onus has a limit of its own for it", async () => {
    expect((await withGold("onus", { name: "Backpack", cn: 20 }, 500)).assess().warnings).toHaveLength(1);
  });

  it("that is marked weightless spares what it holds, and no more", async () => {
    const sack = { name: "Odd sack", cn: 5, ...flagged({ weightless: true, capacity: 1000 }) };
    const { world, bag, load } = await withGold("bez", sack, 1200);
    expect(load()).toBe(205);
    await world.settle(bag.setFlag("burthen", "capacity", 1200));
    expect(load()).toBe(5);
  });

  it("on dnd5e holds what the system says, at 50 coins to the pound, and its weightless mark has no cap", async () => {
    const { world, bag, assess } = await withGold("bez", { name: "Pouch", cn: 10 }, 300, { system: "dnd5e" });
    await world.settle(bag.update({ "system.capacity.weight": { value: 6, units: "lb" } }));
    expect(assess().warnings).toEqual([]);
    await world.settle(bag.update({ "system.capacity.weight.value": 5, "system.properties": ["weightlessContents"] }));
    expect(assess()).toMatchObject({ load: 10, warnings: ["Pouch has 60 cn in it, and holds only 50 cn."] });
  });
});

describe("what an actor can carry", () => {
  const tierAt = async ({ world, actor, assess }, cn) => {
    await world.settle(named(actor, "Stone").update(flagged({ cn, burthen: cn })));
    return assess().tier;
  };
  const stone = (build) => [build.item({ name: "Stone", cn: 1 })];

  it("is multiplied by capacityFactor before any bonus", async () => {
    const ada = await carrying("bez", stone);
    await ada.world.settle(ada.actor.update(flagged({ capacityFactor: 2, bonusCn: 100 })));
    expect([await tierAt(ada, 900), await tierAt(ada, 901)]).toEqual(["normal", "light"]);
    await ada.world.settle(ada.actor.update(flagged({ capacityFactor: -1 })));
    expect([await tierAt(ada, 500), await tierAt(ada, 501)]).toEqual(["normal", "light"]);
  });

  it("follows Powerful Build only by a house rule", async () => {
    const ada = await carrying("bez", stone, { system: "dnd5e" });
    await ada.world.settle(ada.actor.update({ "flags.dnd5e.powerfulBuild": true }));
    expect(await tierAt(ada, 800)).toBe("light");
    await ada.world.set("houseRules", { followSize: true });
    expect([await tierAt(ada, 800), await tierAt(ada, 801)]).toEqual(["normal", "light"]);
  });

  const [MULTIPLY, ADD, OVERRIDE] = [1, 2, 5];

  it("is not lowered by Lighten, which spares a heavy charm that adds to it", async () => {
    const { world, actor } = await carrying("bez", (build) => [build.item({ name: "GP", cn: 1, quantity: 400 })], {
      core: 13,
    });
    const effects = [{ name: "Might", changes: [{ key: "flags.burthen.bonusCn", mode: ADD, value: "200" }] }];
    await world.give(actor, { ...world.build.item({ name: "Lodestone", cn: 250 }), effects });
    await (await openLedger({ world, gm: world.gm, settled: world.settle }, actor)).lighten();
    expect([named(actor, "Lodestone").flags.burthen?.dropped, world.speedOf(actor)]).toEqual([undefined, 40]);
  });

  it.each([
    ["ignoreSpeed", OVERRIDE, "true"],
    ["bonusCn", ADD, "200"],
    ["capacityFactor", MULTIPLY, "1.5"],
  ])("loses the %s of an item that is set down, in its sack too", async (key, mode, value) => {
    const { world, actor } = await carrying("bez", (build) => [build.container({ name: "Sack", cn: 1 })], { core: 13 });
    const sack = named(actor, "Sack");
    const effects = [{ name: "Charm", changes: [{ key: `flags.burthen.${key}`, mode, value }] }];
    const [charm] = await world.give(
      actor,
      { ...world.build.item({ name: "Charm", cn: 1 }), effects },
      world.stone(500),
    );
    await world.settle(charm.update({ "system.containerId": sack.id }));
    for (const item of [charm, sack]) {
      expect(world.speedOf(actor)).toBe(40);
      await world.settle(world.gm.api.setDown(item));
      expect(world.speedOf(actor)).toBe(30);
      await world.settle(world.gm.api.pickUp(item));
    }
  });
});
