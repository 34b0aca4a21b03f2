import { describe, expect, it } from "vitest";
import fixture from "../fixtures/ose.json";
import { named, playing, statusesOf } from "../harness/party.js";

describe.each([13, 14])("on Foundry %i", (core) => {
  it("gives the worked example, and follows the ruleset and the backpack", async () => {
    const world = await playing("bez", { core });
    const elf = await world.settle(world.gm.Actor.create(fixture));
    const { api } = world.gm;
    const seen = () => [api.assess(elf).load, api.assess(elf).tier, elf.system.movement.base, elf.system.ac.value];
    expect(seen()).toEqual([1010, "heavy", 60, 2]);
    await world.set("ruleset", "onus");
    expect(seen()).toEqual([163 / 12, "overloaded", 90, 5]);
    await world.settle(api.setDown(named(elf, "Backpack")));
    expect(seen()).toEqual([127 / 12, "normal", 120, 2]);
    await world.set("ruleset", "bez");
    expect(seen()).toEqual([750, "light", 90, 2]);
  });

  it("shows one icon, and a different one for each tier", async () => {
    const world = await playing("bez-six", { core });
    const hero = await world.character();
    const icons = [];
    for (const cn of [400, 400, 400, 400, 800, 1]) {
      await world.give(hero, world.stone(cn));
      icons.push(world.gm.icons(hero).map(({ img }) => img.split("/").at(-1)));
    }
    expect(icons).toEqual([[], ["light.svg"], ["heavy.svg"], ["severe.svg"], ["crushing.svg"], ["immobile.svg"]]);
    expect(statusesOf(hero)).toEqual(["immobile"]);
  });

  it("writes nothing for an edit within a tier, once for a new tier, and once for fifty items", async () => {
    const world = await playing("bez", { core, settings: { "burthen.tierCards": "off" } });
    const hero = await world.character({ items: [world.stone(401)] });
    const cost = async (...items) => {
      world.takeWrites();
      await world.give(hero, ...items);
      return world.takeWrites().length - 1;
    };
    expect(await cost(world.stone(10))).toBe(0);
    expect(await cost(world.stone(400))).toBe(1);
    expect(await cost(...Array.from({ length: 50 }, () => world.stone(30)))).toBe(1);
    expect(world.speedOf(hero)).toBe(0);
  });

  it("changes nobody until a ruleset is chosen, and `off` leaves everybody as they were", async () => {
    const world = await playing("off", { core });
    const hero = await world.character({ items: [world.stone(900)] });
    const [token] = await world.place(hero);
    await world.give(token.actor, world.stone(900));
    const stored = () => JSON.stringify([hero.toObject(), token.toObject()]);
    const before = stored();
    expect([world.gm.api.assess(hero), hero.effects.size]).toEqual([null, 0]);
    await world.set("ruleset", "bez");
    expect([hero, token.actor].map(world.speedOf)).toEqual([20, 0]);
    await world.set("ruleset", "off");
    expect(stored()).toBe(before);
  });

  it.each([
    ["deletes", (effect) => effect.delete()],
    ["disables", (effect) => effect.update({ disabled: true })],
    ["empties", (effect) => effect.update(core === 13 ? { changes: [] } : { "system.changes": [] })],
  ])("brings the effect back when somebody %s it", async (_verb, tamper) => {
    const world = await playing("bez", { core });
    const hero = await world.character({ items: [world.stone(450)] });
    await world.settle(tamper(hero.effects.contents[0]));
    expect([world.speedOf(hero), hero.effects.size, world.gm.game.messages.size]).toEqual([30, 1, 0]);
  });

  it("writes nothing when a settled world is opened again", async () => {
    const world = await playing("onus", { core });
    await world.place(await world.character({ items: [world.stone(0, 11)] }), 2);
    world.takeWrites();
    await world.settle(world.gm.reload());
    expect(world.takeWrites()).toEqual([]);
  });
});

it("lists the penalties in the effect's description", async () => {
  const world = await playing("onus");
  const hero = await world.character({ str: 12, con: 13, items: [world.stone(0, 13)] });
  const [{ name, description }] = hero.effects.contents;
  expect(name).toBe("Overloaded");
  for (const words of ["Moves 10′ less", "No DEX bonus to attacks or AC", "Saves and checks are Hard"])
    expect(description).toContain(words);
});

it("hands macros the API in the hook `burthen.ready`", async () => {
  let handed;
  const otherModule = ({ Hooks }) =>
    Hooks.once("burthen.ready", (api) => {
      handed = api;
    });
  const { gm } = await playing("off", { otherModule });
  expect(handed).toBe(gm.game.modules.get("burthen").api);
});
