import { describe, expect, it } from "vitest";
import { named, playing, statusesOf } from "../harness/party.js";
import { DEFAULT_SWITCHES } from "../harness/world.js";

const FLIPPED = Object.fromEntries(Object.entries(DEFAULT_SWITCHES).map(([name, side]) => [name, !side]));
const MULE = { burthen: { carrier: { full: 3000, half: 6000 } } };

describe.each([
  [13, "likelier", {}],
  [14, "likelier", {}],
  [13, "other", FLIPPED],
  [14, "other", FLIPPED],
])("unlinked tokens on Foundry %i, on the %s side of each switch", (core, _side, switches) => {
  const start = () => playing("bez", { core, switches });
  const ownEffects = (token) => token._source.delta.effects;

  it("one of two mules is loaded, and it alone slows", async () => {
    const world = await start();
    const mule = await world.npc({ flags: MULE });
    const [one, other] = await world.place(mule, 2);
    const before = mule.toObject();
    await world.give(one.actor, world.stone(3001));
    expect([one.actor, other.actor, mule].map(world.speedOf)).toEqual([20, 40, 40]);
    expect(mule.toObject()).toEqual(before);
  });

  it("a token whose inherited effect is right writes nothing", async () => {
    const world = await start();
    const hero = await world.character();
    const tokens = await world.place(hero, 3);
    world.takeWrites();
    await world.give(hero, world.stone(450));
    expect(world.takeWrites("ActiveEffect")).toHaveLength(1);
    expect(tokens.map(({ actor }) => world.speedOf(actor))).toEqual([30, 30, 30]);
  });

  it("a token that carries less than its base hides the effect, and leaves nothing behind", async () => {
    const world = await start();
    const hero = await world.character({ items: [world.stone(450)] });
    const [token] = await world.place(hero);
    await world.settle(named(token.actor, "Stone").delete());
    expect([world.speedOf(token.actor), world.gm.icons(token.actor), statusesOf(token.actor)]).toEqual([40, [], []]);
    expect(world.speedOf(hero)).toBe(30);
    await world.set("ruleset", "off");
    expect(ownEffects(token)).toEqual([]);
  });

  it("an inherited effect that somebody deletes comes back", async () => {
    const world = await start();
    const [token] = await world.place(await world.character({ items: [world.stone(450)] }));
    await world.settle(token.actor.effects.contents[0].delete());
    expect(world.speedOf(token.actor)).toBe(30);
  });

  it("a token that is made a loot pile loses the penalty", async () => {
    const world = await start();
    const [token] = await world.place(await world.character({ items: [world.stone(450)] }));
    await world.settle(token.update({ "flags.item-piles.data.enabled": true }));
    expect([world.speedOf(token.actor), world.gm.icons(token.actor)]).toEqual([40, []]);
  });

  it("start-up builds no untracked token's actor", async () => {
    const world = await start();
    await world.place(await world.npc({ items: [world.stone(5000)] }), 20);
    expect((await world.settle(world.gm.reload())).syntheticBuilds).toBe(0);
  });
});
