import { describe, expect, it } from "vitest";
import { MS_IN_A_TICK } from "../harness/page.js";
import { OWNER, on, playing, statusesOf } from "../harness/party.js";

const SECOND = 1000 / MS_IN_A_TICK;
/** A round trip of a tenth of a second. */
const latency = () => 5;

async function table(options) {
  const world = await playing("bez", { latency, ...options });
  const elf = await world.character({ name: "Elf", str: 10 });
  const player = await world.connect("player");
  await world.quiet();
  const own = on(player, elf);
  const pickUp = (actor = own) => actor.createEmbeddedDocuments("Item", [world.stone(1000)]);
  const looks = (actor = own) => ({ speed: world.speedOf(actor), statuses: statusesOf(actor) });
  const unladen = looks();
  const [stone] = await world.settle(pickUp());
  const laden = looks();
  await world.settle(stone.delete());
  const cardsBefore = player.game.messages.size;
  world.writes.clear();
  expect(laden.speed).toBeLessThan(unladen.speed);
  return {
    world,
    elf,
    player,
    own,
    pickUp,
    looks,
    unladen,
    laden,
    cards: () => player.game.messages.size - cardsBefore,
  };
}

const effectWriters = (world) => world.takeWrites("ActiveEffect").map(({ user }) => user);
const complaints = (world) =>
  world.clients.flatMap(({ notifications }) => notifications.filter(({ message }) => message.includes("Elf")));

describe.each(["silence", "stall"])("when the GM's tab is connected and does not answer (%s)", (hold) => {
  it("a player who picks up 1,000 cn is slowed within 3 seconds, whenever the GM's tab stopped", async () => {
    const { world, elf, own, pickUp, looks, laden, unladen, cards } = await table();
    for (let ticks = 0; ticks <= 22; ticks++) {
      const cardsBefore = cards();
      void pickUp();
      await world.ticks(ticks);
      const wake = world.gm[hold]();
      await world.ticks(3 * SECOND - ticks);
      expect(looks(), `stopped after ${ticks} ticks`).toEqual(laden);
      wake();
      await world.quiet();
      expect({ gm: looks(elf), cards: cards() - cardsBefore }, `${ticks} ticks`).toEqual({ gm: laden, cards: 1 });
      await world.settle(own.items.getName("Stone").delete());
      expect(looks()).toEqual(unladen);
    }
    expect(complaints(world)).toEqual([]);
  });

  it("a player who sets it down again has done so at once, and is at full speed within 3 seconds", async () => {
    const { world, player, pickUp, looks, unladen } = await table();
    const [stone] = await world.settle(pickUp());
    world.gm[hold]();
    const pressedAt = world.network.now;
    await player.api.setDown(stone);
    expect(world.network.now - pressedAt).toBe(SECOND / 10);
    await world.ticks(2.9 * SECOND);
    expect(looks()).toEqual(unladen);
  });

  it("there is one effect and one card, whenever the GM's tab comes back", async () => {
    const { world, own, pickUp, looks, laden, cards } = await table();
    for (let ticks = 140; ticks <= 180; ticks++) {
      const [cardsBefore, wake] = [cards(), world.gm[hold]()];
      void pickUp();
      await world.ticks(ticks);
      wake();
      await world.quiet();
      const found = { ...looks(), effects: own.effects.size, cards: cards() - cardsBefore };
      expect(found, `back after ${ticks} ticks`).toEqual({ ...laden, effects: 1, cards: 1 });
      await world.settle(own.items.getName("Stone").delete());
    }
    expect(complaints(world)).toEqual([]);
  });

  it("the GM's tab does not bring back a load that was dropped meanwhile", async () => {
    const { world, pickUp, looks, unladen, cards } = await table();
    const wake = world.gm[hold]();
    const [stone] = await world.settle(pickUp());
    await world.settle(stone.delete());
    expect(looks()).toEqual(unladen);
    const cardsBefore = cards();
    wake();
    await world.quiet();
    expect({ ...looks(), cards: cards() }).toEqual({ ...unladen, cards: cardsBefore });
  });
});

describe("an owner who backs up the writer", () => {
  it("writes nothing while the GM answers, even over a slow line", async () => {
    const { world, pickUp } = await table({ latency: () => 40 });
    await world.settle(pickUp());
    expect(effectWriters(world)).toEqual(["gm"]);
  });

  it("is one of several, and the next takes over if that one is asleep too", async () => {
    const { world, elf, player, looks, pickUp, unladen } = await table();
    await elf.update({ [`ownership.${world.userId("player2")}`]: OWNER });
    const [second] = [await world.connect("player2"), await world.connect("gm2"), await world.connect("observer")];
    await world.quiet();
    world.gm.silence();
    const [stone] = await world.settle(pickUp(on(second, elf)));
    expect(effectWriters(world)).toEqual(["player"]);

    player.silence();
    void stone.delete();
    await world.ticks(3 * SECOND);
    expect({ ...looks(on(second, elf)), writers: effectWriters(world) }).toEqual({ ...unladen, writers: ["player2"] });
  });

  it("slows an unlinked token too", async () => {
    const { world, elf, player, looks, pickUp, laden } = await table();
    const [token] = await world.place(elf);
    const { actor } = on(player, token);
    world.gm.silence();
    void pickUp(actor);
    await world.ticks(3 * SECOND);
    expect(looks(actor)).toEqual(laden);
  });

  it("leaves alone a GM who is working through many actors", async () => {
    const delays = [];
    const slowServer = ({ user, direction }) => (user === "gm" && direction === "up" && delays.shift()) || 5;
    const { world, player } = await table({ latency: slowServer });
    await world.set("ruleset", "off");
    for (let made = 0; made < 10; made++) await world.character({ str: 10, items: [world.stone(1000)] });
    world.writes.clear();
    for (let write = 1; write <= 11; write++) delays.push(30 * write);
    await world.set("ruleset", "bez");
    expect(effectWriters(world)).toEqual(Array(10).fill("gm"));
    expect(player.notifications.filter(({ type }) => type === "error")).toEqual([]);
  });

  it("gives up after three refusals", async () => {
    const { world, pickUp } = await table();
    world.gm.silence();
    world.refuse(({ documentName }) => documentName === "ActiveEffect");
    await world.settle(pickUp());
    expect({ writers: effectWriters(world), complaints: complaints(world) }).toEqual({
      writers: ["player", "player", "player"],
      complaints: [],
    });
  });
});
