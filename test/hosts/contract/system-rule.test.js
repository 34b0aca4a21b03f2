import { describe, expect, it } from "vitest";
import { setUpIn } from "../../harness/set-up.js";
import { openLedger } from "./ledger.js";
import { play, TABLES, tableOf } from "./play.js";

const NEWEST = TABLES.filter(({ core, model }) => core === Math.max(...model.generations));
const WITHOUT_A_MARK = NEWEST.filter(({ model }) => ["ose", "dnd5e", "dolmenwood"].includes(model.id));

const namesOn = (actor) => actor.items.contents.flatMap(({ name, type }) => (type === "class" ? [] : name)).sort();

/** Ann is slowed by 720 cn: her backpack and her armour. The player has her, and not Bob. */
async function laden(table) {
  const game = await play(table, "gameSystem", table.ownScheme);
  const { world, gm, build, settled } = game;
  const items = [
    build.container({ id: "pack", cn: 20 }),
    build.item({ name: "Ingot", cn: 100, quantity: 5, containerId: "pack" }),
    build.armour({ name: "Mail", cn: 200, equipped: true }),
  ];
  const ann = await game.create(build.character({ name: "Ann", str: 10, items }));
  const bob = await settled(gm.Actor.create(build.character({ name: "Bob", items: [build.item({ name: "Lute" })] })));
  const player = await world.connect("player");
  // dnd5e does not slow a new actor until it is first updated.
  await settled(ann.update({ img: "ann.svg" }));
  const ground = () => player.game.actors.getName("On the ground");
  return { ...game, ann, bob, player, ground, hers: player.game.actors.get(ann.id) };
}

describe.each(WITHOUT_A_MARK)("$title, under its own rule", (table) => {
  it("shows an icon and changes no number", async () => {
    const { gm, ann, speedOf } = await laden(table);
    const { changes, flags } = ann.effects.find((effect) => effect.flags.burthen);
    expect({ changes, speed: flags.burthen.penalties.speed }).toEqual({ changes: [], speed: 1 });
    expect(gm.api.assess(ann).tier).not.toBe("normal");
    expect(gm.api.pace().perRound).toBe(speedOf(ann));
  });

  it("lets a player set down a backpack and armour, and pick them up as they were", async () => {
    const game = await laden(table);
    const { gm, ann, hers, player, speedOf, probe, settled } = game;
    const looks = () => ({ load: gm.api.assess(ann).load, speed: speedOf(ann), ac: probe.ac(ann), has: namesOn(ann) });
    const before = looks();
    const ledger = await openLedger(game, ann, player);
    await ledger.choose("Backpack", "setDown");
    await settled(player.api.setDown(hers.items.getName("Mail")));
    expect(looks()).toMatchObject({ load: 0, has: [] });
    expect(speedOf(ann)).toBeGreaterThan(before.speed);
    await ledger.press('[data-action="pickUp"]');
    await ledger.press('[data-action="pickUp"]');
    expect(looks()).toEqual(before);
    expect(game.ground().items.size).toBe(0);
  });

  it("puts what Lighten took back into its stack", async () => {
    const game = await laden(table);
    const ledger = await openLedger(game, game.ann, game.player);
    await ledger.lighten();
    expect(namesOn(game.ground())).toEqual(["Ingot"]);
    await ledger.press('[data-action="pickUp"]');
    expect(namesOn(game.ann)).toEqual(["Backpack", "Ingot", "Mail"]);
  });
});

it.runIf(tableOf("dnd5e"))("gives the speed on a dnd5e sheet that has not caught up with its load", async () => {
  const table = tableOf("dnd5e");
  const { gm, build, create, speedOf } = await play(table, "gameSystem", table.ownScheme);
  const ann = await create(build.character({ str: 10, items: [build.item({ cn: 700 })] }));
  expect([gm.api.assess(ann).tier, gm.api.pace().perRound, speedOf(ann)]).toEqual(["encumbered", 40, 40]);
});

describe.runIf(tableOf("ose"))("the game system's own rule", () => {
  const table = tableOf("ose");
  const setMode = ({ gm, settled }, mode) => settled(gm.game.settings.set("ose", "encumbranceOption", mode));

  it("keeps what one character has set down from another's player", async () => {
    const { gm, bob, ann, player, ground, settled } = await laden(table);
    await settled(gm.api.setDown(bob.items.getName("Lute")));
    const lute = ground().items.getName("Lute");
    await expect(settled(player.api.pickUp(lute))).rejects.toThrow();
    await expect(settled(player.api.give(lute, player.game.actors.get(ann.id)))).rejects.toThrow(/somebody else/);
  });

  it("gives back what was set down when Burthen is switched off", async () => {
    const { gm, ann, settled } = await laden(table);
    await settled(gm.api.setDown(ann.items.getName("Backpack")));
    await settled(gm.game.settings.set("burthen", "ruleset", "off"));
    expect(namesOn(ann)).toEqual(["Backpack", "Ingot", "Mail"]);
  });

  it("does not count a passenger, unless a mule carries them", async () => {
    const game = await laden(table);
    const { gm, ann, bob, build, settled } = game;
    await settled(gm.api.carry(ann, [bob]));
    expect(gm.api.assess(bob).tier).toBe("normal");
    const carrier = { burthen: { carrier: { full: 2000, half: 4000 } } };
    const mule = await game.create({ ...build.npc({ name: "Mule" }), flags: carrier });
    const free = game.speedOf(mule);
    await settled(gm.api.carry(ann, [mule]));
    expect([gm.api.assess(mule).load, game.speedOf(mule)]).toEqual([2220, free / 2]);
  });

  it("follows the system's setting, and says when it cannot", async () => {
    const game = await laden(table);
    const load = () => game.gm.api.assess(game.ann)?.load;
    expect(load()).toBe(720);
    await setMode(game, "detailed");
    expect(load()).toBe(300);
    await setMode(game, "basic");
    expect([load(), game.ann.effects.size]).toEqual([undefined, 0]);
    expect(JSON.stringify(game.gm.notifications)).toContain("plays none that it can follow");
  });

  it("is offered in set-up after BEz and Onus, and leaves the system's encumbrance on", async () => {
    const game = await play(table, "off", table.ownScheme);
    await game.create(game.build.character({ coins: 700 }));
    const setUp = setUpIn(game.world);
    expect(setUp.find('[name="ruleset"]').value).toBe("bez");
    await setUp.choose("gameSystem");
    expect(setUp.boxes()).toEqual({ expedition: true });
    expect(setUp.speeds()[0]).toMatch(/^120′.*60′ \(20′\)$/);
    await setUp.apply();
    const { settings } = game.gm.game;
    expect([settings.get("burthen", "ruleset"), settings.get("ose", "encumbranceOption")]).toEqual([
      "gameSystem",
      "complete",
    ]);
  });

  it.each([
    ["basic", "goes by armour"],
    ["disabled", "switched off"],
  ])("is not offered while the system's setting is %s", async (mode, reason) => {
    const game = await play(table, "off", { "ose.encumbranceOption": mode });
    await game.settled();
    const radio = setUpIn(game.world).find('[value="gameSystem"]');
    expect([radio.disabled, radio.closest("label").textContent]).toEqual([true, expect.stringContaining(reason)]);
  });
});
