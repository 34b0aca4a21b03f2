import { describe, expect, it } from "vitest";
import { createWorld } from "../harness/world.js";
import { fight } from "../hosts/contract/fight.js";
import { play, TABLES, tableOf } from "../hosts/contract/play.js";
import { UNKNOWN, WORLDBUILDING } from "../hosts/mappings.js";
import { afterPreparing, ignoring } from "../hosts/system-updates.js";

const TIERS = {
  bez: ["Light load", "Heavy load", "Immobile", "Unburdened"],
  "bez-six": ["Light load", "Heavy load", "Severe load", "Crushing load", "Immobile", "Unburdened"],
  onus: ["Encumbered", "Overloaded", "Straining", "Unburdened"],
};

async function worldOf({ model, core, settings: own }, ruleset, { settings, ...options } = {}) {
  const all = { "burthen.ruleset": ruleset, ...own, ...settings };
  const world = await createWorld({ system: model, core, settings: all, ...options });
  await world.gm.Actor.create(model.build.character({ name: "Bystander" }));
  await world.quiet();
  return world;
}

async function check(world, client = world.gm) {
  const outcomes = await client.api.checkWorld();
  await world.quiet();
  return outcomes;
}

const failures = (outcomes) => outcomes.filter(({ ok }) => !ok).map(({ name, detail }) => `${name}: ${detail}`);
const actorsOf = (world) => world.gm.game.actors.map(({ name }) => name);
const ose = tableOf("ose");

describe.each(TABLES)("Check this world on $title", (table) => {
  it.each(Object.keys(TIERS))("passes every tier of %s, and leaves the world as it was", async (ruleset) => {
    const world = await worldOf(table, ruleset);
    const before = world.save();
    const outcomes = await check(world);
    expect(failures(outcomes)).toEqual([]);
    expect(outcomes.flatMap(({ name }) => /^(.*) at \d/.exec(name)?.[1] ?? [])).toEqual(TIERS[ruleset]);
    expect(world.save()).toBe(before);
    expect(world.gm.notifications).toEqual([]);
    const posted = world.writes.filter(
      ({ documentName, action }) => documentName === "ChatMessage" && action === "create",
    );
    expect(posted.map(({ data }) => data[0].whisper)).toEqual([[world.gm.game.userId]]);
  });
});

function withoutRollCheck({ CONFIG, Hooks }) {
  Hooks.once("init", () => Object.assign(CONFIG.Actor.documentClass.prototype, { rollCheck: undefined }));
}

describe("Check this world after a system update", () => {
  const noDexBonus = afterPreparing(({ scores = {} }) =>
    Object.defineProperty(scores, "dex", { value: { value: 16 } }),
  );
  const fullSpeed = afterPreparing(({ movement }) => Object.assign(movement, { turn: movement.max }));

  it.each([
    ["ose", "", "Speed (system.movement.encounter): 40′, but it should be 35′.", ignoring("system.movement.base")],
    ["ose", "", "AC (system.aac.value): no change, but it should be 2 worse.", ignoring("system.aac.mod")],
    ["ose", "", "DEX bonus: no number was found.", noDexBonus],
    [
      "dnd5e",
      "5",
      "AC (system.attributes.ac.value): no change, but it should be 3 worse.",
      ignoring("system.attributes.ac.bonus"),
    ],
    [
      "dnd5e",
      "6",
      "Speed (system.attributes.movement.speeds.walk): 30′, but it should be 15′.",
      ignoring("system.attributes.movement.multiplier"),
    ],
    ["fantastic-depths", "", "Speed (system.movement.turn): 40′, but it should be 35′.", fullSpeed],
    ["basicfantasyrpg", "", "Saves (system.saves.death.value): no change", ignoring("system.saves.")],
  ])("fails on %s %s with: %s", async (id, version, complaint, update) => {
    const table = TABLES.find(({ model }) => model.id === id && model.version.startsWith(version));
    const world = await worldOf(table, "onus", { otherModule: update });
    expect(failures(await check(world)).join("\n")).toContain(complaint);
    expect(actorsOf(world)).toEqual(["Bystander"]);
  });

  it("names a method that is gone, and what is by hand because of it", async () => {
    const outcomes = await check(await worldOf(ose, "onus", { otherModule: withoutRollCheck }));
    expect(failures(outcomes)).toEqual([expect.stringContaining("rollCheck is gone, so these are by hand: Checks.")]);
    expect(outcomes).toContainEqual({ name: "To apply by hand", ok: true, detail: "Running speed and Checks." });
  });

  it("fails when the icon would not show", async () => {
    const world = await worldOf(ose, "bez");
    const { prototype } = world.gm.CONFIG.ActiveEffect.documentClass;
    Object.defineProperty(prototype, "isSuppressed", { value: true });
    expect(failures(await check(world))[0]).toContain("The tier’s icon does not show.");
  });

  it("fails on a mapped path that the characters do not have", async () => {
    const settings = { "burthen.mapping": { ...UNKNOWN, ac: ["system.armor"], con: "system.stats.con" } };
    const found = failures(await check(await worldOf(tableOf("unknown"), "onus", { settings }))).join("\n");
    expect(found).toContain("AC (system.armor): no number was found.");
    expect(found).toContain("CON (system.stats.con): no number was found.");
  });
});

describe("Check this world", () => {
  it.each([
    ["its ballast", ({ documentName }) => documentName === "Item"],
    ["a change of load", ({ documentName, action }) => documentName === "Item" && action === "update"],
    ["its effect", ({ documentName }) => documentName === "ActiveEffect"],
    ["the character itself", ({ documentName }) => documentName === "Actor"],
  ])("fails and leaves no character when the server refuses %s", async (_what, refused) => {
    const world = await worldOf(ose, "bez", { expectErrors: true });
    world.refuse(refused);
    expect(failures(await check(world))).toHaveLength(1);
    expect(actorsOf(world)).toEqual(["Bystander"]);
  });

  it("says so when it cannot remove the character, and removes it the next time", async () => {
    const world = await worldOf(ose, "bez");
    const allow = world.refuse(({ documentName, action }) => documentName === "Actor" && action === "delete");
    expect(failures(await check(world))).toEqual([expect.stringContaining("Delete “Burthen check (temporary)”")]);
    allow();
    await world.gm.game.settings.set("burthen", "ruleset", "off");
    expect((await check(world))[0]).toMatchObject({ name: "Left over from an earlier check", ok: true });
    expect(actorsOf(world)).toEqual(["Bystander"]);
  });

  it("passes for a GM who is not the one who writes effects, on a slow line", async () => {
    const world = await worldOf(ose, "onus", { latency: ({ user }) => (user === "gm" ? 9 : 1) });
    expect(failures(await check(world, await world.connect("assistant")))).toEqual([]);
    expect(actorsOf(world)).toEqual(["Bystander"]);
  });

  it("gives up on an active GM whose Foundry never answers", async () => {
    const world = await worldOf(ose, "bez", { expectErrors: true });
    const assistant = await world.connect("assistant");
    world.refuse(({ documentName }) => documentName === "ActiveEffect");
    const outcomes = assistant.api.checkWorld();
    await world.quiet();
    expect(failures(await outcomes)).toEqual([expect.stringContaining("gm is the active GM")]);
    expect(actorsOf(world)).toEqual(["Bystander"]);
  });

  it("runs once when it is started twice", async () => {
    const world = await worldOf(ose, "bez");
    world.writes.clear();
    const both = await Promise.all([world.gm.api.checkWorld(), world.gm.api.checkWorld()]);
    expect(both.flatMap(failures)).toEqual([]);
    const made = world.writes.filter(({ documentName, action }) => documentName === "Scene" && action === "create");
    expect(made).toHaveLength(1);
  });

  it("follows house rules", async () => {
    const settings = { "burthen.houseRules": { bezLimits: [500, 900, 1400], rounding: "down" } };
    const world = await worldOf(ose, "bez", { settings });
    expect(await check(world)).toContainEqual(expect.objectContaining({ name: "Light load at 900 cn", ok: true }));
    await world.gm.game.settings.set("burthen", "ruleset", "onus");
    expect(failures(await check(world))).toEqual([]);
  });

  it("works with only Strength mapped in a world with no characters, and lists what is by hand", async () => {
    const settings = { "burthen.ruleset": "bez", "burthen.mapping": { strength: UNKNOWN.strength } };
    const outcomes = await check(await createWorld({ system: "unknown", settings }));
    expect(failures(outcomes)).toEqual([]);
    expect(outcomes).toContainEqual({ name: "To apply by hand", ok: true, detail: "Speed." });
  });

  it.each(TABLES.filter(({ ownScheme }) => ownScheme))("names only the own encumbrance of $title", async (table) => {
    const outcomes = await check(await worldOf(table, "onus", { settings: table.ownScheme }));
    expect(failures(outcomes)).toEqual([expect.stringMatching(/^The system’s own encumbrance: It is on/)]);
  });

  it.each([
    ["the ruleset is off", "ose", "off", "gm", "Choose one in Burthen’s settings."],
    ["there is no mapping", "unknown", "bez", "gm", "Open “System mapping”"],
    ["a player asks", "ose", "bez", "player", "Only a GM can do that."],
  ])("writes nothing, and says why, when %s", async (_when, system, ruleset, user, advice) => {
    const world = await createWorld({ system, settings: { "burthen.ruleset": ruleset } });
    const client = await world.connect(user);
    world.writes.clear();
    expect(failures(await check(world, client))).toEqual([expect.stringContaining(advice)]);
    expect(world.writes).toHaveLength(0);
  });
});

describe("Check this world, with the mending of a system's fault taken out,", () => {
  const on14 = (id, version = "") =>
    TABLES.findLast(({ model }) => model.id === id && model.version.startsWith(version));
  const complaints = async (...given) => failures(await check(await worldOf(...given)));

  it("fails on Basic Fantasy on 14, whose effects apply only once", async () => {
    const faults = { clearAppliedEffects() {} };
    expect((await complaints(on14("basicfantasyrpg"), "bez", { faults }))[0]).toContain("40′, but it should be 30′.");
  });

  it("fails on dnd5e 6 when the DEX bonus is kept in armour", async () => {
    const armourClassChanges = (real, actor, penalties) =>
      real(
        actor,
        actor.items.some(({ system }) => system.armor?.value) ? { ...penalties, losesDex: false } : penalties,
      );
    expect(await complaints(on14("dnd5e", "6"), "onus", { faults: { armourClassChanges } })).toEqual([
      "Light armour: AC (system.attributes.ac.value): no change, but it should be 3 worse.",
      "Medium armour: AC (system.attributes.ac.value): no change, but it should be 2 worse.",
    ]);
  });

  it("fails on OSE when a backpack does not list what is packed in it", async () => {
    // The adapter forgets where OSE keeps that list.
    const readBelongings = (real, actor, inventory, ...rest) =>
      real(actor, Object.assign(inventory, { contents: undefined }), ...rest);
    expect(await complaints(ose, "onus", { faults: { readBelongings } })).toEqual([
      "A backpack: After the backpack was deleted, the rope in it was not left loose.",
    ]);
  });
});

describe("Check this world, where only a roll or a combat shows the fault,", () => {
  it("fails when an attack keeps its DEX bonus", async () => {
    const world = await worldOf(tableOf("dnd5e"), "onus");
    world.gm.Hooks.on("dnd5e.postBuildAttackRollConfig", (_process, { data }) => Object.assign(data, { mod: 3 }));
    expect(failures(await check(world))).toEqual([
      "Rolls: Encumbered: Attack with a bow: no change, but it should be 3 worse.",
      "Rolls: Overloaded: Attack with a bow: 1 worse, but it should be 4 worse.",
    ]);
  });

  it("fails on Basic Fantasy when the sheet's checks keep their usual target", async () => {
    const world = await worldOf(tableOf("basicfantasyrpg"), "onus");
    world.gm.Hooks.events.renderBasicFantasyRPGActorSheet = [];
    expect(failures(await check(world))).toEqual([
      "Rolls: Overloaded: Strength check: no change, but it should be 3 worse.",
    ]);
  });

  it.each(["ose", "fantastic-depths"])("fails on %s when another module sorts the turns", async (id) => {
    const world = await worldOf(tableOf(id), "bez");
    world.gm.CONFIG.Combat.documentClass.prototype.setupTurns = function () {
      this.turns = this.combatants.contents.sort((a, b) => b.initiative - a.initiative);
      this.current = this._getCurrentState();
      return this.turns;
    };
    expect(failures(await check(world))).toEqual([
      expect.stringContaining("Light load: turn 1 of 3, but it should be turn 2. Heavy load: turn 1 of 3, but"),
    ]);
  });
});

describe("Check this world on a mapped system", () => {
  const worldbuilding = tableOf("worldbuilding");
  const mappedAs = (mapping) => ({ "burthen.ruleset": "onus", "burthen.mapping": { ...WORLDBUILDING, ...mapping } });

  it("fails when no real item has the weight's path", async () => {
    const game = await play(worldbuilding, "onus", mappedAs({ weight: "system.wieght" }));
    await game.character();
    expect(failures(await check(game.world))).toEqual([
      expect.stringMatching(/^Your characters: Weight.* \(system.wieght\): no item in this world has that path.$/),
    ]);
  });

  it("passes a right mapping in an empty world", async () => {
    const outcomes = await check(await createWorld({ system: "worldbuilding", settings: mappedAs({}) }));
    expect(failures(outcomes)).toEqual([]);
    expect(outcomes.find(({ name }) => name === "Your characters").detail).toContain("run the check again");
  });
});

describe("Check this world in the middle of play", () => {
  it.each(TABLES.filter(({ ownScheme, core }) => ownScheme && core === 14))(
    "names the own encumbrance of $title before there is a character",
    async ({ model, ownScheme }) => {
      const world = await createWorld({ system: model, settings: { "burthen.ruleset": "bez", ...ownScheme } });
      expect(failures(await check(world))).toEqual([expect.stringMatching(/^The system’s own encumbrance: It is on/)]);
    },
  );

  it("tries the turn order, and writes to no combat, while one is running", async () => {
    const game = await play(ose, "bez");
    await (await fight(game, { Looter: { tier: "light" } })).roll(5, 2);
    const before = game.world.save();
    game.world.writes.clear();
    const outcomes = await check(game.world);
    expect(outcomes).toContainEqual({
      name: "Turn order",
      ok: true,
      detail: "Light load: turn 2 of 3. Heavy load: turn 3 of 3.",
    });
    expect(game.world.writes.filter(({ documentName }) => /^Combat|Setting/.test(documentName))).toEqual([]);
    expect(game.world.save()).toBe(before);
  });

  it("leaves a march as it was", async () => {
    const game = await play(ose, "onus");
    await game.character({ tier: "overloaded" });
    await game.settled(game.gm.api.setMarching(true));
    await game.settled(game.gm.game.time.advance(1800));
    const before = game.world.save();
    expect(failures(await check(game.world))).toEqual([]);
    expect(game.world.save()).toBe(before);
  });

  it.each([
    ["reloads", "gm", (client) => client.reload()],
    ["leaves another in charge", "assistant", (client) => client.disconnect()],
  ])("is cleared away when the GM %s in mid-check", async (_what, user, interrupt) => {
    const world = await worldOf(ose, "bez");
    const documents = () => ({ ...JSON.parse(world.save()), User: null });
    const before = documents();
    const client = user === "gm" ? world.gm : await world.connect(user);
    const fighting = new Promise((resolve) => client.Hooks.once("createCombat", resolve));
    void client.api.checkWorld();
    await fighting;
    await interrupt(client);
    await world.quiet();
    expect(documents()).toEqual(before);
  });
});
