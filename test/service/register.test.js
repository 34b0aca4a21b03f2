import { describe, expect, it } from "vitest";
import { itemSlots } from "../harness/own-ruleset.js";
import { playing, statusesOf } from "../harness/party.js";
import { openLedger } from "../hosts/contract/ledger.js";
import { UNKNOWN } from "../hosts/mappings.js";

const SLOTS = itemSlots((ruleset) => {
  ruleset.id = "slots";
  Object.assign(ruleset.tiers[1], { tier: "weighed-down", icon: "modules/slots/anchor.svg" });
});

const mapping = (changes, system = "unknown") => ({
  burthen: "mapping",
  format: 1,
  system,
  mapping: { ...UNKNOWN, ...changes },
});

function supplyBoth(registry) {
  registry.ruleset(SLOTS);
  registry.mapping(mapping({ strength: "system.elsewhere" }, "another-system"));
  registry.mapping(mapping());
}

const listening =
  (listener) =>
  ({ Hooks }) =>
    Hooks.on("burthen.register", listener);

const supplied = (listener = supplyBoth, options = {}) =>
  playing("slots", { system: "unknown", otherModule: listening(listener), ...options });

const trinkets = ({ build }, count) =>
  Array.from({ length: count }, (_, at) => build.item({ name: `Trinket ${at}`, cn: 1 }));

const warnings = ({ gm }) => gm.notifications.filter(({ type }) => type === "warning").map(({ message }) => message);

describe("a slot ruleset and a mapping that another module supplies", () => {
  it.each([13, 14])("give the right icon and speed on Foundry %i, and store nothing", async (core) => {
    const world = await supplied(supplyBoth, { core });
    const hero = await world.character({ str: 7, speed: 30, coins: 100, items: trinkets(world, 9) });
    expect([world.gm.api.assess(hero), statusesOf(hero)]).toMatchObject([{ ruleset: "slots", load: 10 }, []]);

    await world.settle(hero.update({ "system.purse": 101 }));
    expect([statusesOf(hero), world.speedOf(hero)]).toEqual([["weighed-down"], 15]);
    expect(hero.effects.contents).toMatchObject([{ name: "Overburdened", img: "modules/slots/anchor.svg" }]);
    const statuses = Object.values(world.gm.CONFIG.statusEffects).filter(({ id }) => id.startsWith("burthen-"));
    expect(statuses).toContainEqual(expect.objectContaining({ id: "burthen-weighed-down", name: "Overburdened" }));
    expect(new Set(statuses.map(({ _id }) => /^[a-z0-9]{16}$/i.exec(_id)[0])).size).toBe(statuses.length);
    expect(world.gm.game.settings.settings.get("burthen.ruleset").choices.slots).toBe("Item slots");
    expect([world.takeWrites("Setting"), warnings(world)]).toEqual([[], []]);
  });

  it("fill the ledger in slots, and Lighten sets down one thing, however little it weighs", async () => {
    const world = await supplied();
    const anvil = world.build.item({ name: "Anvil", cn: 2000 });
    const hero = await world.character({ str: 12, speed: 30, items: [anvil, ...trinkets(world, 12)] });
    const ledger = await openLedger({ gm: world.gm, settled: world.settle }, hero);
    const text = () => world.gm.document.querySelector(".burthen-ledger").textContent;
    expect(text()).toMatch(/Overburdened.*13 of \d+ slots/s);
    expect(ledger.speeds()).toContain("15′");

    await ledger.lighten();
    expect([world.gm.api.assess(hero).load, statusesOf(hero), world.speedOf(hero)]).toEqual([12, [], 30]);
    expect(text()).toMatch(/Unburdened.*12 of \d+ slots/s);
  });

  it("let Share the load fill the slots that are free, 100 coins to each", async () => {
    const world = await supplied();
    const party = [
      await world.character({ str: 10, speed: 30, coins: 900, items: trinkets(world, 8) }),
      await world.character({ str: 5, speed: 30, items: trinkets(world, 7) }),
      await world.character({ str: 16, speed: 30, items: trinkets(world, 12) }),
    ];
    expect(party.map(world.speedOf)).toEqual([15, 30, 30]);
    await world.settle(world.gm.api.applyShare(world.gm.api.planShare(party)));
    const coinsOn = (actor) => world.gm.buttons.belongingsOf(actor).things.find(({ kind }) => kind === "coin").units;
    expect(party.map(coinsOn)).toEqual([200, 300, 400]);
    expect(party.map(world.speedOf)).toEqual([30, 30, 30]);
  });

  it("give way to a mapping that the GM has saved", async () => {
    const settings = { "burthen.mapping": { ...UNKNOWN, strength: UNKNOWN.con } };
    const world = await supplied(supplyBoth, { settings });
    const hero = await world.character({ str: 10, con: 18, items: trinkets(world, 18) });
    expect(world.gm.api.assess(hero).tier).toBe("normal");
  });

  it("are taken from a module that only listens once Burthen's init has run", async () => {
    const otherModule = ({ Hooks }) => Hooks.once("i18nInit", () => Hooks.on("burthen.register", supplyBoth));
    const world = await supplied(null, { otherModule });
    expect(world.gm.api.assess(await world.character({ coins: 250 })).load).toBe(3);
  });

  it("leave everybody as they are when that module is switched off", async () => {
    const world = await supplied();
    await world.character({ items: trinkets(world, 11) });
    const without = await playing("off", { system: "unknown", saved: world.save() });
    expect([statusesOf(without.gm.game.actors.contents[0]), without.writes.length]).toEqual([["weighed-down"], 0]);
    expect(warnings(without).join()).toContain("“slots”");
  });
});

describe("what a module supplies is left out, and the GM is told why,", () => {
  it.each([
    [
      "a built-in id",
      (to) => to.ruleset(itemSlots((own) => (own.id = "bez"))),
      "already is a ruleset with the id “bez”",
    ],
    ["the GM's own id", (to) => to.ruleset(itemSlots((own) => (own.id = "custom"))), "with the id “custom”"],
    [
      "the id of Item slots",
      (to) => to.ruleset(itemSlots((own) => (own.id = "itemSlots"))),
      "“itemSlots” is not an id",
    ],
    [
      "the id of the system's rule",
      (to) => to.ruleset(itemSlots((own) => (own.id = "gameSystem"))),
      "“gameSystem” is not",
    ],
    ["a missing cost", (to) => to.ruleset(itemSlots(({ costs }) => delete costs.other)), "“costs.other”. This must be"],
    ["nothing", (to) => to.ruleset(), "is not a Burthen ruleset"],
    ["a second mapping", (to) => to.mapping(mapping({ strength: UNKNOWN.con })), "already supplied a mapping"],
    ["a bad mapping", (to) => to.mapping(mapping({ colour: "red" })), "colour"],
  ])("if it is %s, and the rest works", async (_what, supply, told) => {
    const world = await supplied((registry) => {
      supplyBoth(registry);
      supply(registry);
    });
    expect(warnings(world)).toEqual([expect.stringContaining(told)]);
    expect(statusesOf(await world.character({ con: 18, items: trinkets(world, 11) }))).toEqual(["weighed-down"]);
  });

  it("if it comes after init", async () => {
    let kept;
    const world = await playing("bez", { otherModule: listening((registry) => (kept = registry)) });
    kept.ruleset(SLOTS);
    expect(warnings(world)).toEqual([expect.stringContaining("after Foundry’s init")]);
  });
});
