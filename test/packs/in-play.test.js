import { beforeAll, describe, expect, it } from "vitest";
import { catalogPack, SYSTEMS as PACKED } from "../../src/tools/compendiums";
import { readCatalog } from "../../src/tools/read-catalog";
import { createWorld } from "../harness/world.js";
import { SYSTEMS } from "../stand-in/systems/index.js";

const entries = readCatalog();

/** An item as it is dragged from that system's pack. */
function fromPack(model, entryId, system = {}) {
  const pack = catalogPack(
    PACKED.find(({ id }) => id === model.id),
    entries.filter(({ id }) => id === entryId),
  );
  const { _id, _key, folder, ...item } = pack.at(-1);
  return { ...item, system: { ...item.system, ...system } };
}

const WORLDBUILDING_MAPPING = {
  strength: "system.attributes.abilities.str.value",
  weight: "system.weight",
  quantity: "system.quantity",
};

const ONE_IS_WORN = ["clothes", "boots", "belt", "gloves", "amulet"];

describe.each([
  ["ose", 50],
  ["dnd5e", 250],
  ["dnd5e-6", 250],
  ["fantastic-depths", 50],
  ["basicfantasyrpg", 100],
  ["worldbuilding", 50, { "burthen.mapping": WORLDBUILDING_MAPPING }],
])("every pack item, on a character in %s", (system, coinsPerBurthen, settings) => {
  const model = SYSTEMS[system];
  let world;
  let actors;
  beforeAll(async () => {
    world = await createWorld({ system, settings });
    // Beside one that is worn and so free, a second shows what the catalog says.
    const items = ({ id, kind }) => Array(ONE_IS_WORN.includes(kind) ? 2 : 1).fill(fromPack(model, id));
    const sources = entries.map((entry) => model.build.character({ name: entry.id, str: 18, items: items(entry) }));
    actors = await world.gm.Actor.createDocuments(sources);
  });

  async function loadsUnder(ruleset) {
    await world.gm.game.settings.set("burthen", "ruleset", ruleset);
    await world.quiet();
    return actors.map((actor) => {
      const { lines, warnings } = world.gm.api.assess(actor);
      const own = lines.filter(({ itemId }) => actor.items.get(itemId)?.flags.burthen?.entry);
      return { id: actor.name, load: Math.max(...own.map(({ load }) => load)), warnings };
    });
  }

  const catalogued = (each) =>
    entries.map((entry) => ({ id: entry.id, load: expect.closeTo(each(entry) * entry.quantity, 9), warnings: [] }));

  it.each(["bez", "bez-six"])("weighs what the catalog says under %s", async (ruleset) => {
    expect(await loadsUnder(ruleset)).toEqual(catalogued(({ cn }) => cn));
  });

  it("costs what the catalog says under Onus", async () => {
    const byWeight = ({ kind, cn }) => (kind === "coin" || kind === "gem" ? 1 / coinsPerBurthen : cn / 100);
    expect(await loadsUnder("onus")).toEqual(
      catalogued((entry) => (entry.burthen === "weight" ? byWeight(entry) : entry.burthen)),
    );
  });
});

async function fighterWith(system, entryIds) {
  const model = SYSTEMS[system];
  const { gm } = await createWorld({ system, module: false });
  const items = entryIds.map((id) => fromPack(model, id, { equipped: true }));
  const actor = await gm.Actor.create(model.build.character({ str: 16, dex: 13, items }));
  const item = (id) => actor.items.find(({ flags }) => flags.burthen?.entry === id);
  return { gm, actor, item, probe: model.probe };
}

describe("pack gear in a fight, with STR 16 and DEX 13", () => {
  it.each([
    ["ose", { "leather-armour": 14, "chain-mail": 16, "plate-mail": 18 }],
    ["fantastic-depths", { "leather-armour": 14, "chain-mail": 16, "plate-mail": 18 }],
    ["dnd5e", { "leather-armour": 14, "scale-mail": 17, "chain-mail": 18, "plate-mail": 20 }],
    ["dnd5e-6", { "leather-armour": 14, "scale-mail": 17, "chain-mail": 18, "plate-mail": 20 }],
  ])("armour and a shield give %s its own armour class", async (system, expected) => {
    for (const [armour, ac] of Object.entries(expected)) {
      const { actor, probe } = await fighterWith(system, [armour, "shield"]);
      expect([armour, probe.ac(actor)]).toEqual([armour, ac]);
    }
  });

  it("Basic Fantasy's armour shows the class for the player to type in", () => {
    const shown = ["leather-armour", "chain-mail", "plate-mail", "shield"].map(
      (id) => fromPack(SYSTEMS.basicfantasyrpg, id).system.armorClass.value,
    );
    expect(shown).toEqual([13, 15, 17, 1]);
  });

  it.each([
    ["ose", { sword: 5, bow: 3, swordLead: 1 }],
    ["fantastic-depths", { sword: 5, bow: 3, swordLead: 1 }],
    ["dnd5e", { sword: 6, bow: 4, swordLead: 2 }],
    ["dnd5e-6", { sword: 6, bow: 4, swordLead: 2 }],
    ["basicfantasyrpg", { sword: 3, bow: 3, swordLead: 1 }],
  ])(
    "on %s a sword hits by STR, a bow by DEX, and each rolls damage from a die showing 3",
    async (system, expected) => {
      const { gm, actor, item, probe } = await fighterWith(system, ["sword", "long-bow", "arrow"]);
      const sword = await probe.attack(gm, actor, item("sword"), "melee");
      const bow = await probe.attack(gm, actor, item("long-bow"), "missile");
      expect({ sword: sword.damage, bow: bow.damage, swordLead: sword.margin - bow.margin }).toEqual(expected);
    },
  );
});

describe("each system's own shapes", () => {
  it.each([
    ["ose", "backpack", { type: "container" }],
    ["ose", "coin-gp", { type: "item", system: { treasure: true, cost: 1, tags: [{ value: "coin" }] } }],
    ["ose", "chain-mail", { system: { ac: { value: 5 }, aac: { value: 14 }, type: "heavy" } }],
    ["ose", "sword", { type: "weapon", system: { damage: "1d8", melee: true, missile: false } }],
    ["fantastic-depths", "backpack", { type: "item", system: { container: true } }],
    ["fantastic-depths", "coin-gp", { type: "treasure", system: { tags: ["currency"] } }],
    ["fantastic-depths", "sword", { system: { damageRoll: "1d8", weightEquipped: 60, mastery: "Sword, Normal" } }],
    ["fantastic-depths", "lantern", { type: "light", system: { light: { fuelType: "lantern" } } }],
    ["fantastic-depths", "oil-flask", { type: "item", system: { fuelType: "lantern" } }],
    ["dnd5e", "backpack", { type: "container", system: { quantity: 1 } }],
    ["dnd5e", "coin-sp", { type: "loot", system: { type: { value: "treasure" }, price: { denomination: "sp" } } }],
    ["dnd5e", "two-handed-sword", { system: { damage: { base: { number: 2, denomination: 6 } } } }],
    ["basicfantasyrpg", "dagger", { system: { damage: { value: "1d4" }, range: { value: "Melee/10/20/30" } } }],
    ["worldbuilding", "sword", { system: { attributes: { damage: { dtype: "Formula", value: "1d8" } } } }],
  ])("%s: %s", (system, id, shape) => {
    expect(fromPack(SYSTEMS[system], id)).toMatchObject(shape);
  });

  it.each([
    ["long-bow", "arrow", "arrow", "arrow"],
    ["heavy-crossbow", "silver-quarrel", "quarrel", "crossbowBolt"],
    ["sling", "sling-pellet", "pellet", "slingBullet"],
    ["blowgun", "blowgun-needle", "dart", "blowgunNeedle"],
  ])("a %s finds its %s", (weapon, missile, inDepths, inFifth) => {
    const [depths, fifth] = ["fantastic-depths", "dnd5e"].map((name) => (id) => fromPack(SYSTEMS[name], id).system);
    expect([depths(weapon).ammoType, depths(missile).ammoType]).toEqual([inDepths, inDepths]);
    expect([fifth(weapon).ammunition.type, fifth(missile).type.subtype]).toEqual([inFifth, inFifth]);
  });
});
