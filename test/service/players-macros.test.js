import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import fixture from "../fixtures/ose.json";
import { named, on, playing } from "../harness/party.js";

const page = readFileSync("docs/api.md", "utf8");
const AsyncFunction = (async () => {}).constructor;
const macro = (title) => new AsyncFunction("game", "actor", page.split(`### ${title}\n\n\`\`\`js`)[1].split("```")[0]);

/** The GM is far from the server, so a promise that resolved early would show. */
async function table(isGMThere) {
  const world = await playing("onus", { latency: ({ user }) => (user === "gm" ? 9 : 1) });
  const elf = await world.gm.Actor.create({ ...fixture, ownership: { [world.userId("player")]: 3 } });
  await world.character({ name: "Porter" });
  const player = await world.settle(world.connect("player"));
  if (!isGMThere) await world.settle(world.gm.disconnect());
  return { world, player, elf: on(player, elf), run: (title) => macro(title)(player.game, on(player, elf)) };
}

describe.each([
  ["with a GM", true],
  ["with no GM", false],
])("a player, %s,", (_title, isGMThere) => {
  it.each([
    ["Name the costliest thing", "overloaded, mostly from Rations, iron"],
    ["Drop the backpack and run", "normal"],
    ["Share the party's treasure", ["normal", "normal"]],
    ["Give a dwarf a broad back", "normal"],
  ])("gets the GM's result from the manual's macro “%s”", async (title, result) => {
    expect(await (await table(isGMThere)).run(title)).toEqual(result);
  });

  it("has the backpack again as soon as picking it up resolves", async () => {
    const { player, elf, run } = await table(isGMThere);
    await run("Drop the backpack and run");
    await player.api.pickUp(named(elf, "Backpack"));
    expect(player.api.assess(elf).tier).toBe("overloaded");
  });
});

it("a player is told why they cannot march the party, or share what another player owns", async () => {
  const { world, run } = await table(true);
  const ownership = { [world.userId("player2")]: 3 };
  await world.settle(world.gm.Actor.create({ ...world.build.character({ name: "Rival" }), ownership }));
  await expect(run("March for two hours, then sleep")).rejects.toThrow("Only a GM");
  await expect(run("Share the party's treasure")).rejects.toThrow("Only an owner of Rival");
});

it.each(["player", "gm"])("what 1.0.0 set down stays down, and %s can hand it to the mule", async (user) => {
  const saved = readFileSync("test/fixtures/saved-worlds/1.0.0-dnd5e.json", "utf8");
  const world = await playing("off", { system: "dnd5e", core: 13, saved });
  const [, ada, mule] = world.gm.game.actors;
  await world.settle(ada.update({ ownership: { default: 3 } }));
  await world.settle(world.gm.buttons.setMember(mule, true));
  const client = await world.settle(world.connect(user));
  const gold = named(on(client, ada), "Gold pieces");
  const loads = () => [ada, mule].map((actor) => client.api.assess(on(client, actor)).load);
  expect([loads(), gold.system.quantity]).toEqual([[8.75, 31], 250]);
  await client.api.give(gold, on(client, mule));
  // They stay Ada's, so they do not join the mule's own purse.
  expect([loads(), named(on(client, mule), "Gold pieces").system.quantity]).toEqual([[8.75, 32], 250]);
});
