import { describe, expect, it } from "vitest";
import { on, playing } from "../harness/party.js";
import { carrier, screenOf } from "../harness/road.js";

const TURN = 600;
const WATER = { settings: { "burthen.houseRules": { campWater: true } } };

async function supplied(options, ruleset = "bez") {
  const world = await playing(ruleset, options);
  const { buttons } = world.gm;
  const item = (name, quantity = 1, more = {}) => world.build.item({ name, quantity, cn: 10, ...more });
  const member = (name, ...items) => world.character({ name, str: 12, items });
  /** Each stack's pieces or days, by name. A waterskin gives its days of water. */
  const stock = (actor) =>
    Object.fromEntries(
      buttons
        .belongingsOf(actor)
        .things.map(({ name, kind, count, size, usage }) => [
          name,
          count * size - ((kind === "water" && usage?.used) || 0),
        ]),
    );
  const screen = screenOf(world);
  await screen.open("Travel");
  async function explore(turns = 1) {
    for (let turn = 0; turn < turns; turn++) await screen.press("Explore a turn");
  }
  /** Makes a choice in a thing's menu in the ledger. */
  async function choose(actor, name, does, client = world.gm) {
    const { all, send } = screenOf(world, client);
    await world.settle(client.buttons.openLedger(on(client, actor)));
    await send(all(`.burthen-ledger [data-key="${actor.items.getName(name).id}"][aria-haspopup]`)[0], "click");
    await send(all(`[data-does="${does}"]`)[0], "click");
  }
  const camp = () => world.settle(buttons.makeCamp());
  return { world, item, member, stock, screen, explore, choose, camp, tab: () => screen.words("#burthen-party") };
}

describe("meals", () => {
  it("of five who have their own rations come from their own", async () => {
    const { world, item, member, stock, camp } = await supplied();
    const party = [];
    for (let load = 0; load < 5; load++)
      party.push(await member(`M${load}`, item("Rations", 7), world.stone(load * 100)));
    await camp();
    expect(party.map((actor) => stock(actor).Rations)).toEqual([6, 6, 6, 6, 6]);
  });

  it("come from the mule, then one's own, then whoever has most, and cost nobody their last ration", async () => {
    const { world, item, member, stock, camp } = await supplied();
    const party = [await member("Ada"), await member("Bors"), await member("Cade", item("Rations", 1))];
    party.push(await member("Dunn", item("Rations", 3)), await member("Edda", item("Rations", 6)));
    const mule = await carrier(world, "Mule", { full: 3000, half: 6000 }, 40, [item("Rations", 1)]);
    await world.settle(world.gm.buttons.setMember(mule, true));
    await camp();
    expect([mule, ...party].map((actor) => stock(actor).Rations ?? 0)).toEqual([0, 0, 0, 0, 2, 4]);
  });

  it("are not eaten by a golem, once the GM has said so", async () => {
    const { world, item, member, stock, screen, camp } = await supplied();
    const [ada, golem] = [await member("Ada", item("Rations", 4)), await member("Golem")];
    await world.settle(world.gm.buttons.openLedger(golem));
    await screen.send(screen.all(".burthen-ledger [data-action=more]")[0], "click");
    await screen.send(screen.all("[data-does=options]")[0], "click");
    await screen.answer({ eats: false }, "Save");
    await camp();
    expect(stock(ada)).toEqual({ Rations: 3 });
  });

  it.each([
    ["en", "Rations", "Everlasting rations", "Rations +1", "Poisoned rations", "Rations (spoiled)", "Mouldy rations"],
    ["de", "Rationen", "Vergiftete Rationen", "Verdorbene Rationen", "Magische Rationen"],
    ["es", "Raciones", "Raciones envenenadas", "Raciones podridas", "Raciones mágicas"],
    ["fr", "Rations", "Rations empoisonnées", "Rations avariées", "Rations magiques"],
    ["it", "Razioni", "Razioni avvelenate", "Razioni marce", "Razioni magiche"],
    ["pl", "Racje", "Zatrute racje", "Zepsute racje", "Magiczne racje"],
    ["pt", "Rações", "Rações envenenadas", "Rações estragadas", "Rações mágicas"],
  ])("in %s leave what is magical, poisoned or spoiled", async (language, plain, ...others) => {
    const { item, member, stock, camp } = await supplied({ settings: { "burthen.gearLanguage": language } });
    const food = (name) => item(name, 1, { flags: { burthen: { kind: "food" } } });
    const ada = await member("Ada", ...others.map(food), food(plain));
    await member("Bors");
    await camp();
    expect(Object.keys(stock(ada))).toEqual(others);
  });

  it("leave food that is marked Keep, or unidentified", async () => {
    const { world, item, member, stock, camp, tab } = await supplied({ system: "dnd5e" });
    const ada = await member("Ada", item("Rations", 1, { flags: { burthen: { keep: true } } }), item("Iron rations"));
    await world.settle(ada.items.getName("Iron rations").update({ "system.identified": false }));
    await camp();
    expect(Object.values(stock(ada))).toEqual([1, 1]);
    expect(tab()).toContain("There is no food.");
  });
});

describe("water", () => {
  it("is not mentioned while the rule is off", async () => {
    const { item, member, tab } = await supplied();
    await member("Ada", item("Waterskin"));
    expect(tab()).not.toMatch(/water/i);
  });

  it("leaves empty skins, which cost as much and are no water until they are refilled", async () => {
    const { world, item, member, stock, screen, camp, tab } = await supplied(WATER, "onus");
    const ada = await member("Ada", item("Waterskin", 2));
    const { load } = world.gm.api.assess(ada);
    await world.settle(world.gm.api.travel({ days: 3 }));
    expect({ stock: stock(ada), load: world.gm.api.assess(ada).load }).toEqual({ stock: { Waterskin: 0 }, load });
    expect(tab()).toContain("There is no water.");
    await screen.press("Refill the waterskins");
    expect(tab()).toContain("Water for 2 days");
    await camp();
    expect(stock(ada)).toEqual({ Waterskin: 1 });
    await screen.press("Undo the camp");
    expect(stock(ada)).toEqual({ Waterskin: 2 });
  });

  it("is not in a skin that is called empty, until that is refilled", async () => {
    const { item, member, stock, choose } = await supplied(WATER);
    const ada = await member("Ada", item("Waterskin (empty)"));
    expect(Object.values(stock(ada))).toEqual([0]);
    await choose(ada, "Waterskin (empty)", "refill");
    expect(Object.values(stock(ada))).toEqual([1]);
  });

  it("follows a skin's uses on dnd5e", async () => {
    const { world, item, member, screen, camp, choose } = await supplied({ system: "dnd5e", ...WATER });
    const ada = await member("Ada", item("Waterskin", 1, { type: "consumable" }));
    const skin = ada.items.getName("Waterskin");
    await world.settle(skin.update({ "system.uses": { max: "4", spent: 4 } }));
    await camp();
    expect(screen.lastCard()).toContain("Ada went short of water.");
    await choose(ada, "Waterskin", "refill");
    expect(skin.system.uses.spent).toBe(0);
    await camp();
    expect({ spent: skin.system.uses.spent, isKept: ada.items.has(skin.id) }).toEqual({ spent: 4, isKept: true });
  });

  it("is neither made nor lost when one of three skins is given away", async () => {
    const { world, item, member, stock, choose } = await supplied();
    const [ada, bors] = [await member("Ada", item("Waterskin", 3)), await member("Bors")];
    await choose(ada, "Waterskin", "use");
    const { buttons } = world.gm;
    await world.settle(buttons.givePortion(ada, { thing: buttons.belongingsOf(ada).things[0], units: 1 }, bors));
    expect([stock(ada), stock(bors)]).toEqual([{ Waterskin: 1 }, { Waterskin: 1 }]);
  });
});

describe("Use one, by a player,", () => {
  it.each([
    ["Torch", 3, { Torch: 2 }],
    ["Torch", 1, {}],
    ["Torches (6)", 1, { "Torches (6)": 5 }],
    ["Iron rations (7 days)", 1, { "Rations, opened": 6 }],
    ["Waterskin", 1, { Waterskin: 0 }],
  ])("takes one from %s × %i", async (name, quantity, left) => {
    const { world, item, member, stock, choose } = await supplied();
    const ada = await member("Ada", item(name, quantity));
    await choose(ada, name, "use", await world.settle(world.connect("player")));
    expect(stock(ada)).toEqual(left);
  });

  it("asks before it takes the only crowbar", async () => {
    const { item, member, stock, screen, choose } = await supplied();
    const ada = await member("Ada", item("Crowbar"));
    await choose(ada, "Crowbar", "use");
    expect(stock(ada)).toEqual({ Crowbar: 1 });
    await screen.press("Use one");
    expect(stock(ada)).toEqual({});
  });
});

describe("exploring", () => {
  it("counts turns in feet on one card, as marching, until the next camp", async () => {
    const { world, member, screen, explore, camp, tab } = await supplied();
    await member("Ada", world.stone(900));
    await explore(3);
    expect(screen.cards().map((card) => card.querySelector("p").textContent)).toEqual([
      "Turn 3: 60′ · The party has no light.",
    ]);
    expect(world.gm.game.time.worldTime).toBe(3 * TURN);
    expect(tab()).toContain("Turn 3 · 30 min marched today");
    await camp();
    await explore();
    expect(screen.lastCard()).toContain("Turn 1: 60′");
  });

  it.each([
    ["Torch", 2],
    ["Torches (2)", 1],
    ["Candle", 2],
  ])("burns %s × %i for 12 turns, and warns a turn before the last goes out", async (name, quantity) => {
    const { item, member, stock, screen, explore, tab } = await supplied();
    const ada = await member("Ada", item(name, quantity));
    expect(tab()).toContain("Light for 2 h.");
    await explore(6);
    expect(stock(ada)).toEqual({ [name]: 1 });
    await explore();
    expect(stock(ada)).toEqual({});
    await screen.press("Undo the turn");
    expect([stock(ada), tab()]).toEqual([{ [name]: 1 }, expect.stringContaining("Light for 1 h.")]);
    await explore(4);
    expect(screen.words(".burthen-card")).not.toContain("last light");
    await explore();
    expect(screen.lastCard()).toContain("Turn 11: 120′ · The last light goes out after the next turn.");
    await explore();
    expect(screen.lastCard()).toContain("The last light has gone out.");
  });

  it("burns oil only in a lantern, and never holy water or a magic torch", async () => {
    const { world, item, member, stock, explore, tab } = await supplied();
    const ada = await member("Ada", item("Oil flask", 2), item("Holy water"), item("Everburning torch"));
    expect(tab()).toContain("There is no light source.");
    await world.give(ada, item("Lantern"));
    expect(tab()).toContain("Light for 8 h.");
    await explore();
    expect(stock(ada)).toEqual({ "Oil flask": 1, "Holy water": 1, "Everburning torch": 1, Lantern: 1 });
  });

  it.each([
    [0, 5],
    [2, 3],
  ])("with %i lights leaves %i of five torches", async (lights, left) => {
    const { item, member, stock, screen, explore } = await supplied();
    const ada = await member("Ada", item("Torch", 5));
    await screen.send(Object.assign(screen.all("[name=lights]")[0], { value: String(lights) }), "change");
    await explore();
    expect(stock(ada)).toEqual({ Torch: left });
  });

  it.each([
    ["shadowdark", null],
    ["fantastic-depths", null],
    ["dolmenwood", null],
    ["ose", { id: "osr-helper", title: "OSR Helper" }],
    ["ose", { id: "torch", title: "Torch" }],
  ])("on %s beside %o burns nothing, and says who does", async (system, module) => {
    const { world, item, member, stock, explore, tab } = await supplied({ system });
    const { game } = world.gm;
    if (module) game.modules.set(module.id, { ...module, active: true });
    const ada = await member("Ada", item("Torch", 2));
    await explore();
    expect(stock(ada).Torch).toBe(2);
    expect(tab()).toContain(`${(module ?? game.system).title} keeps track of light`);
  });

  it("is refused with the name of whoever cannot move", async () => {
    const { world, member, screen, explore } = await supplied();
    await member("Ada", world.stone(5000));
    await explore();
    expect([screen.notices(), world.gm.game.time.worldTime]).toEqual([[expect.stringContaining("Ada")], 0]);
  });
});
