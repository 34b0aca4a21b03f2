// What the simulation has found, each as the shortest story that shows it.
import { describe, expect, it } from "vitest";
import { named, on, playing } from "../harness/party.js";

const HOUR = 3600;
const LAG = 50;

/** A world under Onus in which `slow` holds the lines that lag, such as "gm up". */
async function onTheMarch(options) {
  const slow = new Set();
  const latency = ({ user, direction }) => (slow.has(`${user} ${direction}`) ? LAG : 1);
  const world = await playing("onus", { latency, ...options });
  // Overloaded, and still so with two levels of Fatigue.
  const hero = await world.character({ str: 12, con: 18, items: [world.stone(0, 13)] });
  await world.settle(world.gm.api.setMarching(true));
  const fatigueOf = (actor) => world.gm.api.assess(on(world.gm, actor)).fatigue;
  return Object.assign(world, { slow, hero, fatigueOf });
}

describe("hours", () => {
  it("a night in camp is no march, though the GM's tab closed before it could record the halt", async () => {
    const world = await onTheMarch();
    const gm2 = await world.connect("gm2");
    world.slow.add("gm down");
    await gm2.game.time.advance(HOUR);
    await gm2.api.setMarching(false);
    await gm2.game.time.advance(8 * HOUR);
    gm2.disconnect();
    await world.settle(world.gm.reload());
    expect(world.fatigueOf(world.hero)).toBe(1);
  });

  it("nor is it if another GM chose the next day's terrain before that tab came back", async () => {
    const world = await onTheMarch();
    const gm2 = await world.connect("gm2");
    world.slow.add("gm down");
    await gm2.game.time.advance(HOUR);
    await gm2.api.setMarching(false);
    await gm2.game.time.advance(8 * HOUR);
    await gm2.buttons.setTerrain("road");
    gm2.disconnect();
    await world.settle(world.gm.reload());
    expect(world.fatigueOf(world.hero)).toBe(1);
  });

  const setCarried = (tab, hero, bearer, idle) => tab.api.carry(hero, idle ? [bearer] : []);
  const setDead = (_tab, hero, _bearer, active) => hero.toggleStatusEffect("dead", { active });

  it.each([
    ["got down from a comrade's back", setCarried],
    ["rose from the dead", setDead],
  ])("nor are the hours before somebody %s, though the GM's tab closed just then", async (_what, setIdle) => {
    const world = await onTheMarch();
    const bearer = await world.character({ flags: { burthen: { bonusBurthen: 100 } } });
    const gm2 = await world.settle(world.connect("gm2"));
    const make = (idle) => setIdle(gm2, on(gm2, world.hero), on(gm2, bearer), idle);
    await world.settle(make(true));
    await world.advance(2 * HOUR);
    world.slow.add("gm down");
    await make(false);
    gm2.disconnect();
    await world.settle(world.gm.reload());
    expect(world.fatigueOf(world.hero)).toBe(0);
    await world.advance(HOUR);
    expect(world.fatigueOf(world.hero)).toBe(1);
  });

  it.each([
    ["was picked up", setCarried],
    ["died", setDead],
  ])("the half hour before somebody %s is still a march, though the GM's tab closed just then", async (_, setIdle) => {
    const world = await onTheMarch();
    const bearer = await world.character({ flags: { burthen: { bonusBurthen: 100 } } });
    const gm2 = await world.settle(world.connect("gm2"));
    await world.advance(HOUR / 2);
    world.slow.add("gm down");
    await setIdle(gm2, on(gm2, world.hero), on(gm2, bearer), true);
    gm2.disconnect();
    await world.settle(world.gm.reload());
    await world.settle(setIdle(world.gm, on(world.gm, world.hero), on(world.gm, bearer), false));
    await world.advance(HOUR / 2);
    expect(world.fatigueOf(world.hero)).toBe(1);
  });

  it("two GMs who undo one march together turn the clock back once", async () => {
    const world = await onTheMarch();
    const gm2 = await world.settle(world.connect("gm2"));
    await world.advance(HOUR / 2);
    await world.settle(world.gm.api.march(2));
    const { id } = world.gm.game.messages.contents.findLast(({ flags }) => flags.burthen?.card?.undo);
    world.slow.add("gm2 up");
    await world.settle(
      Promise.allSettled([world.gm, gm2].map(({ buttons, game }) => buttons.undoOrder(game.messages.get(id)))),
    );
    expect([world.gm.game.time.worldTime, world.fatigueOf(world.hero)]).toEqual([HOUR / 2, 0]);
  });

  it("an hour that crosses a rest counts with the load that was carried in it", async () => {
    const world = await onTheMarch();
    await world.advance(HOUR);
    const player = await world.connect("player");
    world.slow.add("player up");
    const hero = on(player, world.hero);
    const resting = Promise.all([player.api.rest(hero, "long"), named(hero, "Stone").delete()]);
    await world.gm.game.time.advance(HOUR);
    // The GM's tab is still waiting for its record of that hour when the player's two writes arrive.
    world.slow.add("gm down");
    await world.settle(resting);
    expect(world.fatigueOf(world.hero)).toBe(1);
  });

  it("a new tab's ruling holds, though a record from before two others landed after them", async () => {
    const world = await onTheMarch();
    const gm2 = await world.settle(world.connect("gm2"));
    world.slow.add("gm up");
    await gm2.api.setMarching(false);
    for (const level of [2, 0]) await gm2.buttons.setFatigue(on(gm2, world.hero), level);
    await world.settle();
    const fresh = await world.settle(gm2.reload());
    await world.settle(fresh.buttons.setFatigue(on(fresh, world.hero), 1));
    expect(world.fatigueOf(world.hero)).toBe(1);
  });

  it("a slow tab's late record of one hour does not make a march of the hours since", async () => {
    const world = await onTheMarch();
    const gm2 = await world.connect("gm2");
    const hero = on(gm2, world.hero);
    world.slow.add("gm up");
    await gm2.game.time.advance(HOUR);
    await world.ticks(2);
    world.gm.disconnect();
    await named(hero, "Stone").delete();
    await gm2.game.time.advance(8 * HOUR);
    await world.give(hero, world.stone(0, 13));
    expect(gm2.api.assess(hero).fatigue).toBe(1);
  });

  it("a GM who joined late takes the word of the one who saw the hours pass", async () => {
    const world = await onTheMarch();
    const assistant = await world.connect("assistant");
    const hero = on(assistant, world.hero);
    world.slow.add("gm up");
    await named(hero, "Stone").delete();
    await assistant.game.time.advance(2 * HOUR);
    await hero.createEmbeddedDocuments("Item", [world.stone(0, 13)]);
    const gm2 = await world.connect("gm2");
    await world.settle(gm2.game.time.advance(HOUR / 2));
    await world.settle(world.gm.disconnect());
    expect(gm2.api.assess(on(gm2, hero)).fatigue).toBe(0);
  });

  it("a tab that is slow to start counts the hours that it missed before a halt can reach it", async () => {
    const slowMachine = ({ performance }) => {
      let elapsed = 0;
      performance.now = () => (elapsed += 100);
    };
    const world = await onTheMarch({ otherModule: slowMachine });
    await Promise.all(Array.from({ length: 5 }, () => world.character()));
    const last = await world.character({ str: 12, con: 18, items: [world.stone(0, 13)] });
    world.slow.add("gm down");
    void world.gm.game.time.advance(HOUR);
    await world.ticks(2);
    const connecting = world.connect("gm2");
    void world.gm.api.setMarching(false);
    const gm2 = await connecting;
    world.gm.disconnect();
    await world.settle();
    expect(gm2.api.assess(on(gm2, last)).fatigue).toBe(1);
  });

  it("no time passes for a token's own actor while the token is linked", async () => {
    const world = await onTheMarch();
    const [token] = await world.place(world.hero);
    const party = world.gm.game.settings.get("burthen", "party");
    await world.set("party", { ...party, parties: [{ ...party.parties[0], added: [token.actor.uuid] }] });
    await world.advance(HOUR);
    await world.settle(token.update({ actorLink: true }));
    await world.advance(HOUR);
    await world.settle(token.update({ actorLink: false }));
    expect(world.fatigueOf(token.actor)).toBe(1);
  });

  it("an unburdened token in the party does not tire with its base actor", async () => {
    const world = await playing("onus");
    const hero = await world.character({ str: 12, con: 18, items: [world.stone(0, 13)] });
    const [token] = await world.place(hero);
    await world.settle(named(token.actor, "Stone").delete());
    await Promise.all([world.set("party", { added: [token.actor.uuid], marching: true }), world.advance(HOUR)]);
    expect([hero, token.actor].map((actor) => world.gm.api.assess(actor).fatigue)).toEqual([1, 0]);
  });

  it("neither of two dnd5e rests that begin together is a march", async () => {
    const world = await onTheMarch({ system: "dnd5e" });
    const other = await world.character();
    const rest = { dialog: false, advanceTime: true };
    await world.settle(Promise.all([world.hero.shortRest(rest), other.longRest(rest)]));
    expect([world.gm.game.time.worldTime, world.fatigueOf(world.hero)]).toEqual([8 * HOUR, 0]);
  });
});

describe("burthen.tierChanged", () => {
  function tokenTiers({ Hooks }) {
    const heard = [];
    Hooks.on("burthen.tierChanged", (actor, tier) => actor.isToken && heard.push(tier));
    return heard;
  }

  it("fires for a token that loses the effect which it only inherited", async () => {
    const world = await playing("bez");
    await world.place(await world.character({ items: [world.stone(900)] }));
    const heard = tokenTiers(world.gm);
    await world.set("ruleset", "off");
    expect(heard).toEqual(["normal"]);
  });

  it("fires for a token the first time that it is tracked", async () => {
    const world = await playing("off");
    await world.place(await world.character({ items: [world.stone(900)] }));
    const heard = tokenTiers(world.gm);
    await world.set("ruleset", "bez");
    expect(heard).toEqual(["heavy"]);
  });
});

it("a write has its three tries although the same write was once refused and then not needed", async () => {
  const world = await playing("bez", { latency: ({ user }) => (user === "gm" ? LAG : 1) });
  const created = await world.character();
  const hero = on(await world.connect("player"), created);
  let refusals = 1;
  world.refuse(({ documentName }) => documentName === "ActiveEffect" && refusals-- > 0);
  const [stone] = await hero.createEmbeddedDocuments("Item", [world.stone(900)]);
  await world.settle(stone.delete());
  refusals = 2;
  await world.give(hero, world.stone(900));
  expect(world.speedOf(hero)).toBe(20);
});

it("a token that is linked in mid-fight takes its base actor's initiative penalty", async () => {
  const world = await playing("bez");
  const [token] = await world.place(await world.character());
  await world.give(token.actor, world.stone(500));
  const combat = await world.settle(world.gm.Combat.create({}));
  const who = { actorId: token.actorId, tokenId: token.id, sceneId: token.parent.id };
  const [combatant] = await world.settle(combat.createEmbeddedDocuments("Combatant", [who]));
  expect(combatant.flags.burthen.initiative.penalty).toBe(-5);
  await world.settle(token.update({ actorLink: true }));
  expect(combatant.flags.burthen.initiative.penalty).toBe(0);
});

it("no other module is blamed when a token is linked and unlinked while its effect is being written", async () => {
  const world = await onTheMarch();
  const [token] = await world.place(await world.character());
  const theirs = (await world.connect("gm2")).fromUuidSync(token.uuid);
  world.slow.add("gm up");
  await theirs.actor.createEmbeddedDocuments("Item", [world.stone(0, 13)]);
  await theirs.update({ actorLink: true });
  await world.settle(theirs.update({ actorLink: false }));
  expect(world.gm.notifications.filter(({ type }) => type === "error")).toEqual([]);
  expect([...token.actor.statuses]).toEqual(["burthen-straining"]);
});

it("no torch is lost when the GM and the player pick up the same three at once", async () => {
  const world = await playing("bez");
  const { build } = world;
  const down = { burthen: { dropped: true, splitFrom: "torches".padEnd(16, "0") } };
  const hero = await world.character({
    items: [
      build.item({ id: "torches", name: "Torch", quantity: 5 }),
      build.item({ name: "Torch", quantity: 3, flags: down }),
    ],
  });
  const clients = [world.gm, await world.connect("player")];
  await world.settle(
    Promise.allSettled(clients.map((client) => client.api.pickUp(on(client, hero).items.contents[1]))),
  );
  expect(hero.items.map(({ system }) => system.quantity.value)).toEqual([8]);
});
