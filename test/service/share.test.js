import { describe, expect, it } from "vitest";
import { named, OBSERVER, on, playing, statusesOf } from "../harness/party.js";
import { HOSTS } from "../hosts/contract/hosts.js";
import { SYSTEMS } from "../stand-in/systems/index.js";

const QUIET = { "burthen.tierCards": "off" };

const bez = (options) => playing("bez", { ...options, settings: { ...QUIET, ...options?.settings } });

/** What the actors have in store, in any order, without what Foundry keeps about each write. */
const stored = (actors) =>
  actors.map((actor) => {
    const { system, items } = actor.toObject();
    const gear = items.map(({ _stats, flags: { burthen: { steps, ...own } = {}, ...others }, ...item }) => ({
      ...item,
      own,
      others,
    }));
    return { system, items: gear.sort((a, b) => a._id.localeCompare(b._id)) };
  });

/** The cn of each kind of thing among all these actors. Under BEz a coin or gem is 1. */
function weighed(world, actors) {
  const cn = {};
  for (const { name, load } of actors.flatMap((actor) => world.gm.api.assess(actor).lines)) {
    const kind = /^(?:GP|Gold)/.test(name) ? "gold" : name;
    cn[kind] = (cn[kind] ?? 0) + load;
  }
  return cn;
}

const tiers = (world, actors) => actors.map((actor) => world.gm.api.assess(actor).tier);
const share = (world, actors) => world.settle(world.gm.api.applyShare(world.gm.api.planShare(actors)));
const isOfGear = (documentName) => documentName === "Actor" || documentName === "Item";
const ownWrites = (world) => world.takeWrites().filter(({ documentName }) => documentName !== "ActiveEffect");

describe.each(
  HOSTS.map(({ model, settings }) => [Object.keys(SYSTEMS).find((key) => SYSTEMS[key] === model), settings]),
)("sharing on %s", (system, settings) => {
  /** 1,200 cn between three who carry 400 each: a whole item, part of a stack and coins must all move. */
  async function party(options) {
    const world = await bez({ system, settings, ...options });
    const treasure = (name, cn, quantity) =>
      world.build.item({ name, cn, quantity, flags: { burthen: { kind: "jewellery" } } });
    const actors = [
      await world.character({
        name: "Hoarder",
        coins: 150,
        items: [world.stone(370), treasure("Crown", 200, 1), treasure("Torc", 100, 3)],
      }),
      await world.character({ name: "Second", coins: 20, items: [world.stone(110)] }),
      await world.character({ name: "Third", items: [world.stone(50)] }),
    ];
    world.takeWrites();
    return { world, actors };
  }

  it.each(SYSTEMS[system].generations)("frees everybody and loses nothing, on Foundry %i", async (core) => {
    const { world, actors } = await party({ core });
    const plan = world.gm.api.planShare(actors);
    await world.quiet();
    expect([world.takeWrites(), Object.keys(plan), tiers(world, actors)]).toEqual([
      [],
      [],
      ["heavy", "normal", "normal"],
    ]);

    await world.settle(world.gm.api.applyShare(plan));
    expect(actors.flatMap((actor) => world.gm.icons(actor))).toEqual([]);
    expect(weighed(world, actors)).toEqual({ Stone: 530, Crown: 200, Torc: 300, gold: 170 });
    const coinOwners = actors.map((actor) =>
      world.gm.buttons.belongingsOf(actor).things.flatMap(({ kind, owner }) => (kind === "coin" ? owner : [])),
    );
    for (const owners of coinOwners) expect(owners).toEqual([...new Set(owners)]);
  });

  it("leaves everybody as they were, whichever write fails, and loses nothing if the undoing fails too", async () => {
    const { world, actors } = await party({ expectErrors: true });
    const [before, cn] = [stored(actors), weighed(world, actors)];
    const plan = world.gm.api.planShare(actors);
    async function failing(fails) {
      let count = 0;
      const allow = world.refuse(({ documentName }) => isOfGear(documentName) && fails(++count));
      const fault = await world.gm.api.applyShare(world.gm.api.planShare(actors)).then(
        () => null,
        ({ message }) => message,
      );
      allow();
      await world.quiet();
      return fault;
    }

    const rehearsal = await party();
    await share(rehearsal.world, rehearsal.actors);
    const writes = ownWrites(rehearsal.world).filter(({ documentName }) => isOfGear(documentName)).length;
    expect(writes).toBeGreaterThanOrEqual(4);
    for (let nth = 1; nth <= writes; nth++) {
      expect(await failing((count) => count === nth), `write ${nth}`).not.toBeNull();
      expect(stored(actors), `write ${nth}`).toEqual(before);
    }

    expect(await failing((count) => count >= writes)).toMatch(/Nothing is lost/);
    for (const [kind, now] of Object.entries(weighed(world, actors)))
      expect(now, kind).toBeGreaterThanOrEqual(cn[kind]);
    await expect(world.gm.api.applyShare(plan)).rejects.toThrow(/has changed/);
  });
});

describe("a plan", () => {
  async function pair(options) {
    const world = await bez(options);
    const actors = [
      await world.character({ name: "Rich", coins: 600 }),
      await world.character({ name: "Poor", coins: 1 }),
    ];
    const plan = world.gm.api.planShare(actors);
    const gold = () => actors.map((actor) => weighed(world, [actor]).gold);
    return { world, actors, plan, gold, api: world.gm.api };
  }

  it.each([
    ["a coin is spent", (_, [rich]) => named(rich, "GP").update({ "system.quantity.value": 599 })],
    ["the taker picks something up", (world, [, poor]) => world.give(poor, world.stone(1))],
    ["Strength changes", (_, [, poor]) => poor.update({ "system.scores.str.value": 3 })],
    ["a speed changes", (_, [, poor]) => poor.update({ "system.movement.base": 60 })],
    ["the ruleset changes", (world) => world.set("ruleset", "bez-six")],
    ["somebody mounts up", (world, [rich]) => world.set("party", { riding: [rich.uuid] })],
    ["a member is exempted", (_, [, poor]) => poor.setFlag("burthen", "tracked", false)],
    ["a member is deleted", (_, [, poor]) => poor.delete()],
  ])("is refused without a write once %s", async (_, change) => {
    const { world, actors, plan, api } = await pair();
    await world.settle(change(world, actors));
    world.takeWrites();
    await expect(api.applyShare(plan)).rejects.toThrow(/has changed/);
    expect(ownWrites(world)).toEqual([]);
  });

  it("still holds after a wound or a new name", async () => {
    const { world, actors, plan, gold, api } = await pair();
    await world.settle(actors[0].update({ name: "Richer", "system.hp.value": 1 }));
    await world.settle(api.applyShare(plan));
    expect(gold()).toEqual([400, 201]);
  });

  it("is applied once, however often and however soon it is asked", async () => {
    const { world, actors, plan, gold, api } = await pair();
    const rival = api.planShare(actors);
    const results = await world.settle(Promise.allSettled([plan, plan, rival].map(api.applyShare)));
    expect(results.map(({ reason }) => reason?.message.match(/being applied|has changed/)[0])).toEqual([
      undefined,
      "being applied",
      "has changed",
    ]);
    await expect(api.applyShare(plan)).rejects.toThrow(/applied already/);
    expect(gold()).toEqual([400, 201]);
  });

  it("can be tried again after a write has failed", async () => {
    const { world, plan, gold, api } = await pair({ expectErrors: true });
    const allow = world.refuse(() => true);
    await expect(api.applyShare(plan)).rejects.toThrow();
    allow();
    await world.settle(api.applyShare(plan));
    expect(gold()).toEqual([400, 201]);
  });

  it("is taken back when a player spends the coins while they are being handed over", async () => {
    const { world, actors, plan, gold, api } = await pair();
    const player = await world.connect("player");
    const applying = api.applyShare(plan).catch(({ message }) => message);
    await named(on(player, actors[0]), "GP").update({ "system.quantity.value": 50 });
    await world.settle(applying);
    expect([await applying, gold()]).toEqual([expect.stringMatching(/changed/), [50, 1]]);
  });

  it("is for a player who owns every actor, and for nobody who does not", async () => {
    const { world, actors, gold } = await pair();
    const bystander = await world.character({ name: "Bystander", items: [world.stone(400)] });
    await world.settle(bystander.update({ [`ownership.${world.userId("player")}`]: OBSERVER }));
    const player = await world.connect("player");
    const apply = (...some) => player.api.applyShare(player.api.planShare(some.map((actor) => on(player, actor))));
    world.takeWrites();
    await expect(apply(...actors, bystander)).rejects.toThrow("Only an owner of Bystander can do that.");
    expect(world.takeWrites()).toEqual([]);
    await world.settle(apply(...actors));
    expect([gold(), statusesOf(actors[0])]).toEqual([[400, 201], []]);
  });

  it("leaves out an actor who is not rated, and counts one named twice once", async () => {
    const { world, actors, gold } = await pair();
    const merchant = await world.npc({ items: [world.build.item({ name: "Gold coins", quantity: 50 })] });
    const before = stored([merchant]);
    await share(world, [...actors, merchant, ...actors]);
    expect([gold(), stored([merchant])]).toEqual([[400, 201], before]);
  });

  it("names what is wrong with a macro's call", async () => {
    const { world, actors, api } = await pair();
    for (const given of [undefined, actors[0], [actors[0].id], [null]])
      expect(() => api.planShare(given)).toThrow(/list of actors/);
    for (const given of [undefined, {}]) await expect(api.applyShare(given)).rejects.toThrow(/planShare made/);
    await world.settle(api.applyShare(api.planShare([])));
    await world.set("ruleset", "off");
    expect(() => api.planShare(actors)).toThrow(/is off/);
  });
});

describe("what is handed over", () => {
  const coinsOn = (world, actor) =>
    world.gm.api
      .assess(actor)
      .lines.filter(({ name }) => name !== "Stone")
      .map(({ name, load }) => `${load} ${name}`)
      .sort();

  const coinsLentTo = (world, actor) => world.gm.buttons.carriedForUser(actor);

  it("keeps its data, flags and effects, and arrives in no container and attuned to nobody", async () => {
    const world = await bez({ system: "dnd5e" });
    const flags = { burthen: { kind: "jewellery" }, world: { heirloom: true } };
    const crown = world.build.item({ name: "Crown", type: "equipment", cn: 100, containerId: "pack", flags });
    Object.assign(crown.system, { attunement: "required", attuned: true, description: { value: "<p>Cold.</p>" } });
    crown.effects = [{ name: "Regal", transfer: false }];
    const giver = await world.character({ items: [world.stone(380), world.build.container({ id: "pack" }), crown] });
    const taker = await world.character();
    await share(world, [giver, taker]);
    const arrived = named(taker, "Crown").toObject();
    expect(arrived).toMatchObject({
      flags,
      effects: [{ name: "Regal" }],
      system: { description: { value: "<p>Cold.</p>" } },
    });
    expect(arrived.system).toMatchObject({ container: null, equipped: false, attuned: false });
    expect(named(giver, "Crown")).toBeUndefined();
  });

  it("goes from a pouch's coins to the taker, and stays out of their purse", async () => {
    const world = await bez({ system: "dnd5e" });
    const giver = await world.character({ items: [world.build.container({ name: "Pouch", cn: 0, coins: 500 })] });
    const taker = await world.character({ coins: 7 });
    await share(world, [giver, taker]);
    expect([named(giver, "Pouch").system.currency.gp, taker.system.currency.gp]).toEqual([400, 7]);
    expect(coinsOn(world, taker)).toEqual(["100 Gold pieces", "7 Gold pieces"]);
  });

  it("is added, once it is given for good, to a purse that was saved as text", async () => {
    const world = await bez({ system: "basicfantasyrpg" });
    const actors = [await world.character({ coins: "500" }), await world.character({ coins: " 12 " })];
    await share(world, actors);
    await world.settle(world.gm.buttons.giveUpClaim(actors[1], coinsLentTo(world, actors[1])[0]));
    expect(actors.map(({ system }) => Number(system.money.gp.value))).toEqual([400, 112]);
  });

  it("loses the mark that it was packed, on a host without containers", async () => {
    const world = await bez({ system: "basicfantasyrpg" });
    const gems = world.build.item({ name: "Gem", quantity: 500, flags: { burthen: { packed: true } } });
    const actors = [await world.character({ items: [gems] }), await world.character()];
    await share(world, actors);
    expect(actors.map((actor) => named(actor, "Gem").flags.burthen.packed)).toEqual([true, undefined]);
  });

  it("joins plain money under another name, but no stack that is set down or special", async () => {
    const world = await bez();
    const stack = (name, quantity, flags) => world.build.item({ name, cn: 1, quantity, flags });
    const special = { burthen: { kind: "coin" } };
    const giver = await world.character({
      items: [world.stone(400), stack("Gold coins", 30), stack("gp", 20), stack("Cursed gold coins", 9, special)],
    });
    const taker = await world.character({
      items: [
        stack("Gold pieces", 5, { burthen: { dropped: true } }),
        stack("GP", 0),
        stack("Cursed gold coins", 1, special),
      ],
    });
    await share(world, [giver, taker]);
    for (const lent of coinsLentTo(world, taker)) await world.settle(world.gm.buttons.giveUpClaim(taker, lent));
    expect([coinsOn(world, giver), coinsOn(world, taker)]).toEqual([
      [],
      ["0 Gold pieces", "10 Cursed gold coins", "50 GP"],
    ]);
  });

  it("goes to one unlinked mule, and not to its base actor or the other mule", async () => {
    const world = await bez();
    const base = await world.npc({ flags: { burthen: { carrier: { full: 3000, half: 6000 } } } });
    const [mule, other] = await world.place(base, 2);
    const hero = await world.character({ coins: 2000 });
    await share(world, [hero, mule.actor]);
    expect([hero, mule.actor, other.actor, base].map((actor) => world.gm.api.assess(actor).load)).toEqual([
      400, 1600, 0, 0,
    ]);
  });
});
