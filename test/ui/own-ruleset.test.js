import { describe, expect, it } from "vitest";
import { openMenu } from "../harness/menus.js";
import { itemSlots, KNAVE_RESULTS, twoTracks } from "../harness/own-ruleset.js";
import { on, playing, statusesOf } from "../harness/party.js";

const stored = (change) => ({ "burthen.customRuleset": { format: 1, ruleset: itemSlots(change).ruleset } });

const carrying = (world, count, more) =>
  world.character({ items: [world.build.item({ name: "Trinket", quantity: count, cn: 1 })], speed: 40, ...more });

async function openForm(world) {
  const { element } = await openMenu(world, "customRuleset");
  const find = (selector) => element.querySelector(selector);
  const send = (control, type) =>
    world.settle(control.dispatchEvent(Object.assign(new world.gm.Event(type, { bubbles: true }), { button: 0 })));
  const change = (control) => send(control, "input").then(() => send(control, "change"));
  const press = (action, more = "") => send(find(`[data-action="${action}"]${more}`), "click");
  return {
    find,
    press,
    page: (page) => press("page", `[value="${page}"]`),
    type: (name, value) => send(Object.assign(find(`[name="${name}"]`), { value }), "input"),
    pick: (name, value) => change(Object.assign(find(`[name="${name}"]`), { value })),
    tick: (name) => change(Object.assign(find(`[name="${name}"]`), { checked: true })),
    save: () => send(element, "submit"),
    told: () => world.gm.notifications.at(-1).message,
    faults: () => [...element.querySelectorAll("[role=alert]")].map(({ textContent }) => textContent),
    async startFrom(value) {
      await send(Object.assign(find('[data-change="from"]'), { value }), "change");
      await press("start");
    },
    async choose(data) {
      const files = [new File([typeof data === "string" ? data : JSON.stringify(data)], "rules.json")];
      await send(Object.defineProperty(find("[type=file]"), "files", { value: files, configurable: true }), "change");
      await expect.poll(() => world.gm.notifications.at(-1)?.message).toContain("rules.json");
      await world.quiet();
    },
    async exported() {
      await press("export");
      return JSON.parse(world.gm.downloads.at(-1).data);
    },
  };
}

describe("a GM's own ruleset", () => {
  it.each(["stored", "imported"])("%s as 1.1.0 wrote it gives what that release's manual says", async (how) => {
    const world = await (how === "stored" ? playing("custom", { settings: stored() }) : playing("bez"));
    if (how === "imported") {
      const form = await openForm(world);
      await form.choose(itemSlots());
      expect(await form.exported()).toEqual(itemSlots());
      await form.press("play");
    }
    for (const { str, items, coins, ...result } of [
      { str: 7, items: 9, coins: 100, slots: 10, tier: "Unburdened", speed: 40 },
      { str: 7, items: 9, coins: 101, slots: 11, tier: "Overburdened", speed: 20 },
      { str: 14, items: 11, coins: 300, slots: 14, tier: "Unburdened", speed: 40 },
      { str: 14, items: 11, coins: 1700, slots: 28, tier: "Overburdened", speed: 20 },
      { str: 14, items: 12, coins: 1700, slots: 29, tier: "Immobile", speed: 0 },
    ]) {
      const hero = await carrying(world, items, { str, coins });
      const tier = hero.effects.contents[0]?.name ?? "Unburdened";
      expect({ slots: world.gm.api.assess(hero).load, tier, speed: world.speedOf(hero) }).toEqual(result);
    }
  });

  it("starts from Item slots, and goes by Constitution as the manual's table says", async () => {
    const world = await playing("onus");
    const form = await openForm(world);
    await form.pick("capacity.by", "constitution");
    await form.tick("capacity.modifier");
    await form.type("capacity.plus", "+10");
    await form.type("capacity.least", "");
    await form.page("tiers");
    await form.press("removeTier", '[data-at="1"]');
    await form.press("play");
    expect(KNAVE_RESULTS).toHaveLength(4);
    for (const { con, swords, arrows, coins, ...result } of KNAVE_RESULTS) {
      const { item } = world.build;
      const items = [
        item({ name: "Sword", cn: 60, quantity: swords }),
        item({ name: "Arrows", cn: 1, quantity: arrows }),
      ];
      const hero = await world.character({ str: 18, con, coins, items });
      const tier = hero.effects.contents[0]?.name ?? "Unburdened";
      expect({ slots: world.gm.api.assess(hero).load, tier }).toEqual(result);
    }
  });

  it("with two tracks goes through the form unchanged, shows both, and names a limit that is out of order", async () => {
    const world = await playing("bez");
    const worn = [1, 2, 3, 4].map(() => world.build.weapon({ equipped: true }));
    const hero = await world.character({ str: 10, speed: 40, coins: 200, items: worn });
    const form = await openForm(world);
    await form.choose(twoTracks());
    expect(await form.exported()).toEqual(twoTracks());
    expect(form.find("aside").textContent).toContain("Heavy load · Equipped 4 of 3 · Packed 2 of 10 slots");
    await form.page("tiers");
    await form.type("tiers.1.equipped.plus", "3");
    expect(form.faults()).toEqual(["Tier 2, Equipped limit: This must be higher than the one before it."]);
    await form.type("tiers.1.equipped.plus", "7");
    await form.press("play");
    const { load, tier } = world.gm.api.assess(hero);
    expect({ load, tier, speed: world.speedOf(hero) }).toEqual({ load: 6, tier: "heavy", speed: 20 });
  });

  it.each(["bez", "bez-six", "stone", "bx", "itemSlots"])(
    "copied from %s and through a file, rates as that does",
    async (id) => {
      const world = await playing(id, { settings: { "burthen.houseRules": { coinWeight: 0.5 } } });
      const names = ["Plate mail", "Halberd", "Torch", "Iron spikes", "Potion", "Arrows", "Mirror", "Large sack"];
      const items = names.map((name, at) => world.build.item({ name, quantity: at + 1, cn: 5 }));
      const party = [
        await world.character({ str: 7, coins: 333, items }),
        await world.character({ str: 17, coins: 1400 }),
      ];
      const results = () => party.map((hero) => [{ ...world.gm.api.assess(hero), ruleset: "" }, world.speedOf(hero)]);
      const before = results();
      const form = await openForm(world);
      await form.startFrom(id);
      await form.choose(await form.exported());
      await form.press("play");
      expect([world.gm.api.assess(party[0]).ruleset, results()]).toEqual(["custom", before]);
    },
  );

  it("shows the party's result as the GM types, and changes nothing until they save", async () => {
    const world = await playing("custom", { settings: stored() });
    const hero = await carrying(world, 12, { str: 10 });
    const player = await world.connect("player");
    const form = await openForm(world);
    world.takeWrites();
    expect(form.find("aside").textContent).toContain("Overburdened · 12 of 10 slots");
    await form.type("capacity.least", " 12 ");
    expect(form.find("aside").textContent).toContain("Unburdened · 12 of 12 slots");
    expect([world.takeWrites(), statusesOf(hero)]).toEqual([[], ["heavy"]]);
    await form.save();
    expect([player.api.assess(on(player, hero)).tier, statusesOf(hero)]).toEqual(["normal", []]);
  });

  it.each([13, 14])("renames a tier on tokens at once, as text, on Foundry %i", async (core) => {
    const name = "<b>Laden</b> {name}";
    const world = await playing("custom", { core, settings: stored() });
    const hero = await carrying(world, 12);
    const form = await openForm(world);
    await form.page("tiers");
    await form.type("tiers.1.label", name);
    await form.save();
    const statuses = Object.values(world.gm.CONFIG.statusEffects).filter(({ id }) => id === "burthen-heavy");
    expect([hero.effects.contents, statuses]).toMatchObject([[{ name }], [{ name }]]);
    expect([form.find("aside b"), form.find("aside").textContent]).toEqual([null, expect.stringContaining(name)]);

    await world.give(hero, world.build.item({ name: "Anvil", cn: 500 }));
    await world.set("ruleset", "bez-six");
    expect(hero.effects.contents[0].name).toBe("Light load");
  });

  it("keeps its names as text on a chat card", async () => {
    const roll = "<i>[[/r 1d6]]</i>";
    const named = ({ tiers, unit }) => Object.assign(tiers[1], { label: roll }) && Object.assign(unit, { name: roll });
    const world = await playing("custom", { settings: stored(named) });
    await world.give(await carrying(world, 10), world.build.item({ name: "Straw" }));
    const card = world.gm.document.querySelector(".burthen-card");
    expect([card.querySelector("i:not([class]), a"), card.textContent.split(roll).length - 1]).toEqual([null, 2]);
  });

  it("leaves everybody as they are while it is from a newer release, and is not saved over", async () => {
    const world = await playing("custom", { settings: stored() });
    const hero = await carrying(world, 12);
    await world.set("customRuleset", { format: 2, rules: "new" });
    const form = await openForm(world);
    world.takeWrites();
    await form.save();
    expect([form.told(), world.takeWrites(), statusesOf(hero)]).toEqual([
      expect.stringContaining("newer"),
      [],
      ["heavy"],
    ]);
  });

  it("is still played if it was stored with a first limit that the form now refuses", async () => {
    const world = await playing("custom", { settings: stored(({ tiers }) => Object.assign(tiers[0], { plus: -20 })) });
    expect(world.gm.api.assess(await carrying(world, 3, { str: 10 }))).toMatchObject({ load: 3 });
  });

  it("tells a GM who chooses it before making it where to do that", async () => {
    const world = await playing("bez");
    await world.set("ruleset", "custom");
    expect(world.gm.notifications.at(-1).message).toContain("Burthen → Your own ruleset");
  });

  it("comes after BEz and Onus in set-up, which also leads to the form", async () => {
    const world = await playing("bez", { settings: stored() });
    const { element } = await openMenu(world, "firstRun");
    const offered = [...element.querySelectorAll("[name=ruleset]")].map(({ value }) => value);
    expect(offered).toEqual(["bez", "bez-six", "onus", "stone", "bx", "itemSlots", "custom", "gameSystem", "off"]);
    await world.settle(element.querySelector('[data-action="makeOwn"]').click());
    expect(world.gm.document.querySelector("#burthen-custom-ruleset [name=label]").value).toBe("Item slots");
  });
});

describe("bad input in a GM's own ruleset", () => {
  it("is refused in the form with the field and the reason", async () => {
    const world = await playing("custom", { settings: stored() });
    const form = await openForm(world);
    world.takeWrites();
    for (const [page, name, typed, fault] of [
      ["tiers", "tiers.1.upTo", "1/2", "Tier 2, Limit: This must be higher than the one before it."],
      ["tiers", "tiers.1.upTo", "lots", "Tier 2, Limit: “lots” is not an amount"],
      ["tiers", "tiers.0.upTo", "", "Tier 1, Limit: This must be filled in."],
      ["tiers", "tiers.0.plus", "−20", "this puts the limit below 0"],
      ["tiers", "tiers.0.plus", "12", "Tier 2, Limit: At Strength 3, this is not higher"],
      ["tiers", "tiers.2.penalties.speed", "75%", "Tier 3, Speed: A tier cannot be faster"],
      ["tiers", "tiers.1.label", " ", "Tier 2, Name: This must be filled in."],
      ["costs", "costs.0.cost", "", "Cost row 1, Cost: This must be filled in."],
      ["costs", "other.cost", "-1", "Everything else, Cost: “-1” is not an amount"],
      ["basics", "unit.cn", "0", "Weight of one (cn): 0 is too low"],
    ]) {
      await form.page(page);
      const was = form.find(`[name="${name}"]`).value;
      await form.type(name, typed);
      await form.save();
      expect([form.faults(), form.told()]).toEqual([[expect.stringContaining(fault)], expect.stringContaining(fault)]);
      await form.type(name, was);
    }
    expect([form.faults(), world.takeWrites()]).toEqual([[], []]);
  });

  it("stops offering more tiers at 12", async () => {
    const form = await openForm(await playing("bez"));
    await form.page("tiers");
    for (let tiers = 4; tiers < 12; tiers++) await form.press("addTier");
    expect([form.find('[name="tiers.11.label"]')?.value, form.find('[data-action="addTier"]')]).toEqual([
      "Immobile",
      null,
    ]);
  });

  it("is refused in a file with the field and the reason, and the form stays as it was", async () => {
    const world = await playing("custom", { settings: stored() });
    const form = await openForm(world);
    for (const [change, told] of [
      [({ tiers }) => (tiers[1].upTo = 1), "“tiers.1.upTo”. This must be higher"],
      [({ tiers }) => (tiers[1].upTo = "many"), "“tiers.1.upTo”. “many” is not an amount"],
      [({ tiers }) => (tiers[1].upTo = 1e21), "“tiers.1.upTo”."],
      [({ tiers }) => (tiers[1].tier = "spent"), "The id “spent” is taken."],
      [({ tiers }) => (tiers[1].icon = "anchor.txt"), "is not the path of an image"],
      [({ tiers }) => tiers.push(...Array(10).fill(tiers[1])), "“tiers”. There are too many. The maximum is 12."],
      [({ costs }) => delete costs.kinds.coin.cost, "“costs.kinds.coin.cost”. This must be filled in."],
      [({ costs }) => (costs.kinds.anvil = { cost: 1 }), "“anvil” is not a kind of item."],
      [({ costs }) => (costs.other.pool = "sack"), "There is no group “sack”."],
      [(ruleset) => (ruleset.colour = "red"), "“colour”. A ruleset has no such field."],
      [(_ruleset, file) => (file.format = 2), "newer release"],
      [(_ruleset, file) => (file.burthen = "mapping"), "is not a Burthen ruleset"],
    ]) {
      world.gm.notifications.length = 0;
      await form.choose(itemSlots(change));
      expect(form.told()).toContain(told);
    }
    expect(await form.exported()).toEqual(itemSlots());
  });

  it("does not include amounts and words as people type them", async () => {
    const form = await openForm(await playing("bez"));
    const typed = itemSlots(({ tiers, unit }) => {
      Object.assign(unit, { cn: " 100 ", name: "slots " });
      tiers[1].upTo = "2,0";
      tiers[1].penalties = { speed: "50 %", initiative: "Last " };
    });
    await form.choose(`\uFEFF${JSON.stringify(typed)}`);
    expect(await form.exported()).toEqual(itemSlots());
  });
});
