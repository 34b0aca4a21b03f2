import { describe, expect, it } from "vitest";
import { on, playing, statusesOf } from "../harness/party.js";
import { carrier } from "../harness/road.js";

const PONY = { full: 2000, half: 4000 };

async function stable(ruleset, options) {
  const world = await playing(ruleset, options);
  const rider = (name, cn = 0, burthen = 0) =>
    world.character({ name, str: 12, speed: 40, items: cn || burthen ? [world.stone(cn, burthen)] : [] });
  const carry = (passenger, ...bearers) => world.settle(world.gm.api.carry(passenger, bearers));
  const loadOf = (actor) => world.gm.api.assess(actor).load;
  return { world, api: world.gm.api, rider, carry, loadOf, pony: await carrier(world, "Pony", PONY, 60) };
}

describe("a passenger", () => {
  it("five riders on one pony stop it", async () => {
    const { world, api, rider, carry, pony } = await stable("bez");
    for (const name of "ABCDE") await carry(await rider(name), pony);
    expect([api.assess(pony).load, api.assess(pony).tier, world.speedOf(pony)]).toEqual([7500, "immobile", 0]);
    expect(api.pace()).toEqual({ perRound: 0, perDay: 0, setBy: [pony] });
  });

  it.each([
    ["bez", 1780, 1780],
    ["bx", 1780, 1780],
    ["stone", 13, 13],
    ["onus", 18, 11],
  ])("under %s weighs %d on a pony and %d on a comrade", async (ruleset, onPony, onComrade) => {
    const { api, rider, carry, loadOf, pony } = await stable(ruleset);
    const [anna, bors] = [await rider("Anna", 280, 3), await rider("Bors")];
    await carry(anna, pony);
    expect([loadOf(pony), api.assess(pony).lines[0]]).toMatchObject([onPony, { name: "Anna", itemId: null }]);
    await carry(anna, bors);
    expect([loadOf(pony), loadOf(bors)]).toEqual([0, onComrade]);
    expect(api.assess(bors).lines.reduce((all, { load }) => all + load, 0)).toBeCloseTo(onComrade);
  });

  it("is divided equally among several bearers, and weighs what bodyCn says", async () => {
    const { world, rider, carry, loadOf } = await stable("onus");
    const [anna, bors, cade] = [await rider("Anna", 0, 3), await rider("Bors"), await rider("Cade")];
    await carry(anna, bors, cade);
    expect([loadOf(bors), loadOf(cade)]).toEqual([5.5, 5.5]);
    await world.settle(anna.setFlag("burthen", "bodyCn", 750));
    expect(loadOf(bors)).toBe(3.5);
  });

  it("keeps their Fatigue, their wounds and what they have set down", async () => {
    const { world, api, rider, carry, loadOf } = await stable("onus");
    const [anna, bors] = [await rider("Anna", 0, 3), await rider("Bors")];
    await world.give(anna, world.build.item({ name: "Gash", flags: { burthen: { kind: "wound" } } }));
    await world.settle(world.gm.buttons.setFatigue(anna, 2));
    await carry(anna, bors);
    expect([loadOf(anna), loadOf(bors)]).toEqual([6, 11]);
    await world.settle(api.setDown(anna.items.getName("Stone")));
    expect(loadOf(bors)).toBe(8);
  });

  it("slows the pony as soon as they pick something up, even on a comrade's back", async () => {
    const { world, rider, carry, pony } = await stable("bez");
    const [anna, baby] = [await rider("Anna"), await world.npc({ name: "Foundling" })];
    await world.settle(baby.setFlag("burthen", "bodyCn", 100));
    await carry(anna, pony);
    await carry(baby, anna);
    expect(world.speedOf(pony)).toBe(60);
    await world.give(baby, world.stone(401));
    expect([world.speedOf(pony), statusesOf(pony)]).toEqual([30, ["heavy"]]);
    await carry(anna);
    expect(world.speedOf(pony)).toBe(60);
  });

  it("may be a token, and weighs nothing once deleted", async () => {
    const { world, rider, carry } = await stable("bez");
    const [bors, [token, twin]] = [await rider("Bors"), await world.place(await world.npc({ name: "Goblin" }), 2)];
    await world.settle(token.actor.setFlag("burthen", "bodyCn", 300));
    await carry(token.actor, bors);
    await world.give(twin.actor, world.stone(900));
    expect(world.speedOf(bors)).toBe(40);
    await world.give(token.actor, world.stone(200));
    expect(world.speedOf(bors)).toBe(30);
    await world.settle(token.delete());
    expect(world.speedOf(bors)).toBe(40);
  });

  it("may be a token of the very actor that carries it", async () => {
    const { world, rider, carry } = await stable("bez");
    const bors = await rider("Bors");
    const [double] = await world.place(bors);
    await carry(double.actor, bors);
    expect([world.speedOf(bors), world.speedOf(double.actor)]).toEqual([0, 40]);
  });

  it("is not copied onto the pony with a copy of their sheet", async () => {
    const { world, rider, carry, loadOf, pony } = await stable("bez");
    const anna = await rider("Anna");
    await carry(anna, pony);
    await world.settle(world.gm.Actor.create(anna.toObject()));
    expect(loadOf(pony)).toBe(1500);
  });

  it("does not tire, and whoever carries them does, member or not", async () => {
    const { world, api, rider, carry } = await stable("onus");
    const [anna, bors] = [await rider("Anna", 0, 13), await rider("Bors")];
    await world.settle(world.gm.buttons.setMember(bors, false));
    await carry(anna, bors);
    await world.settle(api.setMarching(true));
    await world.advance(3600);
    expect([api.assess(anna).fatigue, api.assess(bors).fatigue]).toEqual([0, 2]);
  });
});

describe("mounting", () => {
  it("a player mounts what they own, and gets down for good though 1.0.0 marked them as riding", async () => {
    const { world, api, rider, loadOf, pony } = await stable("bez");
    const [anna, player] = [await rider("Anna"), await world.settle(world.connect("player"))];
    await rider("Bors");
    await world.set("party", { riding: [anna.uuid] });
    await world.give(anna, world.stone(450));
    expect(api.pace().perRound).toBe(40);
    await world.settle(player.api.carry(on(player, anna), [on(player, pony)]));
    expect(loadOf(pony)).toBe(1950);
    await world.settle(player.api.carry(on(player, anna), []));
    expect(api.pace()).toEqual({ perRound: 30, perDay: 18, setBy: [anna] });
  });

  it("refuses a loop, oneself, the unrated, the deleted and what is not owned, and changes nothing", async () => {
    const { world, api, rider, carry, pony } = await stable("bez");
    const [anna, bors, gone] = [await rider("Anna"), await rider("Bors"), await rider("Gone")];
    const [dog, observer] = [await world.npc({ name: "Dog" }), await world.settle(world.connect("observer"))];
    await carry(anna, bors);
    await carry(bors, pony);
    await world.settle(gone.delete());
    world.takeWrites();
    await expect(api.carry(pony, [anna])).rejects.toThrow("Pony already carries Anna");
    await expect(api.carry(anna, [pony, anna])).rejects.toThrow("their own bearer");
    await expect(api.carry(anna, [dog])).rejects.toThrow("Dog is not rated");
    await expect(api.carry(anna, [gone])).rejects.toThrow("Gone has been deleted");
    await expect(api.carry(anna, pony)).rejects.toThrow("a list of actors");
    await expect(api.carry(null, [])).rejects.toThrow("No actor");
    await expect(observer.api.carry(on(observer, anna), [])).rejects.toThrow("Only an owner");
    expect(world.takeWrites()).toEqual([]);
  });

  it("leaves the whole weight to the others when a bearer is deleted or dies, and says so", async () => {
    const { world, api, rider, carry, loadOf } = await stable("bez");
    const [anna, ...bearers] = [await rider("Anna"), await rider("Bors"), await rider("Cade"), await rider("Dunn")];
    await carry(anna, ...bearers);
    await world.settle(bearers[0].toggleStatusEffect("dead"));
    expect([loadOf(bearers[0]), loadOf(bearers[2])]).toEqual([0, 750]);
    expect(api.assess(anna).warnings).toEqual(["Bors is dead, and carries Anna no longer."]);
    await world.settle(bearers[1].delete());
    expect([world.speedOf(bearers[2]), api.assess(anna).warnings[0]]).toEqual([0, expect.stringMatching("deleted")]);
    expect(world.gm.notifications.at(-1).message).toMatch("A bearer of Anna has been deleted");
    await world.settle(bearers[0].toggleStatusEffect("dead"));
    expect(world.speedOf(bearers[2])).toBe(30);
  });

  it("counts nobody in a loop that two users closed at the same moment", async () => {
    const { world, api, rider, loadOf } = await stable("bez");
    const [anna, bors] = [await rider("Anna"), await rider("Bors")];
    const player = await world.settle(world.connect("player"));
    await world.settle(Promise.all([api.carry(anna, [bors]), player.api.carry(on(player, bors), [on(player, anna)])]));
    expect([loadOf(anna), loadOf(bors)]).toEqual([0, 0]);
    expect(api.assess(anna).warnings).toEqual([expect.stringContaining("count as on foot")]);
  });
});

describe("the party's pace", () => {
  it.each([
    ["ose", 40, 24],
    ["fantastic-depths", 40, 24],
    ["basicfantasyrpg", 40, 24],
    ["dnd5e", 30, 24],
  ])("on %s is %d′ and %d miles, and the dead do not set it", async (system, perRound, perDay) => {
    const world = await playing("bez", { system });
    const anna = await world.character({ name: "Anna", str: 12, speed: perRound });
    const bors = await world.character({ name: "Bors", str: 12, speed: perRound, items: [world.stone(900)] });
    expect(world.gm.api.pace()).toEqual({ perRound: perRound / 2, perDay: perDay / 2, setBy: [bors] });
    await world.settle(bors.toggleStatusEffect("dead"));
    expect(world.gm.api.pace()).toEqual({ perRound, perDay, setBy: [anna] });
  });

  it("on OSE leaves out somebody at no hit points, who gains no Fatigue either", async () => {
    const { world, api, rider } = await stable("onus");
    const [anna, bors] = [await rider("Anna"), await rider("Bors", 0, 13)];
    await world.settle(bors.update({ "system.hp.value": 0 }));
    await world.settle(api.setMarching(true));
    await world.advance(3600);
    expect([api.pace().setBy, api.assess(bors).fatigue]).toEqual([[anna], 0]);
  });

  it("is the mounts' when everybody rides", async () => {
    const { world, api, rider, carry, pony } = await stable("bez");
    const anna = await rider("Anna");
    await carry(anna, pony);
    expect(api.pace()).toEqual({ perRound: 60, perDay: 36, setBy: [pony] });
    await carry(anna);
    await world.set("party", { added: [pony.uuid], riding: [anna.uuid, pony.uuid] });
    expect(api.pace()).toEqual({ perRound: 60, perDay: 36, setBy: [pony] });
  });

  it("is null with nobody in the party, and while Burthen is off", async () => {
    const { world, api, rider } = await stable("bez");
    expect(api.pace()).toBeNull();
    await rider("Anna");
    await world.set("ruleset", "off");
    expect(api.pace()).toBeNull();
  });
});
