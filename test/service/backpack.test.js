import { describe, expect, it } from "vitest";
import { named, on, playing, statusesOf } from "../harness/party.js";
import { HOSTS } from "../hosts/contract/hosts.js";
import { SYSTEMS } from "../stand-in/systems/index.js";

const KEPT = { "burthen.houseRules": { keepPacked: true } };

const TABLES = HOSTS.map(({ model, settings }) => ({
  system: Object.keys(SYSTEMS).find((id) => SYSTEMS[id] === model),
  settings,
}));

const item = ({ build }, name, quantity = 1, cn = 10) => build.item({ name, quantity, cn });
const rope = (world) => item(world, "Rope", 1, 50);
const food = (world, days) => item(world, "Ration", days);
/** Something that is never packed. */
const wounds = ({ build }, quantity) => build.item({ name: "Wound", quantity, flags: { burthen: { kind: "wound" } } });

/** 2 for the backpack, 5 for arms and armour, and 5 of supplies. */
const fighterKit = (world) => [
  world.build.container(),
  food(world, 5),
  rope(world),
  item(world, "Torch", 6),
  world.build.weapon({ equipped: false }),
  world.build.armour({ weightClass: "shield", equipped: false }),
  world.build.armour({ weightClass: "medium", equipped: false }),
];

function packedOn(actor) {
  const isInside = ({ _source: { system, flags } }) =>
    actor.items.has(system.containerId ?? system.container ?? flags.burthen?.packed);
  return actor.items
    .filter(isInside)
    .map(({ name }) => name)
    .sort();
}

const stateOf = (world, actor) => {
  const { tier, load } = world.gm.api.assess(actor);
  return { tier, load, packed: packedOn(actor) };
};

const cardsIn = (world) => world.gm.game.messages.size;

describe.each(TABLES)("on $system", ({ system, settings }) => {
  it("Pack the backpack takes a fighter's supplies, and leaves out arms and armour that are not equipped", async () => {
    const world = await playing("onus", { system, settings });
    const hero = await world.character({ items: fighterKit(world) });
    const player = await world.connect("player");
    await world.settle(player.api.pack(on(player, hero)));
    expect(stateOf(world, hero)).toEqual({ tier: "normal", load: 7, packed: ["Ration", "Rope", "Torch"] });
    expect(world.gm.api.assess(hero).warnings).toEqual([]);
  });

  it("a character who arrives with all their gear is packed, and is never penalised", async () => {
    const world = await playing("onus", { system, settings: { ...settings, ...KEPT } });
    const hero = await world.character({ str: 9, items: fighterKit(world) });
    expect(stateOf(world, hero)).toEqual({ tier: "normal", load: 7, packed: ["Ration", "Rope", "Torch"] });
    expect({ cards: cardsIn(world), effects: world.takeWrites("ActiveEffect") }).toEqual({ cards: 0, effects: [] });
  });

  it("four new characters who take their gear piece by piece are packed, with at most one card each", async () => {
    const world = await playing("onus", { system, settings: { ...settings, ...KEPT } });
    const player = await world.connect("player");
    const [backpack, ...gear] = fighterKit(world);
    const shoppers = [
      { str: 8, list: [backpack, ...gear], tier: "normal", cards: 0 },
      { str: 8, list: [backpack, ...gear.toReversed()], tier: "normal", cards: 0 },
      { str: 8, list: [...gear, backpack], tier: "normal", cards: 1 },
      { str: 5, list: [backpack, ...gear], tier: "straining", cards: 1 },
    ];
    for (const { str, list, tier, cards } of shoppers) {
      const [hero, before] = [await world.character({ str }), cardsIn(world)];
      for (const source of list) await world.give(on(player, hero), source);
      expect({ ...stateOf(world, hero), cards: cardsIn(world) - before }).toMatchObject({
        tier,
        load: 7,
        cards,
      });
    }
  });
});

it("Shadowdark characters with a crawler's gear and a backpack that fills no slot are packed on import", async () => {
  const world = await playing("onus", { system: "shadowdark", settings: KEPT });
  const { build } = world;
  const basic = (name, quantity = 1) => ({
    name,
    type: "Basic",
    system: { quantity, slots: { per_slot: quantity, slots_used: name === "Backpack" ? 0 : 1 } },
  });
  const kit = [
    ...["Backpack", "Rope, 60'", "Torch", "Torch", "Crowbar"].map((name) => basic(name)),
    basic("Rations", 3),
  ];
  const arms = [build.armour({ weightClass: "medium" }), build.armour({ weightClass: "shield" }), build.weapon()];
  const spells = ["Light", "Sleep", "Alarm", "Hold Portal"].map((name) => build.spell({ name }));
  const fighter = await world.character({ str: 10, items: [...kit, ...arms] });
  const weakling = await world.character({ str: 5, items: [...kit, ...spells] });
  const packed = ["Crowbar", "Rations", "Rope, 60'", "Torch", "Torch"];
  expect(stateOf(world, fighter)).toEqual({ tier: "normal", load: 7, packed });
  expect(stateOf(world, weakling)).toEqual({ tier: "straining", load: 6, packed });
});

describe("Keep backpacks packed", () => {
  /** Strength 10 moves freely with 9 Burthen, and this one has just that. */
  async function atTheLimit({ settings = KEPT, ...options } = {}) {
    const world = await playing("onus", { settings, ...options });
    const hero = await world.character({ items: [world.build.container(), wounds(world, 7)] });
    world.takeWrites();
    return { world, hero };
  }

  it("is off until it is chosen", async () => {
    const { world, hero } = await atTheLimit({ settings: {} });
    await world.give(hero, rope(world));
    expect(stateOf(world, hero)).toEqual({ tier: "encumbered", load: 10, packed: [] });
  });

  it("writes nothing while the tier does not need it", async () => {
    const world = await playing("onus", { settings: KEPT });
    const hero = await world.character({ items: [world.build.container()] });
    world.takeWrites();
    await world.give(hero, rope(world));
    expect(world.takeWrites().map(({ action }) => action)).toEqual(["create"]);
  });

  it("packs what is added to a stack, and no more", async () => {
    const { world, hero } = await atTheLimit({ settings: {} });
    await world.settle(named(hero, "Wound").update({ "system.quantity.value": 6 }));
    await world.give(hero, food(world, 2));
    await world.set("houseRules", { keepPacked: true });
    const player = await world.connect("player");
    await world.settle(named(on(player, hero), "Ration").update({ "system.quantity.value": 5 }));
    const stacks = hero.items.filter(({ name }) => name === "Ration").map(({ system }) => system);
    expect(stacks.map(({ quantity, containerId }) => [quantity.value, Boolean(containerId)])).toEqual([
      [2, false],
      [3, true],
    ]);
  });

  it("leaves out what a player has taken out, even when more arrives", async () => {
    const { world, hero } = await atTheLimit();
    await world.give(hero, rope(world));
    await world.settle(named(hero, "Rope").update({ "system.containerId": "" }));
    expect(stateOf(world, hero)).toEqual({ tier: "encumbered", load: 10, packed: [] });
    await world.give(hero, food(world, 2));
    expect(stateOf(world, hero)).toEqual({ tier: "encumbered", load: 10, packed: ["Ration"] });
  });

  it("leaves a gift, and what is picked up, where the move put it", async () => {
    const { world, hero } = await atTheLimit();
    const friend = await world.character({ items: [rope(world)] });
    await world.settle(world.gm.api.give(named(friend, "Rope"), hero));
    await world.settle(world.gm.api.setDown(named(hero, "Rope")));
    await world.settle(world.gm.api.pickUp(named(hero, "Rope")));
    expect(stateOf(world, hero)).toEqual({ tier: "encumbered", load: 10, packed: [] });
  });

  it("posts a new card, and rewrites none, once anything else has been said in chat", async () => {
    const { world, hero } = await atTheLimit();
    await world.give(hero, world.build.armour({ weightClass: "shield" }));
    await world.settle(world.gm.ChatMessage.create({ content: "Onward!" }));
    await world.give(hero, world.build.armour({ weightClass: "heavy" }));
    expect(world.gm.game.messages.map(({ content }) => /Encumbered|Onward|Straining/.exec(content)?.[0])).toEqual([
      "Encumbered",
      "Onward",
      "Straining",
    ]);
  });

  it("does nothing in combat", async () => {
    const { world, hero } = await atTheLimit();
    await world.settle(world.gm.Combat.create({ round: 1, combatants: [{ actorId: hero.id }] }));
    await world.give(hero, rope(world));
    expect(stateOf(world, hero)).toEqual({ tier: "encumbered", load: 10, packed: [] });
  });

  it("packs a character who gets their Strength after their gear", async () => {
    const world = await playing("onus", { settings: KEPT });
    const hero = await world.character({ str: 0, items: fighterKit(world) });
    await world.settle(hero.update({ "system.scores.str.value": 9 }));
    expect(stateOf(world, hero)).toMatchObject({ tier: "normal", load: 7 });
  });

  it("works for an unlinked token, and with no GM there", async () => {
    const { world, hero } = await atTheLimit();
    const [token] = await world.place(hero);
    const player = await world.connect("player");
    world.gm.disconnect();
    await world.quiet();
    const copy = on(player, token).actor;
    await world.give(copy, rope(world));
    expect({ token: packedOn(copy), statuses: statusesOf(copy), base: packedOn(on(player, hero)) }).toEqual({
      token: ["Rope"],
      statuses: [],
      base: [],
    });
  });

  it.each([0, 2, 7, 15, 30])("packs once with two tabs open, and a second gain %i ticks later", async (ticks) => {
    const { world, hero } = await atTheLimit({ latency: () => 5 });
    await world.connect("gm");
    const first = hero.createEmbeddedDocuments("Item", [food(world, 7)]);
    await world.ticks(ticks);
    await world.give(hero, item(world, "Torch", 9));
    await first;
    const { load, warnings } = world.gm.api.assess(hero);
    const pieces = hero.items.reduce((sum, { system }) => sum + system.quantity.value, 0);
    expect({ load, warnings, pieces, cards: cardsIn(world) }).toEqual({
      load: 9.75,
      warnings: [],
      pieces: 24,
      cards: 1,
    });
  });

  it("applies the penalty after all if the server refuses the packing", async () => {
    const { world, hero } = await atTheLimit();
    world.refuse(({ action, documentName }) => documentName === "Item" && action === "update");
    await world.give(hero, rope(world));
    expect({ packed: packedOn(hero), statuses: statusesOf(hero) }).toEqual({ packed: [], statuses: ["encumbered"] });
  });
});

describe("Pack on the tier's card", () => {
  const buttonsOf = ({ document }) =>
    [...document.querySelectorAll(".burthen-card button")].filter((one) => one.textContent === "Pack the backpack");

  it("is offered to an owner, on the newest card, for as long as it would lighten the tier", async () => {
    const world = await playing("onus", { settings: { "burthen.tierCards": "public" } });
    const [player, observer] = [await world.connect("player"), await world.connect("observer")];
    const hero = await world.character({ items: [world.build.container(), wounds(world, 7)] });
    await world.give(hero, rope(world));
    await world.give(hero, food(world, 6));
    expect({ owner: buttonsOf(player).length, observer: buttonsOf(observer).length }).toEqual({
      owner: 1,
      observer: 0,
    });
    await world.settle(buttonsOf(player)[0].click());
    expect({ ...stateOf(world, hero), buttons: buttonsOf(player).length }).toMatchObject({
      tier: "normal",
      buttons: 0,
    });
  });

  it("is not offered where the tier would stay as it is", async () => {
    const world = await playing("onus");
    const hero = await world.character({ items: [world.build.container(), rope(world)] });
    await world.give(hero, wounds(world, 20));
    expect({ cards: cardsIn(world), buttons: buttonsOf(world.gm).length }).toEqual({ cards: 1, buttons: 0 });
  });
});

it("api.pack refuses anybody but an owner, and writes nothing where there is nothing to pack", async () => {
  const world = await playing("bez");
  const hero = await world.character({ items: fighterKit(world) });
  const observer = await world.connect("observer");
  await expect(observer.api.pack(on(observer, hero))).rejects.toThrow("Only an owner of Tester");
  await expect(world.gm.api.pack(undefined)).rejects.toThrow("No actor was given.");
  world.takeWrites();
  await world.settle(world.gm.api.pack(hero));
  expect(world.takeWrites()).toEqual([]);
});
