import { describe, expect, it } from "vitest";
import { on, playing, statusesOf } from "../harness/party.js";

/** Without the hidden whispers that hold their Undo. */
const cardsIn = ({ gm }) => gm.game.messages.filter(({ flags }) => !flags.burthen?.card?.undo);

const HOUR = 3600;

/** STR 12 with 13 Burthen: `straining` at CON 10, and `overloaded` at 13. CON 18 gives a margin of 3 or more. */
async function march(con, options) {
  const world = await playing("onus", options);
  const hero = await world.character({ str: 12, con, speed: 30, items: [world.stone(0, 13)] });
  await world.settle(world.gm.api.setMarching(true));
  const state = (client = world.gm) => {
    const actor = on(client, hero);
    return [client.api.assess(actor).fatigue, world.speedOf(actor), statusesOf(actor).join(" ")];
  };
  return { world, hero, state, cards: () => cardsIn(world).length };
}

describe.each([13, 14])("on Foundry %i", (core) => {
  it("the spiral: a level of Fatigue tips an overloaded character into straining, and then collapse", async () => {
    const { world, hero, state, cards } = await march(13, { core });
    expect(state()).toEqual([0, 20, "overloaded"]);
    await world.advance(HOUR);
    expect([state(), cards()]).toEqual([[1, 15, "fatigued straining"], 1]);
    await world.advance(HOUR);
    expect([state(), cards()]).toEqual([[3, 0, "collapsed fatigued straining"], 2]);
    expect(world.gm.icons(hero).map(({ img }) => img)).toEqual([expect.stringContaining("collapsed-3")]);
  });

  it("a collapse lasts its hour through a halt, whatever is dropped", async () => {
    const { world, hero, state } = await march(10, { core });
    await world.advance(HOUR);
    await world.settle(world.gm.api.setMarching(false));
    await world.settle(hero.items.contents[0].delete());
    await world.advance(HOUR - 1);
    expect(state()).toEqual([2, 0, "collapsed fatigued normal"]);
    await world.advance(1);
    expect(state()).toEqual([2, 30, "fatigued normal"]);
  });
});

describe("the clock", () => {
  it("does not run until the GM has the party marching, and part hours add up across halts", async () => {
    const { world, state } = await march(18);
    const { setMarching } = world.gm.api;
    await world.advance(HOUR / 2);
    await world.settle(setMarching(false));
    await world.advance(5 * HOUR);
    expect(state()[0]).toBe(0);
    await world.settle(setMarching(true));
    await world.advance(HOUR / 2);
    expect(state()[0]).toBe(1);
  });

  it("gives the same for one jump as for many steps that nobody waits for", async () => {
    const [jump, steps] = [await march(18), await march(18)];
    await jump.world.advance(8 * HOUR);
    for (let turn = 0; turn < 48; turn++) await steps.world.gm.game.time.advance(600);
    await steps.world.quiet();
    expect(steps.state()).toEqual(jump.state());
    expect([jump.state(), jump.cards()]).toEqual([[5, 0, "fatigued spent straining"], 1]);
  });

  it("changes nothing for a step backwards, and counts every step forwards", async () => {
    const { world, state } = await march(18);
    await world.advance(HOUR / 2);
    await world.advance(-10 * HOUR);
    expect(state()[0]).toBe(0);
    await world.advance(HOUR / 2);
    expect(state()[0]).toBe(1);
  });

  it("gets through a year in two writes", async () => {
    const { world, state } = await march(10);
    world.takeWrites();
    await world.advance(365 * 24 * HOUR);
    expect(state()).toEqual([2, 0, "fatigued spent straining"]);
    expect(world.takeWrites().filter(({ documentName }) => documentName.startsWith("Act"))).toHaveLength(2);
  });

  it("posts one card for the whole party", async () => {
    const { world, cards } = await march(18);
    await world.character({ name: "Second", str: 12, con: 10, items: [world.stone(0, 13)] });
    await world.advance(HOUR);
    expect(cards()).toBe(1);
    expect(cardsIn(world)[0].content).toMatch(/Tester.*Gained 1.*Second.*Collapsed on the march/s);
  });

  it("does not tell, on the next day, of an hour that was slept off before it could be saved", async () => {
    const { world, hero, state, cards } = await march(18);
    const relent = world.refuse(({ documentName }) => documentName === "Actor");
    await world.gm.game.time.advance(HOUR);
    await world.quiet({ expectErrors: true });
    world.gm.errors.length = 0;
    relent();
    await world.settle(world.gm.api.rest(hero, "long"));
    await world.advance(HOUR);
    expect([state()[0], cards()]).toEqual([1, 1]);
  });

  it("counts the hour after a dnd5e rest that was begun twice", async () => {
    const { world, hero, state } = await march(18, { system: "dnd5e" });
    await world.settle(Promise.all([hero.shortRest(), hero.shortRest()]));
    await world.advance(HOUR);
    expect(state()[0]).toBe(1);
  });

  it("leaves the unburdened, riders and outsiders untouched", async () => {
    const { world } = await march(18);
    const heavy = { str: 12, items: [world.stone(0, 13)] };
    await world.settle(world.gm.api.setMarching(false));
    const others = [await world.character(), await world.character(heavy), await world.character(heavy)];
    await world.set("party", { marching: true, riding: [others[1].uuid], removed: [others[2].uuid] });
    await world.advance(3 * HOUR);
    expect(others.map(({ flags }) => flags.burthen)).toEqual([undefined, undefined, undefined]);
  });

  it("keeps Fatigue under BEz, and ignores it", async () => {
    const { world, state } = await march(18);
    await world.advance(HOUR);
    await world.set("ruleset", "bez");
    await world.advance(5 * HOUR);
    expect(state()).toEqual([0, 30, ""]);
    await world.set("ruleset", "onus");
    expect(state()).toEqual([1, 20, "fatigued overloaded"]);
  });

  it("can be started only by a GM", async () => {
    const { world } = await march(18);
    await expect((await world.connect("player")).api.setMarching(false)).rejects.toThrow("Only a GM");
  });
});

describe("an hour is counted once", () => {
  it("with a second tab", async () => {
    const { world, state, cards } = await march(18);
    const second = await world.settle(world.connect("gm"));
    await world.advance(HOUR);
    expect([state()[0], state(second)[0], cards()]).toEqual([1, 1, 1]);
  });

  it("when the GM reloads before it is written", async () => {
    const { world, state } = await march(18);
    const stop = world.refuse(({ documentName }) => documentName === "Actor");
    await world.advance(HOUR);
    stop();
    await world.settle(world.gm.reload());
    await world.settle(world.gm.reload());
    expect(state()[0]).toBe(1);
  });

  it("when another GM takes over", async () => {
    const { world, state } = await march(18);
    const other = await world.settle(world.connect("gm2"));
    await world.advance(HOUR / 2);
    world.gm.disconnect();
    await world.settle(other.game.time.advance(HOUR));
    expect(state(other)[0]).toBe(1);
  });

  it("for a character who is imported in mid-march from an older date", async () => {
    const { world, hero } = await march(18);
    const exported = hero.toObject();
    await world.settle(world.gm.api.setMarching(false));
    await world.advance(100 * HOUR);
    const copy = await world.settle(world.gm.Actor.create(exported));
    expect(world.gm.api.assess(copy).fatigue).toBe(0);
  });
});

describe("rests", () => {
  it("a night leaves 1 after a collapse, and the Long Rest clears it", async () => {
    const { world, hero, state } = await march(10);
    await world.advance(2 * HOUR);
    const player = await world.connect("player");
    await world.settle(player.api.rest(on(player, hero), "overnight"));
    expect(state()).toEqual([1, 15, "fatigued straining"]);
    await world.settle(player.api.rest(on(player, hero), "long"));
    expect(state()).toEqual([0, 15, "straining"]);
  });

  it("are refused to an observer, and in a kind that does not exist", async () => {
    const { world, hero } = await march(10);
    const observer = await world.connect("observer");
    await expect(observer.api.rest(on(observer, hero), "long")).rejects.toThrow("Only an owner");
    await expect(world.gm.api.rest(hero, "short")).rejects.toThrow("“overnight” or “long”");
  });

  it("write nothing for somebody who is fresh", async () => {
    const world = await playing("onus");
    const hero = await world.character();
    world.takeWrites();
    await world.settle(world.gm.api.rest(hero, "long"));
    expect(world.takeWrites()).toEqual([]);
  });

  it("on dnd5e a long rest is a night, then the Long Rest, and its hours are not marching", async () => {
    const { world, hero, state } = await march(10, { system: "dnd5e" });
    await world.settle(hero.shortRest({ advanceTime: true }));
    expect([world.gm.game.time.worldTime, state()[0]]).toEqual([HOUR, 0]);
    await world.advance(HOUR);
    const levels = [state()[0]];
    for (let night = 0; night < 2; night++) {
      await world.settle(hero.longRest({ advanceTime: true }));
      levels.push(state()[0]);
    }
    expect(levels).toEqual([2, 1, 0]);
  });
});

describe("damaged Fatigue", () => {
  it.each(["three", { level: -1 }, [2]])("such as %j is reported once and left in place", async (damaged) => {
    const { world, hero } = await march(18);
    await world.settle(hero.update({ "flags.burthen.fatigue": damaged }));
    const before = structuredClone(hero._source.flags.burthen.fatigue);
    await world.advance(2 * HOUR);
    await expect(world.gm.api.rest(hero, "long")).rejects.toThrow("damaged");
    expect(hero._source.flags.burthen.fatigue).toEqual(before);
    expect(world.gm.notifications.filter(({ message }) => /Tester.*damaged/.test(message))).toHaveLength(1);
    expect(world.gm.api.assess(hero).warnings).toEqual([expect.stringContaining("damaged")]);
  });
});

it("being Staggered counts once, from the Token HUD and from an item together", async () => {
  const world = await playing("onus");
  const hero = await world.character();
  await world.settle(hero.toggleStatusEffect("burthen-staggered"));
  expect(world.gm.api.assess(hero).load).toBe(1);
  await world.give(hero, world.build.item({ name: "Reeling", flags: { burthen: { entry: "staggered" } } }));
  expect(world.gm.api.assess(hero).load).toBe(1);
});
