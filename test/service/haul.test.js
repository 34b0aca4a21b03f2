import { describe, expect, it } from "vitest";
import { named, playing } from "../harness/party.js";
import { carrier } from "../harness/road.js";
import { hoardOn, shareHoard } from "../harness/share.js";
import { HOSTS } from "../hosts/contract/hosts.js";
import { SYSTEMS } from "../stand-in/systems/index.js";

const QUIET = { "burthen.tierCards": "off" };
const STATUE = { name: "Jade statue", cn: 400, worth: 800 };

/** Two members of STR 10 with 100 gp of their own, and a stash. */
async function party(ruleset = "bez", { settings, ...options } = {}) {
  const world = await playing(ruleset, { ...options, settings: { ...QUIET, ...settings } });
  const actors = [
    await world.character({ name: "Ann", coins: 100 }),
    await world.character({ name: "Bob", coins: 100 }),
  ];
  const place = await world.settle(world.gm.buttons.createStash("Cave"));
  const thingsOf = (actor) => world.gm.buttons.belongingsOf(actor).things;
  return {
    world,
    actors,
    place,
    thingsOf,
    share: (hoard, among = actors) => world.settle(shareHoard(world.gm, among, { place, ...hoard })),
    /** The gold that these actors have, as the party's and as their own. */
    gold: (...some) =>
      [true, false].map((haul) =>
        Math.round(
          some
            .flatMap(thingsOf)
            .reduce((all, one) => all + (one.owner.startsWith("haul") === haul ? one.worth * one.units : 0), 0),
        ),
      ),
    receipt: () =>
      world.gm.game.messages.contents
        .at(-1)
        .content.replace(/<[^>]*>/g, "")
        .replace(/\s+/g, " ")
        .trim(),
  };
}

const namesOn = (actor) => actor.items.map(({ name }) => name).sort();

describe.each(
  HOSTS.map(({ model, settings }) => [Object.keys(SYSTEMS).find((key) => SYSTEMS[key] === model), settings]),
)("a typed hoard on %s", (system, settings) => {
  it.each(["bez", "onus", "stone", "bx"])("weighs what the plan said, and loses no gold, under %s", async (ruleset) => {
    const { world, actors, place, gold } = await party(ruleset, { system, settings });
    const [, own] = gold(...actors);
    const objects = [STATUE, { name: "Ruby", kind: "gem", units: 3, cn: 1, worth: 500 }];
    const situation = hoardOn(world.gm, actors, { coins: { gp: 3000, cp: 50_000 }, objects });
    const { after, left } = world.gm.buttons.planFor(situation);
    await world.settle(world.gm.buttons.applyPlan(situation, place));
    expect(actors.map((actor) => world.gm.api.assess(actor).load)).toEqual(after.map(({ load }) => Number(load)));
    expect([gold(...actors, place), left.length > 0]).toEqual([[5800, own], true]);
  });
});

describe("the haul", () => {
  it("of 3,000 gold and 5,000 copper leaves the members' gold alone, and the rest in a stash, with a receipt", async () => {
    const { actors, place, share, gold, receipt } = await party();
    await share({ coins: { gp: 3000, cp: 5000 } });
    expect([...actors, place].map((actor) => gold(actor))).toEqual([
      [1100, 100],
      [1100, 100],
      [850, 0],
    ]);
    expect(receipt()).toBe(
      "The load is shared Ann took 1,100 Gold pieces. Bob took 1,100 Gold pieces. " +
        "Left in Cave: 800 Gold pieces and 5,000 Copper pieces. The party carries out 2,200 gp and leaves 850 gp.",
    );
  });

  it("is refused whole if something would stay behind and there is no place for it", async () => {
    const { actors, share, gold } = await party();
    await expect(share({ coins: { gp: 3000 }, place: null })).rejects.toThrow("there is no stash");
    expect(gold(...actors)).toEqual([0, 200]);
  });

  it("takes a necklace, an amulet and a ring out of a chest under Onus, along with typed coins", async () => {
    const { world, actors, share } = await party("onus");
    const items = ["Necklace", "Amulet", "Ring"].map((name) => world.build.item({ name, cn: 10 }));
    const holder = await world.npc({ name: "Chest", items });
    await share({ holder, coins: { sp: 20 } });
    expect([namesOn(holder), actors.flatMap(namesOn).sort()]).toEqual([
      [],
      ["Amulet", "GP", "GP", "Necklace", "Ring", "Silver pieces"],
    ]);
  });

  it("gives a dead member nothing, and takes their arms when the GM strips them", async () => {
    const { world, actors, share, thingsOf } = await party();
    const items = [
      world.build.weapon({ name: "Sword", equipped: true }),
      world.build.armour({ name: "Mail", equipped: true }),
    ];
    const fallen = await world.character({ name: "Cat", items });
    await world.settle(fallen.toggleStatusEffect("dead"));
    await share({ coins: { gp: 90 }, method: "equal" }, [...actors, fallen]);
    expect(thingsOf(fallen).filter(({ owner }) => owner !== "bearer")).toEqual([]);

    await share({ holder: fallen }, [...actors, fallen]);
    const arms = actors.flatMap(thingsOf).filter(({ kind }) => kind !== "coin");
    expect(arms.map(({ name, equipped, owner }) => [name, equipped, owner === "haul:party"]).sort()).toEqual([
      ["Mail", false, true],
      ["Sword", false, true],
    ]);
    expect(thingsOf(fallen)).toEqual([]);
  });

  it("carries off a casket without the copper in it, which stays in the chest", async () => {
    const { world, actors, share, thingsOf } = await party("bez", { system: "dnd5e" });
    const casket = world.build.container({ id: "casket", name: "Casket", cn: 50 });
    Object.assign(casket.system, { currency: { cp: 9000 }, price: { value: 900, denomination: "gp" } });
    const anvil = world.build.item({ name: "Anvil", cn: 5000, containerId: "casket" });
    const holder = await world.npc({ name: "Chest", items: [casket, anvil] });
    await share({ holder, place: holder, pace: 40 });
    expect([thingsOf(holder).map(({ name, units }) => `${units} ${name}`), actors.flatMap(namesOn)]).toEqual([
      ["1 Anvil", "8450 Copper pieces"],
      expect.arrayContaining(["Casket"]),
    ]);
    expect(actors.map((actor) => world.gm.api.assess(actor).load)).toEqual([400, 400]);
  });

  it("is fetched from a stash without what a member has put by there", async () => {
    const { world, actors, place, share, gold } = await party();
    await world.settle(world.gm.api.give(named(actors[0], "GP"), place));
    await share({ coins: { gp: 1000 }, pace: 40 });
    await share({ holder: place });
    expect([gold(place), gold(...actors)]).toEqual([
      [0, 100],
      [1000, 100],
    ]);
  });

  it("goes on the mount and not on its rider", async () => {
    const { world, actors, place, share, gold } = await party();
    const pony = await carrier(world, "Pony", { full: 2000, half: 4000 });
    await world.settle(world.gm.api.carry(actors[0], [pony]));
    await share({ coins: { gp: 1000 }, pace: 40 }, [...actors, pony]);
    expect([...actors, pony, place].map((actor) => gold(actor)[0])).toEqual([0, 300, 400, 300]);
    expect(world.gm.api.pace().perRound).toBe(40);
  });
});
