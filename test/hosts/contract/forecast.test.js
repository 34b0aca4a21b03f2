import { describe, expect, it } from "vitest";
import { twoTracks } from "../../harness/own-ruleset.js";
import { screenOf } from "../../harness/road.js";
import { hoardOn } from "../../harness/share.js";
import { createLuck } from "../../simulation/luck.js";
import { UNKNOWN, WORLDBUILDING } from "../mappings.js";
import { openLedger } from "./ledger.js";
import { play, TABLES, tableOf } from "./play.js";

const RULESETS = ["bez", "bez-six", "onus", "stone", "bx", "itemSlots"];
const TWO_TRACKS = { "burthen.customRuleset": { format: 1, ruleset: twoTracks().ruleset } };
const SEED = process.env.FORECAST_SEED ?? "1";
const [ADD, OVERRIDE] = [2, 5];

/** The change that gives a character with STR 8 a Strength of 18. */
const STRENGTH_18 = {
  ose: ["system.scores.str.value", OVERRIDE, 18],
  "fantastic-depths": ["system.abilities.str.total", OVERRIDE, 18],
  dcc: ["system.abilities.str.otherMod", ADD, 10],
  dolmenwood: ["system.abilities.strength.score", OVERRIDE, 18],
  worldbuilding: [WORLDBUILDING.strength, OVERRIDE, 18],
  unknown: [UNKNOWN.strength, OVERRIDE, 18],
};

const withEffect = (item, [key, mode, value]) => ({
  ...item,
  effects: [{ name: item.name, transfer: true, changes: [{ key, mode, value: String(value) }] }],
});

function gauntletsFor({ model }) {
  const type = model.id === "dnd5e" ? "equipment" : undefined;
  const item = model.build.item({ name: "Gauntlets", cn: 0, type, equipped: true, flags: { burthen: { burthen: 0 } } });
  return withEffect(item, STRENGTH_18[model.id] ?? ["system.abilities.str.value", OVERRIDE, 18]);
}

/** On Fantastic Depths it weighs nothing while it is worn. */
function cloakFor({ model }) {
  const cloak = model.build.item({ name: "Cloak", cn: 15, equipped: true });
  if ("weightEquipped" in cloak.system) Object.assign(cloak.system, { weightEquipped: 0, equippable: true });
  return cloak;
}

function randomGear(table, { between, chance, pick }) {
  const { build } = table.model;
  const packed = () => (chance(0.4) ? pick(["pack", "bag"]) : undefined);
  const stack = (name, cn, most, more) =>
    build.item({ name, cn, quantity: between(1, most), containerId: packed(), ...more });
  const type = table.model.id === "dnd5e" ? "equipment" : undefined;
  const boots = build.item({ name: "Boots", type, equipped: true });
  const likely = [
    build.container({ name: "Sack", cn: 5 }),
    build.armour({ weightClass: pick(["light", "medium", "heavy"]), equipped: chance(0.7) }),
    build.armour({ weightClass: "heavy", equipped: false }),
    build.armour({ weightClass: "shield", equipped: chance(0.5) }),
    build.weapon({ equipped: chance(0.5) }),
    build.weapon({ use: "missile", equipped: false }),
    stack("Torch", 10, 8),
    stack("Rations", 20, 7),
    stack(pick(["Torches (6)", "Iron rations (7 days)", "Waterskin"]), 70, 1),
    stack("Arrows", 1, 40),
    stack("Iron spikes", 5, 12),
    stack("Silver idol", 80, 4, { worth: 50 }),
    stack("Ruby", 1, 9, { worth: 100 }),
    cloakFor(table),
    gauntletsFor(table),
    withEffect(build.item({ name: "Girdle", type, equipped: true }), ["flags.burthen.bonusCn", ADD, 300]),
    table.haste ? withEffect(boots, [table.haste[0], ADD, table.haste[1]]) : boots,
  ];
  return [
    build.container({ id: "pack" }),
    build.container({ id: "bag", name: "Bag of holding", flags: { burthen: { weightless: true } } }),
    ...likely.filter(() => chance(0.7)),
  ];
}

/** Every action that shows a forecast, with its subject left to luck. Each gives nothing where it cannot be done. */
function actionsOf({ gm, build }, party, stash, { between, chance, pick }) {
  const { buttons } = gm;
  // The same hoard twice would be refused.
  let hoards = 0;
  const placesOf = (actor) => buttons.ratingOf(actor).places.filter(({ thing }) => thing.units > 0);
  const otherThan = (actor) => pick(party.filter((other) => other !== actor));
  const containerOf = (actor) =>
    pick(placesOf(actor).filter(({ thing }) => /Backpack|Bag of|Sack/.test(thing.name)))?.thing.id ?? "person";
  const some = ({ thing }) => ({ thing, units: between(1, thing.units) });
  const moving = (move) => ({ foresee: () => buttons.forecast(move), make: () => buttons.makeMove(move) });
  const carrying = (passenger, bearers) => ({
    foresee: () => buttons.forecastCarrying(passenger, bearers),
    make: () => gm.api.carry(passenger, bearers),
  });
  const dragging =
    (spotOn, suits = () => true) =>
    (owner) => {
      const drops = placesOf(owner).filter(suits);
      return pick(drops.flatMap((place) => buttons.dropOn(owner, { owner, place }, { spot: spotOn(owner) }) ?? []));
    };

  return {
    "drag to the ground": dragging(() => "ground"),
    "drag into a container": dragging(containerOf),
    "drag to the person": dragging(() => "person"),
    "take off": dragging(() => "unworn"),
    wear: dragging(() => "worn"),
    "set down what is worn": dragging(
      () => "ground",
      ({ thing }) => thing.equipped,
    ),
    "drag to a friend's ledger"(owner) {
      const [taker, place] = [otherThan(owner), pick(placesOf(owner))];
      return place && buttons.dropOn(taker, { owner, place }, { spot: pick(["person", containerOf(taker)]) });
    },
    "drag from the sidebar"(actor) {
      const item = new gm.Item.implementation(pick([build.armour(), build.item({ name: "Torch", quantity: 6 })]));
      return buttons.dropOn(actor, { item }, { spot: pick(["person", "worn", "ground", containerOf(actor)]) });
    },
    "pick up"(actor) {
      const marked = placesOf(actor).flatMap(({ thing }) => (thing.dropped ? actor.items.get(thing.id) : []));
      const stashed = gm.game.actors.getName("On the ground")?.items.contents ?? [];
      const item = pick([...marked, ...stashed.filter(({ flags }) => flags.burthen?.leftBy === actor.uuid)]);
      return item && moving(() => buttons.pickUpMove(item));
    },
    give(giver) {
      const [taker, place] = [otherThan(giver), pick(placesOf(giver))];
      const portion = place && some(place);
      return portion && moving(() => buttons.giftMove(giver, portion, taker));
    },
    "use one"(actor) {
      const thing = pick(placesOf(actor).filter(({ thing }) => buttons.canUseOne(thing)))?.thing;
      return thing && moving(() => buttons.useOneMove(actor, thing));
    },
    "be carried by a friend"(passenger) {
      const friend = otherThan(passenger);
      const carriesFriend = buttons.ratingOf(passenger).lines.some((line) => line.passenger === friend.uuid);
      return carriesFriend ? null : carrying(passenger, [friend]);
    },
    "be put down": (passenger) => carrying(passenger, []),
    pack: (actor) => moving(() => buttons.packMove(actor)),
    lighten(actor) {
      const plan = buttons.lighten(buttons.ratingOf(actor), pick(["treasure", "gear"]));
      return plan && { ...moving(() => buttons.setDownMove(actor, plan.setDown)), goal: plan.band.tier };
    },
    outrun(actor) {
      const free = { walk: 40, run: 120, unit: "ft" };
      const { shed } = buttons.escapeFrom(between(10, 39), buttons.ratingOf(actor), free, "treasure");
      return moving(() => buttons.setDownMove(actor, shed));
    },
    "share a hoard"() {
      const objects = [{ name: `Statue ${++hoards}`, cn: between(10, 200), worth: 500 }];
      const situation = hoardOn(gm, party, { coins: { gp: between(1, 600) }, objects, strain: chance(0.5) });
      return { foresee: () => buttons.forecastFor(situation), make: () => buttons.applyPlan(situation, stash) };
    },
    settle() {
      const plan = buttons.planSettlement({ stashes: [], fates: {}, worths: {} });
      if (!plan.heirs.some(({ parts }) => parts.length > 0)) return null;
      return { foresee: () => buttons.forecastSettlement(plan), make: () => buttons.settle(plan) };
    },
  };
}

const figuresOf = (actor, { rating, speed }) => ({
  who: actor.name,
  load: rating.load.toFraction(),
  tier: rating.tier,
  speed,
});

function figuresNow({ buttons }, actor) {
  const rating = buttons.ratingOf(actor);
  return figuresOf(actor, { rating, speed: buttons.speedWithPenalties(actor, rating.penalties) });
}

const wordsIn = ({ gm }, selector) =>
  [...gm.document.querySelectorAll(selector)].map(({ textContent }) => textContent.replace(/\s+/g, " ").trim());

/** The system's own rule, in the modes that its model has. */
const systemRulesOf = ({ model, ownScheme }) => [
  ...(ownScheme || model.id === "shadowdark" ? ["gameSystem"] : []),
  ...(model.id === "ose" ? ["gameSystem detailed", "gameSystem itembased"] : []),
];

function settingsFor(table, ruleset, mode) {
  if (ruleset !== "gameSystem") return TWO_TRACKS;
  return mode ? { "ose.encumbranceOption": mode } : table.ownScheme;
}

const ON_NEWEST = TABLES.filter(({ core, model }) => core === Math.max(...model.generations));

describe.each(ON_NEWEST)("$title", (table) => {
  it.each([...RULESETS, ...(table.model.id === "ose" ? ["custom"] : []), ...systemRulesOf(table)])(
    "under %s, whatever is done with random gear turns out as it was forecast",
    async (name) => {
      const luck = createLuck(`${SEED} ${table.title} ${name}`);
      const [ruleset, mode] = name.split(" ");
      const game = await play({ ...table, needsButtons: true }, ruleset, settingsFor(table, ruleset, mode));
      const { gm, build, settled } = game;
      const party = [];
      for (const name of ["Ann", "Bob"]) {
        const given = { name, str: luck.between(6, 15), coins: luck.between(0, 400), items: randomGear(table, luck) };
        party.push(await game.create(build.character(given)));
      }
      if (luck.chance(0.2)) await settled(gm.api.carry(party[1], [party[0]]));

      const stash = await settled(gm.buttons.createStash("Cache"));
      const actions = Object.entries(actionsOf(game, party, stash, luck));
      let done = 0;
      for (const [name, choose] of [...actions, ...actions.map(() => luck.pick(actions))]) {
        const actor = luck.pick(party);
        const action = choose(actor);
        if (!action) continue;
        game.world.writes.clear();
        const after = await action.foresee();
        await settled();
        expect(game.world.writes, `the forecast of "${name}" wrote something`).toEqual([]);
        if (!after) {
          await expect(settled(action.make()), `"${name}" had no forecast`).rejects.toThrow();
          continue;
        }
        const foreseen = party.map((one) => figuresOf(one, after.of(one)));
        await settled(action.make());
        expect({ name, party: party.map((one) => figuresNow(gm, one)) }).toEqual({ name, party: foreseen });
        if (ruleset === "gameSystem" && table.ownScheme)
          expect({ name, walks: party.map(game.speedOf) }).toEqual({
            name,
            walks: foreseen.map(({ speed }) => speed.walk),
          });
        if (action.goal) expect({ name, tier: gm.api.assess(actor).tier }).toEqual({ name, tier: action.goal });
        done++;
      }
      expect(done).toBeGreaterThan(10);
    },
  );
});

describe.each(TABLES)("$title", (table) => {
  describe("gauntlets that give Strength 18", () => {
    async function wearer() {
      const game = await play(table, "onus");
      const load = game.build.item({ name: "Load", cn: 0, flags: { burthen: { burthen: 14 } } });
      const items = [load, gauntletsFor(table), game.build.container({ id: "pack", cn: 0 })];
      const hero = await game.create(game.build.character({ str: 8, items }));
      return { ...game, hero, gauntlets: hero.items.getName("Gauntlets"), tier: () => game.gm.api.assess(hero).tier };
    }

    it("give none while they are set down, and do again when they are picked up", async () => {
      const { gm, settled, gauntlets, tier } = await wearer();
      const worn = tier();
      await settled(gm.api.setDown(gauntlets));
      const down = tier();
      await settled(gm.api.pickUp(gauntlets));
      expect({ worn, down, again: tier() }).toEqual({ worn: "normal", down: "straining", again: "normal" });
    });

    it("give none in a backpack that is set down", async () => {
      const game = await wearer();
      await (await openLedger(game, game.hero)).choose("Gauntlets", "putIn");
      await game.settled(game.gm.api.setDown(game.hero.items.getName("Backpack")));
      expect(game.tier()).toBe("straining");
    });

    it("are left alone by Lighten, which would only make things worse", async () => {
      const game = await wearer();
      await game.settled(game.gauntlets.update({ "flags.burthen.burthen": 6 }));
      const { press } = await openLedger(game, game.hero);
      await press('[data-action="lighten"]');
      expect(wordsIn(game, ".burthen-plan li")).toEqual(["Load"]);
    });

    it("warn in their menu that setting them down would leave the wearer Straining", async () => {
      const game = await wearer();
      const { press } = await openLedger(game, game.hero);
      await press(`.burthen-ledger [data-key="${game.gauntlets.id}"][aria-haspopup]`);
      expect(game.gm.document.querySelector('[data-does="setDown"]').textContent).toContain("Straining");
    });
  });

  it.runIf(table.ownScheme)("promises no speed while the system's own encumbrance is on", async () => {
    const game = await play(table, "bez", table.ownScheme);
    const hero = await game.create(game.build.character({ items: [game.build.item({ cn: 10, quantity: 130 })] }));
    await (await openLedger(game, hero)).press('[data-action="lighten"]');
    const [words] = wordsIn(game, ".burthen-lighten .burthen-body");
    expect(words).toContain("Heavy load");
    expect(words).not.toContain("′");
  });
});

it.runIf(tableOf("fantastic-depths"))(
  "a worn cloak that is held over the backpack counts as it would in there",
  async () => {
    const table = tableOf("fantastic-depths");
    const game = await play(table, "bez");
    const { gm, build, settled } = game;
    const items = [build.container({ id: "pack", cn: 20 }), build.item({ cn: 855 }), cloakFor(table)];
    const hero = await game.create(build.character({ str: 13, items }));
    const [cloak, backpack] = [hero.items.getName("Cloak"), hero.items.getName("Backpack")];
    const ledger = await openLedger(game, hero);
    const dataTransfer = { getData: () => JSON.stringify(cloak.toDragData()), setData() {} };
    const send = (selector, type) =>
      settled(
        gm.document
          .querySelector(selector)
          .dispatchEvent(Object.assign(new gm.Event(type, { bubbles: true }), { dataTransfer })),
      );
    await send(`.burthen-ledger [data-key="${cloak.id}"]`, "dragstart");
    await send(`.burthen-ledger [data-spot="${backpack.id}"]`, "dragenter");
    expect(wordsIn(game, ".burthen-foreseen p")).toEqual(["Tester would be: Heavy load · 890 cn · 60′ (20′)"]);
    await ledger.drop(cloak, backpack.id);
    expect(gm.api.assess(hero)).toMatchObject({ load: 890, tier: "heavy" });
  },
);

it.runIf(tableOf("ose"))(
  "Outrun does not say that nothing would help while the system's own encumbrance is on",
  async () => {
    const table = tableOf("ose");
    const game = await play(table, "bez", table.ownScheme);
    await game.create(game.build.character({ coins: 1000 }));
    const screen = screenOf(Object.assign(game.world, { settle: game.settled }));
    await screen.open();
    await screen.press("Outrun…");
    screen.all("#burthen-outrun-speed")[0].value = "35";
    await screen.send(screen.all("#burthen-outrun")[0], "submit");
    expect(screen.words("#burthen-outrun td.burthen-name")).toContain("own encumbrance sets the speed");
  },
);
