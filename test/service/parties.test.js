import { describe, expect, it } from "vitest";
import { named, OWNER, on, playing } from "../harness/party.js";
import { carrier, screenOf } from "../harness/road.js";
import { shareHoard } from "../harness/share.js";
import { seededRandom } from "../stand-in/chance.js";

const HOUR = 3600;
const MULE = { full: 3000, half: 6000 };

const rosters = ({ api }) => Object.fromEntries(api.parties().map(({ name, members }) => [name, namesOf(members)]));
const namesOf = (actors) => actors.map(({ name }) => name).join(" ");
const stored = (world, party) => world.gm.game.settings.get("burthen", "party").parties.find(({ id }) => id === party);
const goldOf = (world, actor) =>
  world.gm.buttons
    .belongingsOf(actor)
    .things.reduce((all, { kind, owner, units }) => all + (kind === "coin" && owner === "bearer" ? units : 0), 0);

/** A character that no player owns. */
const gmCharacter = (world, name) => world.settle(world.gm.Actor.create(world.build.character({ name })));

async function characters(world, names, given = () => ({})) {
  const actors = [];
  for (const name of names.split(" ")) actors.push(await world.character({ name, speed: 40, ...given() }));
  return actors;
}

const assign = (world, user, actor) => world.settle(world.gm.game.users.getName(user).update({ character: actor.id }));

async function findAndSettle(world, finders, gp, party = "party") {
  const { buttons } = world.gm;
  await world.settle(shareHoard(world.gm, finders, { coins: { gp }, party }));
  await world.settle(buttons.settle(buttons.planSettlement({ party, stashes: [], fates: {}, worths: {} })));
}

describe("the only party", () => {
  it("has all five players' characters, though only two are assigned to users", async () => {
    const world = await playing("bez");
    const five = await characters(world, "Ada Bors Cade Dunn Edda");
    await assign(world, "player", five[0]);
    await assign(world, "player2", five[1]);
    await findAndSettle(world, five, 500);
    expect(five.map((actor) => goldOf(world, actor))).toEqual([100, 100, 100, 100, 100]);
    await world.give(five[4], world.stone(500));
    expect(namesOf(world.gm.api.pace().setBy)).toBe("Edda");
    expect(rosters(await world.settle(world.gm.reload()))).toEqual({ "The party": "Ada Bors Cade Dunn Edda" });
  });

  it("leaves out the GM's secret character, until a player is given it", async () => {
    const world = await playing("bez");
    const [ada] = await characters(world, "Ada");
    const spy = await gmCharacter(world, "Doppelganger");
    await world.give(spy, world.stone(900));
    await findAndSettle(world, [ada], 90);
    expect([goldOf(world, ada), world.gm.api.pace().perRound]).toEqual([90, 40]);
    await world.settle(spy.update({ [`ownership.${world.userId("player")}`]: OWNER }));
    expect(rosters(world.gm)).toEqual({ "The party": "Ada Doppelganger" });
  });

  it("keeps a character whom the GM takes from its player", async () => {
    const world = await playing("bez");
    const [, bors] = await characters(world, "Ada Bors");
    await world.settle(bors.update({ [`ownership.${world.userId("player")}`]: 0 }));
    expect(rosters(world.gm)).toEqual({ "The party": "Ada Bors" });
  });

  it("has every character while players own nobody", async () => {
    const world = await playing("bez");
    await gmCharacter(world, "Solo");
    expect(rosters(world.gm)).toEqual({ "The party": "Solo" });
  });
});

describe("a world that was played under release 1.1.0", () => {
  /** The party setting is as that release leaves it if the GM never changed the party. */
  async function upgraded(ruleset, people) {
    const world = await playing(ruleset);
    const made = await people(world);
    await world.set("party", {});
    world.takeWrites();
    await world.settle(world.gm.reload());
    return { world, made };
  }

  async function oneAssigned(world) {
    await assign(world, "player", (await characters(world, "Ada Retired"))[0]);
  }

  it("keeps retired characters out, stores that once, and takes in new ones", async () => {
    const { world } = await upgraded("bez", oneAssigned);
    expect([rosters(world.gm), world.takeWrites("Setting").length]).toEqual([{ "The party": "Ada" }, 1]);
    await world.settle(world.gm.reload());
    expect(world.takeWrites()).toEqual([]);
    await characters(world, "Newcomer");
    expect(rosters(world.gm)).toEqual({ "The party": "Ada Newcomer" });
  });

  it("keeps a member whom no player owns, and keeps them secret", async () => {
    const { world } = await upgraded("bez", async (world) => [
      await characters(world, "Ada"),
      await gmCharacter(world, "Spy"),
    ]);
    const player = await world.settle(world.connect("player"));
    expect([rosters(world.gm), rosters(player)]).toEqual([{ "The party": "Ada Spy" }, { "The party": "Ada" }]);
  });

  it("is told from a campaign that has only now installed Burthen", async () => {
    const { world } = await upgraded("off", oneAssigned);
    expect(rosters(world.gm)).toEqual({ "The party": "Ada Retired" });
  });
});

describe("a member who is away", () => {
  it("sets no pace, eats nothing, does not tire and is no finder of the haul", async () => {
    const world = await playing("onus");
    const { api, buttons } = world.gm;
    const rations = () => world.build.item({ name: "Rations", quantity: 5, cn: 10 });
    const [ada, bors] = await characters(world, "Ada Bors", () => ({ str: 10, con: 18, items: [rations()] }));
    await world.give(bors, world.stone(0, 10));
    const slowed = api.pace().perRound;
    await world.settle(buttons.setAway(bors, true));
    expect([slowed < 40, api.pace().perRound]).toEqual([true, 40]);
    await world.settle(api.march(4));
    expect(api.assess(bors).fatigue).toBe(0);
    await world.settle(buttons.makeCamp());
    expect([ada, bors].map((actor) => named(actor, "Rations").system.quantity.value)).toEqual([4, 5]);
    await world.settle(shareHoard(world.gm, [ada], { coins: { gp: 10 } }));
    expect(stored(world, "party").finders).toEqual([ada.uuid]);

    await world.settle(buttons.setAway(bors, false));
    await world.settle(api.march(1));
    expect(api.assess(bors).fatigue).toBe(1);
    await world.settle(shareHoard(world.gm, [ada], { coins: { gp: 10 } }));
    expect(stored(world, "party").finders).toEqual([ada.uuid, bors.uuid]);
  });

  it("no longer weighs on the party's mule", async () => {
    const world = await playing("bez");
    const [ada] = await characters(world, "Ada");
    const mule = await carrier(world, "Mule", MULE);
    await world.settle(world.gm.buttons.setMember(mule, true));
    await world.settle(world.gm.api.carry(ada, [mule]));
    await world.settle(world.gm.buttons.setAway(ada, true));
    expect(world.gm.api.assess(mule).load).toBe(0);
  });
});

describe("two parties", () => {
  async function twoParties(ruleset, given) {
    const world = await playing(ruleset);
    const actors = await characters(world, "Ada Bors Cade Dunn", () => given?.(world));
    const other = await world.settle(world.gm.api.formParty("  Tuesday  group ", actors.slice(2)));
    return { world, actors, other, api: world.gm.api, buttons: world.gm.buttons };
  }

  it("have their own pace and shares, and a macro with no party means the active one", async () => {
    const { world, actors, other, api, buttons } = await twoParties("bez");
    await characters(world, "Edda");
    expect(rosters(world.gm)).toEqual({ "The party": "Ada Bors", "Tuesday group": "Cade Dunn" });
    await world.give(actors[3], world.stone(500));
    expect([api.pace().perRound, api.pace(other).perRound]).toEqual([40, 30]);
    await world.settle(shareHoard(world.gm, actors.slice(2), { coins: { gp: 30 }, party: other }));
    await findAndSettle(world, actors.slice(0, 2), 100);
    expect(actors.map((actor) => goldOf(world, actor))).toEqual([50, 50, 0, 0]);
    await world.settle(buttons.activateParty(other));
    expect(api.pace().perRound).toBe(30);
  });

  it("keep their haul when the member who carries it changes party", async () => {
    const { world, actors, other, buttons } = await twoParties("bez");
    await world.settle(shareHoard(world.gm, [actors[0]], { coins: { gp: 60 } }));
    await world.settle(buttons.addMember(other, actors[0]));
    await world.settle(shareHoard(world.gm, [actors[0], actors[2]], { method: "equal", party: other }));
    expect(actors[2].items.size).toBe(0);
    await findAndSettle(world, [actors[2]], 30, other);
    expect(actors.map((actor) => goldOf(world, actor))).toEqual([10, 0, 10, 10]);
    expect(() => buttons.requireNoHaul("party")).toThrow("still has haul, held by Ada");
  });

  it("share the clock: both tire from the GM's own hour, and neither from the other's march", async () => {
    const { world, actors, other, api } = await twoParties("onus", (world) => ({
      str: 10,
      con: 18,
      items: [world.stone(0, 10.5)],
    }));
    const levels = () => actors.map((actor) => world.gm.api.assess(on(world.gm, actor)).fatigue);
    await world.settle(api.setMarching(true, other));
    await world.settle(api.march(1));
    expect(levels()).toEqual([1, 1, 0, 0]);
    await world.settle(api.setMarching(true));
    await world.settle(world.gm.reload());
    await world.advance(HOUR);
    expect(levels()).toEqual([2, 2, 1, 1]);
  });

  it("lose their Undo when the other moves the clock", async () => {
    const { world, other, api } = await twoParties("bez");
    const offers = () =>
      screenOf(world)
        .all(".burthen-card button")
        .filter((one) => /Undo/.test(one.textContent));
    await world.settle(api.march(1));
    const [first] = world.gm.game.messages.contents.slice(-1);
    await world.settle(api.march(2, other));
    await expect(world.gm.buttons.undoOrder(first)).rejects.toThrow("no longer be undone");
    await screenOf(world).send(offers().at(-1), "click");
    expect(world.gm.game.time.worldTime).toBe(HOUR);
  });

  it("become one again without taking in the members of the one that is deleted", async () => {
    const { world, other, buttons } = await twoParties("bez");
    await world.settle(buttons.deleteParty(other));
    await characters(world, "Edda");
    expect(rosters(world.gm)).toEqual({ "The party": "Ada Bors Edda" });
    await expect(buttons.deleteParty("party")).rejects.toThrow("The only party cannot be deleted.");
  });

  it("refuse bad input with the reason, and change nothing", async () => {
    const { world, actors, api, buttons } = await twoParties("bez");
    const player = await world.settle(world.connect("player"));
    world.takeWrites();
    const refusals = [
      [() => api.formParty("  ", actors), "Give the party a name."],
      [() => api.formParty(undefined, actors), "Give the party a name."],
      [() => api.formParty("tuesday GROUP", actors), "already a party called"],
      [() => api.formParty("the party", actors), "already a party called"],
      [() => buttons.renameParty("party", "Tuesday group"), "already a party called"],
      [() => api.formParty("Third", actors[0]), "a list of actors"],
      [() => api.formParty("Third", [actors[0], "Bors"]), "a list of actors"],
      [() => player.api.formParty("Third", [on(player, actors[0])]), "GM"],
      [async () => api.pace("nowhere"), "no such party"],
      [() => api.march(1, "nowhere"), "no such party"],
      [() => api.setMarching(true, "nowhere"), "no such party"],
    ];
    for (const [act, reason] of refusals) await expect(act()).rejects.toThrow(reason);
    expect(world.takeWrites()).toEqual([]);
  });

  it.each([1, 2, 3])("never change each other's gear, food, haul, miles or Fatigue (seed %i)", async (seed) => {
    const random = seededRandom(seed);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const { world, actors, other, api, buttons } = await twoParties("onus", ({ build, stone }) => ({
      str: 10,
      con: 18,
      items: [stone(0, pick([4, 10, 11])), build.item({ name: "Rations", quantity: 9, cn: 10 })],
    }));
    const sides = { party: actors.slice(0, 2), [other]: actors.slice(2) };
    const factsOf = (party) => {
      const { marching, terrain, finders, away } = stored(world, party);
      const members = sides[party].map((actor) => ({
        items: actor.toObject().items,
        fatigue: api.assess(actor).fatigue,
        secondsOverloaded: actor.flags.burthen?.fatigue?.overloadedFor ?? 0,
      }));
      return structuredClone({ marching, terrain, finders, away, members, perDay: api.pace(party)?.perDay });
    };
    const lastUndo = (party) =>
      world.gm.game.messages.map(({ flags }) => flags.burthen?.card?.undo).findLast((undo) => undo?.party === party);
    const steps = [
      (party) => api.march(pick([0.5, 1, 3]), party),
      (party) => api.setMarching(random() < 0.8, party),
      (party) => buttons.makeCamp(party),
      (party) => buttons.orderRest(null, "long", party),
      (party) => buttons.setTerrain(pick(["road", "clear"]), party),
      (party) => buttons.setAway(sides[party][1], random() < 0.5),
      (party) => shareHoard(world.gm, [sides[party][0]], { coins: { gp: 20 }, party }),
      (party) => buttons.settle(buttons.planSettlement({ party, stashes: [], fates: {}, worths: {} })),
      (party) => lastUndo(party) && buttons.undoOrder(lastUndo(party)),
    ];
    for (const party of Object.keys(sides)) await world.settle(api.setMarching(true, party));
    let done = 0;
    for (let turn = 0; turn < 30; turn++) {
      const [acting, idle] = random() < 0.5 ? ["party", other] : [other, "party"];
      const [before, step] = [factsOf(idle), pick(steps)];
      const [{ status }] = await world.settle(Promise.allSettled([(async () => step(acting))()]));
      done += Number(status === "fulfilled");
      expect(factsOf(idle), `turn ${turn}: ${step}`).toEqual(before);
    }
    expect(done).toBeGreaterThan(20);
  });
});

it("a world has at most 50 parties, even if two are asked for at once", async () => {
  const parties = Array.from({ length: 49 }, (_, index) => ({ id: `p${index}`, name: `Party ${index}` }));
  const world = await playing("bez", { settings: { "burthen.party": { format: 2, parties } } });
  const { api } = world.gm;
  const [, last] = await world.settle(Promise.allSettled([api.formParty("Fiftieth", []), api.formParty("More", [])]));
  expect([api.parties().length, last.reason.message]).toEqual([50, expect.stringContaining("at most 50 parties")]);
});

it("a damaged field of one party loses nothing else", async () => {
  const parties = [
    { id: "a", name: "Monday", terrain: "lava" },
    { id: "b", name: "Tuesday" },
  ];
  const world = await playing("bez", { settings: { "burthen.party": { format: 2, parties } } });
  expect(Object.keys(rosters(world.gm))).toEqual(["Monday", "Tuesday"]);
});
