import { describe, expect, it } from "vitest";
import { twoTracks } from "../harness/own-ruleset.js";
import { openLedger } from "./contract/ledger.js";
import { byHandOn, play, TABLES, WEIGHTLESS } from "./contract/play.js";

const HOUR = 3600;

describe.each(TABLES.filter(({ model }) => model.id === "dnd5e"))("$title", (table) => {
  const MOVEMENT = "system.attributes.movement";
  const speedKey = (mode) => table.haste[0].replace("walk", mode);
  const speedOf = ({ gm }, actor, mode) => gm.foundry.utils.getProperty(actor, speedKey(mode));

  it("takes from AC only the DEX bonus that the armour allows", async () => {
    const game = await play(table, "onus");
    const lost = {};
    for (const weightClass of ["light", "medium", "heavy"]) {
      const actor = await game.character({ items: [game.build.armour({ weightClass, ...WEIGHTLESS })] });
      const free = game.probe.ac(actor);
      await game.loadTo(actor, "encumbered");
      lost[weightClass] = free - game.probe.ac(actor);
    }
    expect(lost).toEqual({ light: 3, medium: 2, heavy: 0 });
  });

  it("takes a tier's feet off after its proportion", async () => {
    const { ruleset } = twoTracks(({ tiers }) => {
      for (const tier of tiers.slice(1)) tier.penalties = { speed: 0.75, speedCut: 5 };
    });
    const game = await play(table, "custom", { "burthen.customRuleset": { format: 1, ruleset } });
    const actor = await game.character({ coins: 5000 });
    expect(speedOf(game, actor, "walk")).toBeCloseTo(25);
  });

  it.runIf(table.model.version >= "6")("names nothing in a container that hides its contents", async () => {
    const { build, character, settled, world, gm } = await play(table, "bez");
    const chest = build.container({ id: "chest", name: "Chest", cn: 100 });
    Object.assign(chest.system, { identified: false, properties: ["unidentifiedContents"] });
    const box = build.container({ id: "box", name: "Box", cn: 10, containerId: "chest" });
    const actor = await character({ items: [chest, box, build.item({ name: "Crown", cn: 50, containerId: "box" })] });
    const player = await world.connect("player");
    await openLedger({ gm, settled }, actor, player);
    const ledger = () => player.document.querySelector(".burthen-ledger").innerHTML;
    expect(ledger()).toContain("160 of");
    expect(ledger()).not.toMatch(/Crown|Box/);
    await settled(actor.items.getName("Chest").update({ "system.identified": true }));
    expect(ledger()).toContain("Crown");
  });

  it("costs nothing more once plate denies the DEX bonus", async () => {
    const game = await play(table, "onus");
    const plate = game.build.armour({ weightClass: "heavy", equipped: false, ...WEIGHTLESS });
    const actor = await game.character({ tier: "encumbered", items: [plate] });
    expect(game.probe.ac(actor)).toBe(10);
    await game.settled(actor.items.getName(plate.name).update({ "system.equipped": true }));
    expect(game.probe.ac(actor)).toBe(18);
  });

  it.each([
    ["mage armour", { calc: "mage" }, 12],
    ["natural armour", { calc: "natural", flat: 15 }, 14],
    ["a flat AC", { calc: "flat", flat: 15 }, 14],
    ["a formula with DEX", { calc: "custom", formula: "14 + @abilities.dex.mod" }, 13],
    ["a formula without DEX", { calc: "custom", formula: "17" }, 16],
  ])("worsens %s by 1 and by whatever DEX gave", async (_name, ac, overloaded) => {
    const game = await play(table, "onus");
    const load = game.build.item({ flags: { burthen: { burthen: 14 } } });
    const source = game.build.character({ str: 13, dex: 16, con: 13, items: [load] });
    source.system.attributes.ac = ac;
    expect(game.probe.ac(await game.create(source))).toBe(overloaded);
  });

  it("slows flying, and a climb that equals the walk only once", async () => {
    const game = await play(table, "bez");
    const actor = await game.character({ tier: "heavy" });
    await game.enchant(actor, { [speedKey("fly")]: 60, [speedKey("climb")]: "@attributes.movement.speed" }, "upgrade");
    expect(["walk", "fly", "climb", "swim"].map((mode) => speedOf(game, actor, mode))).toEqual([20, 30, 20, 0]);
  });

  it("slows a creature's own flight when a potion also lets it fly as fast as it walks", async () => {
    const game = await play(table, "bez");
    const actor = await game.character({ tier: "heavy" });
    await game.settled(actor.update({ [speedKey("fly")]: "60" }));
    await game.enchant(actor, { [speedKey("fly")]: "@attributes.movement.speed" }, "upgrade");
    expect(speedOf(game, actor, "fly")).toBe(30);
  });

  it("slows a bonus to every speed with the rest", async () => {
    const game = await play(table, "bez");
    const actor = await game.character({ tier: "heavy" });
    await game.enchant(actor, { [`${MOVEMENT}.bonus`]: 10 });
    expect(game.probe.speed(actor)).toBe(25);
    await game.loadTo(actor, "immobile");
    expect(game.probe.speed(actor)).toBe(0);
  });

  it("takes 1.5 m for 5′", async () => {
    const game = await play(table, "onus");
    const actor = await game.character({ speed: 9, tier: "encumbered" });
    await game.settled(actor.update({ [`${MOVEMENT}.units`]: "m" }));
    expect(speedOf(game, actor, "walk")).toBe(7.5);
    await game.loadTo(actor, "overloaded");
    expect(speedOf(game, actor, "walk")).toBe(6);
  });

  it("makes an attack with a flat bonus 1 worse", async () => {
    const game = await play(table, "onus");
    const actor = await game.character({
      items: [game.build.weapon({ attack: { flat: true, bonus: "5" }, ...WEIGHTLESS })],
    });
    const margin = async () => (await game.probe.attack(game.gm, actor, actor.items.getName("Sword"), "melee")).margin;
    const free = await margin();
    await game.loadTo(actor, "overloaded");
    expect(await margin()).toBe(free - 1);
  });

  it("leaves a vehicle's travel pace to the table", async () => {
    const game = await play(table, "bez");
    const cart = await game.create({
      name: "Cart",
      type: "vehicle",
      system: { attributes: { travel: { speeds: { land: "4" } } } },
      flags: { burthen: { tracked: true, carrier: { full: 100, half: 200 } } },
      items: [game.build.item({ cn: 150 })],
    });
    expect(byHandOn(cart)).toEqual(["speed"]);
  });

  it("asks for nothing by hand where a vehicle's pace follows from the speed that it has slowed", async () => {
    const { build, create } = await play(table, "bez");
    const flags = { burthen: { tracked: true, carrier: { full: 100, half: 200 } } };
    const cart = await create(build.vehicle({ speed: 40, flags, items: [build.item({ cn: 150 })] }));
    expect([cart.system.attributes.travel.speeds.land, byHandOn(cart)]).toEqual([2, []]);
  });

  it("gives a grappled character no speed in the ledger", async () => {
    const game = await play(table, "bez");
    const actor = await game.character({ tier: "light" });
    await actor.toggleStatusEffect("grappled");
    expect((await openLedger(game, actor)).speeds()).toBe("Cannot move");
  });

  it("adds no second penalty to the effect that dnd5e leaves after its own setting is switched off", async () => {
    const game = await play(table, "bez", table.ownScheme);
    const actor = await game.character({ tier: "heavy" });
    await game.settled(actor.createEmbeddedDocuments("Item", [game.build.item({ cn: 700, ...WEIGHTLESS })]));
    await game.settled(game.gm.game.settings.set("dnd5e", "encumbrance", "none"));
    expect(game.probe.speed(actor)).toBe(30);
    await (await openLedger(game, actor)).press('[data-action="switchOff"]');
    expect(game.probe.speed(actor)).toBe(20);
  });

  describe("a rest on the march", () => {
    /** An overloaded character whom Fatigue cannot make heavier for some hours, after one hour of marching. */
    async function marching() {
      const game = await play(table, "onus");
      const actor = await game.character({ tier: "overloaded", con: 20 });
      const group = await game.create({ name: "Party", type: "group", system: { members: [{ actor: actor.id }] } });
      await game.settled(game.gm.api.setMarching(true));
      await game.settled(game.gm.game.time.advance(HOUR));
      const fatigue = () => game.gm.api.assess(actor).fatigue;
      expect(fatigue()).toBe(1);
      return { ...game, actor, group, fatigue };
    }
    const REST = { dialog: false, advanceTime: true, autoRest: true };

    it.each([
      ["actor", "shortRest", 1, 1],
      ["group", "shortRest", 1, 1],
      ["actor", "longRest", 8, 0],
      ["group", "longRest", 8, 0],
    ])("does not count the hours of a %s's %s as marching", async (who, rest, hours, left) => {
      const game = await marching();
      await game.settled(game[who][rest](REST));
      expect([game.gm.game.time.worldTime, game.fatigue()]).toEqual([(1 + hours) * HOUR, left]);
    });

    it("counts the next hour after a rest that moved no clock", async () => {
      const { actor, gm, settled, fatigue } = await marching();
      await settled(actor.shortRest({ dialog: false }));
      await settled(gm.game.time.advance(HOUR));
      expect(fatigue()).toBe(2);
    });

    it("clears Fatigue when a player takes the long rest", async () => {
      const { actor, world, settled, fatigue } = await marching();
      const player = await world.connect("player");
      await settled(player.game.actors.get(actor.id).longRest(REST));
      expect(fatigue()).toBe(0);
    });
  });
});
