import { describe, expect, it } from "vitest";
import { named, on, playing } from "../harness/party.js";
import { HOSTS } from "../hosts/contract/hosts.js";
import { UNKNOWN } from "../hosts/mappings.js";
import { SYSTEMS } from "../stand-in/systems/index.js";

const coins = (units, denomination = "gp", worth = 1, name = "Gold pieces") => ({
  name,
  kind: "coin",
  units,
  worth,
  denomination,
});
const object = (name, worth, units = 1, kind = "gem", cn = 1) => ({ name, kind, units, cn, worth, denomination: null });
const AS_IT_IS = { stashes: [], fates: {}, worths: {} };

const chatOf = ({ game }) => game.messages.map(({ content }) => content.replace(/<[^>]*>/g, "")).join("\n");

/** Ann and Bob are the player's, with 10 gp each. Wat is nobody's, and so a retainer. */
async function party({ system, settings } = {}) {
  const world = await playing("bez", { system, settings: { ...settings, "burthen.tierCards": "off" } });
  const { buttons, Actor } = world.gm;
  const ann = await world.character({ name: "Ann", coins: 10 });
  const bob = await world.character({ name: "Bob", coins: 10, str: 18 });
  const wat = await world.settle(Actor.create(world.build.character({ name: "Wat" })));
  await world.settle(buttons.setMember(wat, true));
  const thingsOf = (actor) => buttons.belongingsOf(actor).things;
  const lineOf = ({ denomination, name, units, owner }) =>
    `${units} ${denomination ?? name}${owner.startsWith("haul") ? " (haul)" : ""}`;
  return {
    world,
    ann,
    bob,
    wat,
    thingsOf,
    has: (...actors) => actors.map((actor) => thingsOf(actor).map(lineOf).sort().join(", ")),
    find: (actor, ...hoard) =>
      world.settle(
        buttons.makeMove(() => ({
          transfers: hoard.map((from) => ({ from, to: { actor: actor.uuid, owner: "haul:party" } })),
        })),
      ),
    stash: (name = "Cache", scene) => world.settle(buttons.createStash(name, scene)),
    keyOf: (name) => buttons.planSettlement(AS_IT_IS).lots.find(({ thing }) => thing.name === name).key,
    settle: (choices) => world.settle(buttons.settle(buttons.planSettlement({ ...AS_IT_IS, ...choices }))),
  };
}

describe.each(Object.keys(SYSTEMS))("on %s", (system) => {
  const { settings } = HOSTS.find(({ model }) => model === SYSTEMS[system]);

  it("a haul is cached by a player, fetched and settled, and every coin is accounted for", async () => {
    const { world, ann, bob, wat, has, find, stash, settle } = await party({ system, settings });
    const cache = await stash();
    await find(ann, coins(600), object("Ruby", 400));
    expect(has(ann)).toEqual(["1 Ruby (haul), 10 gp, 600 gp (haul)"]);

    const player = await world.settle(world.connect("player"));
    await world.settle(player.buttons.depositHaul(on(player, cache)));
    expect(has(ann, cache)).toEqual(["10 gp", "1 Ruby (haul), 600 gp (haul)"]);
    expect([world.gm.api.assess(cache), cache.effects.size]).toEqual([null, 0]);
    await expect(settle()).rejects.toThrow("There is no haul to settle.");

    await world.settle(player.api.give(named(on(player, cache), "Gold pieces"), on(player, wat)));
    await settle({ stashes: [cache] });
    expect(has(ann, bob, wat, cache)).toEqual(["1 Ruby, 10 gp", "410 gp", "200 gp", ""]);
    expect(
      chatOf(player)
        .split(/\s*\n\s*/)
        .filter(Boolean),
    ).toEqual([
      "Put into Cache",
      "Ann left 600 Gold pieces and Ruby.",
      "Handed over",
      "Wat fetched 600 Gold pieces from Cache.",
      "Settled up",
      "Ann took Ruby, worth 400 gp.",
      "Bob took 400 Gold pieces, worth 400 gp.",
      "Wat took 200 Gold pieces, worth 200 gp.",
      "Total for experience: 1,000 gp.",
    ]);
  });
});

it("part of the haul that was set down rejoins its own stack, and never its bearer's coins", async () => {
  const { world, ann, has, find, thingsOf } = await party();
  await find(ann, coins(600));
  await world.settle(world.gm.buttons.setDownPortions(ann, [{ thing: thingsOf(ann).at(-1), units: 200 }]));
  await world.settle(world.gm.api.pickUp(ann.items.contents.at(-1)));
  await find(ann, coins(5));
  expect(has(ann)).toEqual(["10 gp, 5 gp (haul), 600 gp (haul)"]);
});

it("a typed statue keeps its weight and its price on a system where neither is mapped", async () => {
  const mapping = { ...UNKNOWN, weight: "" };
  const { world, wat, find } = await party({ system: "unknown", settings: { "burthen.mapping": mapping } });
  await find(wat, object("Xoanon", 250, 1, "gear", 400));
  const [{ worth }] = world.gm.buttons.planSettlement(AS_IT_IS).lots;
  expect([world.gm.api.assess(wat).load, worth.valueOf()]).toEqual([400, 250]);
});

it("“Silver pieces (250)” with no price is worth 25 gp", async () => {
  const { world, wat } = await party();
  await world.give(wat, world.build.item({ name: "Silver pieces (250)", cn: 250, flags: { burthen: { haul: true } } }));
  expect(world.gm.buttons.planSettlement(AS_IT_IS).total.valueOf()).toBe(25);
});

describe("a stash", () => {
  it("needs a GM and a name of its own, and is never tracked", async () => {
    const { world, stash } = await party();
    const cache = await stash("  The   bank ");
    const player = await world.settle(world.connect("player"));
    await expect(stash("the BANK")).rejects.toThrow("There is a stash called the BANK already.");
    await expect(stash(" ")).rejects.toThrow("A stash needs a name.");
    await expect(player.buttons.createStash("Mine")).rejects.toThrow("Only a GM");
    await expect(world.gm.buttons.setMember(cache, true)).rejects.toThrow("never tracked");
    expect([cache.name, world.gm.game.actors.size]).toEqual(["The bank", 4]);
  });

  it("that is lost keeps its things, and nobody can use it until it is found", async () => {
    const { world, ann, has, find, stash } = await party();
    const cache = await stash();
    const mark = (lost) => world.settle(world.gm.buttons.changeStash(cache, { name: "Cache", lost }));
    await find(cache, coins(50));
    await mark(true);
    const player = await world.settle(world.connect("player"));
    const give = (from, to) => world.settle(player.api.give(on(player, from).items.contents[0], on(player, to)));
    await expect(give(cache, ann)).rejects.toThrow("Cache is lost");
    await expect(give(ann, cache)).rejects.toThrow("Cache is lost");
    await expect(world.gm.buttons.deleteStash(cache)).rejects.toThrow("still holds something");
    await mark(false);
    await give(cache, ann);
    await world.settle(world.gm.buttons.deleteStash(cache));
    expect([has(ann), world.gm.game.actors.size]).toEqual([["10 gp, 50 gp (haul)"], 3]);
  });

  it("takes a member's own things without making them the party's", async () => {
    const { world, ann, has, stash, settle } = await party();
    const bank = await stash("Bank");
    await world.settle(world.gm.api.give(named(ann, "GP"), bank, 4));
    await expect(settle({ stashes: [bank] })).rejects.toThrow("no haul");
    await world.settle(world.gm.api.give(named(bank, "GP"), ann));
    expect(has(ann, bank)).toEqual(["10 gp", ""]);
  });
});

describe("settling up", () => {
  it("leaves out what was spent or set down, and keeps back an odd statue for the next time", async () => {
    const { world, ann, bob, wat, has, find, settle } = await party();
    await find(ann, coins(300), object("Statue", 5000, 1, "gear", 400));
    await find(bob, coins(70));
    await world.settle(named(ann, "Gold pieces").update({ "system.quantity.value": 250 }));
    await world.settle(world.gm.api.setDown(named(bob, "Gold pieces")));
    await settle();
    expect(has(ann, bob, wat)).toEqual(["1 Statue (haul), 110 gp", "110 gp, 70 gp (haul)", "50 gp"]);
    expect(chatOf(world.gm)).toMatch(/Kept back, and still in the haul: Statue\.\s+Total for experience: 250 gp\./);
    await expect(settle()).rejects.toThrow("Everything is kept back");
  });

  it("assigns, sells and values objects as the GM chooses", async () => {
    const { world, ann, bob, wat, has, find, keyOf, settle } = await party();
    await find(ann, object("Ruby", 100), object("Pearl", 0, 2), object("Opal", 50));
    const fates = { [keyOf("Ruby")]: wat.uuid, [keyOf("Pearl")]: "sell", [keyOf("Opal")]: "keep" };
    await settle({ fates, worths: { [keyOf("Pearl")]: 40.25 } });
    expect(has(ann, bob, wat)).toEqual(["1 Opal (haul), 2 sp, 5 cp, 50 gp", "2 sp, 5 cp, 50 gp", "1 Ruby"]);
    expect(chatOf(world.gm)).toMatch(/Sold for 80\.5 gp: 2 × Pearl\..*Total for experience: 180\.5 gp/s);
  });

  it("gives no share to the dead or a carrier, half to OSE's retainer, and what the GM sets to anybody", async () => {
    const { world, ann, bob, wat, has, find, settle } = await party();
    const mule = await world.npc({ flags: { burthen: { carrier: { full: 3000, half: 6000 } } } });
    await world.settle(world.gm.buttons.setMember(mule, true));
    await find(mule, coins(500));
    await world.settle(ann.toggleStatusEffect("dead"));
    await world.settle(bob.update({ "system.retainer.enabled": true }));
    await world.settle(world.gm.buttons.setShare(wat, 2));
    await settle();
    expect(has(ann, bob, wat, mule)).toEqual(["10 gp", "110 gp", "400 gp", ""]);
  });

  it("hands over a chest of the haul without its bearer's own rope, and divides the coins in it", async () => {
    const { world, ann, bob, wat, has, thingsOf, keyOf, settle } = await party({ system: "dnd5e" });
    const { build, gm } = world;
    const [chest] = await world.give(wat, build.container({ name: "Chest", coins: 100 }));
    const from = { actor: wat.uuid, id: chest.id, name: "Chest", units: 1, had: 1 };
    await world.settle(
      gm.buttons.makeMove(() => ({ transfers: [{ from, to: { actor: ann.uuid, owner: "haul:party" } }] })),
    );
    const inside = named(ann, "Chest").id;
    await world.give(ann, build.item({ name: "Rope", containerId: inside }));
    await settle({ fates: { [keyOf("Chest")]: bob.uuid } });
    expect(has(ann, bob, wat)).toEqual(["1 Rope, 50 gp", "1 Chest, 50 gp", "20 gp"]);
    expect(thingsOf(ann).map(({ containerId }) => containerId)).toEqual([null, null]);
  });

  it("is done once when two GMs press the button together, though the ruby stays with its bearer", async () => {
    const { world, ann, bob, has, find, keyOf } = await party();
    await find(ann, object("Ruby", 100));
    const other = await world.settle(world.connect("gm2"));
    const to = ({ buttons }, { uuid }) =>
      buttons.settle(buttons.planSettlement({ ...AS_IT_IS, fates: { [keyOf("Ruby")]: uuid } }));
    const [, second] = await world.settle(Promise.allSettled([to(world.gm, ann), to(other, bob)]));
    expect([has(ann, bob), second.reason.message]).toEqual([
      ["1 Ruby, 10 gp", "10 gp"],
      expect.stringMatching(/changed/),
    ]);
    expect(chatOf(world.gm).match(/Settled up/g)).toHaveLength(1);
  });

  it("is refused to a player, and while nobody has a share", async () => {
    const { world, ann, bob, wat, find, settle } = await party();
    await find(ann, coins(10));
    const { buttons } = await world.settle(world.connect("player"));
    await expect(buttons.settle(buttons.planSettlement(AS_IT_IS))).rejects.toThrow("Only a GM");
    for (const actor of [ann, bob, wat]) await world.settle(world.gm.buttons.setShare(actor, 0));
    await expect(settle()).rejects.toThrow("Nobody has a share");
  });
});
