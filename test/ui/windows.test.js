import { describe, expect, it } from "vitest";
import { named, playing } from "../harness/party.js";

/** Opens Configure Settings, and from there one of the module's windows. */
async function openFromSettings(world, key) {
  const { sheet } = world.gm.game.settings;
  await sheet.render(true);
  await click(world, sheet.element.querySelector(`[data-key="burthen.${key}"]`));
}

function send(world, control, type, detail = 1) {
  const event = Object.assign(new world.gm.Event(type, { bubbles: true }), { button: 0, detail });
  return world.settle(control.dispatchEvent(event));
}

const click = (world, control) => send(world, control, "click");

/** Puts the focus on each control in a window's rows in turn and redraws it. Gives those that it did not return to. */
async function losingFocus(world, id) {
  const { document, foundry } = world.gm;
  const controls = () => [...document.querySelectorAll(`#${id} tbody button, #${id} tbody input`)];
  expect(controls().length).toBeGreaterThan(0);
  const lost = [];
  for (const index of controls().keys()) {
    controls()[index].focus();
    await foundry.applications.instances.get(id).render();
    if (document.activeElement !== controls()[index]) lost.push(controls()[index].outerHTML);
  }
  return lost;
}

describe.each([13, 14])("the windows on Foundry %i", (core) => {
  it("keep the keyboard's place in a member's row when the party changes", async () => {
    const world = await playing("onus", { core });
    await world.character({ items: [world.stone(10)] });
    await openFromSettings(world, "party");
    expect(await losingFocus(world, "burthen-party")).toEqual([]);

    const { document } = world.gm;
    await click(world, document.querySelector("#burthen-party-treasure"));
    await click(world, document.querySelector('[data-action="share"]'));
    const method = Object.assign(document.querySelector('[name="method"]'), { value: "equal" });
    await send(world, method, "input");
    expect(await losingFocus(world, "burthen-share")).toEqual([]);
  });

  it("ask a question with its first field ready for typing", async () => {
    const world = await playing("onus", { core });
    await world.character();
    await openFromSettings(world, "party");
    await click(world, world.gm.document.querySelector('[data-action="expand"]'));
    await click(world, world.gm.document.querySelector('[data-action="fatigue"]'));
    expect(world.gm.document.activeElement.name).toBe("level");
  });

  it("keep what the GM set up when Configure Settings, still open behind them, is saved", async () => {
    const world = await playing("off", { core, quietHost: false });
    await world.character();
    await openFromSettings(world, "firstRun");
    const { document, game } = world.gm;
    await send(world, document.querySelector('[name="ruleset"][value="onus"]'), "change");
    await send(world, document.querySelector("#burthen-first-run"), "submit");
    await send(world, game.settings.sheet.element, "submit");
    expect(game.settings.sheet.rendered).toBe(false);
    expect([game.settings.get("burthen", "ruleset"), game.settings.get("ose", "encumbranceOption")]).toEqual([
      "onus",
      "disabled",
    ]);
  });

  it("take the bar off an unlinked token's open sheet when the ruleset is switched off", async () => {
    const world = await playing("bez", { core });
    const [token] = await world.place(await world.character());
    await world.settle(token.actor.sheet.render(true));
    const bars = () => world.gm.document.querySelectorAll(".burthen-sheet-bar").length;
    expect(bars()).toBe(1);
    await world.set("ruleset", "off");
    expect(bars()).toBe(0);
  });
});

/** A character in the party window, with their ledger open too. `make` is given the system's builders. */
async function atTheTable(ruleset, make, options) {
  const world = await playing(ruleset, options);
  const hero = await world.character(make(world.build));
  const find = (selector) => world.gm.document.querySelector(selector);
  await openFromSettings(world, "party");
  await click(world, find('[data-action="ledger"]'));
  return { world, hero, find };
}

describe("a double click", () => {
  async function clickTwice({ world, find }, selector) {
    for (const detail of [1, 2]) await send(world, find(selector), "click", detail);
  }

  it("on Lighten lightens by one tier", async () => {
    const table = await atTheTable("bez", () => ({ coins: 900 }));
    await clickTwice(table, '[data-action="lighten"]');
    await click(table.world, table.find("[data-plan]"));
    expect(table.world.gm.api.assess(table.hero).load).toBe(800);
  });

  it("on the Token HUD leaves the backpack down", async () => {
    const table = await atTheTable("onus", ({ container }) => ({ items: [container()] }));
    const [token] = await table.world.place(table.hero, 1, { active: true });
    await table.world.settle(table.world.gm.canvas.tokens.hud.bind(token.object));
    await clickTwice(table, '.burthen-control[aria-label$="Backpack"]');
    expect(table.world.gm.api.assess(token.actor).load).toBe(0);
  });

  it("on Explore a turn explores two", async () => {
    const table = await atTheTable("onus", () => ({}));
    await click(table.world, table.find("#burthen-party-travel"));
    await clickTwice(table, '[data-action="explore"]');
    expect(table.world.gm.game.time.worldTime).toBe(1200);
  });
});

describe("the ledger", () => {
  it("takes off armour that is put in the backpack", async () => {
    const { world, hero, find } = await atTheTable("onus", ({ container, armour }) => ({
      items: [container(), armour({ name: "Jerkin" })],
    }));
    await click(world, find('[aria-label^="Jerkin"]'));
    await click(world, find('[data-does="putIn"]'));
    expect([world.gm.api.assess(hero).load, named(hero, "Jerkin").system.equipped]).toEqual([2, false]);
  });

  it("warns in one sentence of everything whose container is missing", async () => {
    const { find } = await atTheTable("bez", ({ item }) => ({
      items: [..."ABCDEFG"].map((name) => item({ name, containerId: "gone" })),
    }));
    expect(find(".burthen-warnings").textContent.trim()).toBe(
      "A, B, C, D, and 3 more are in containers that are missing, so they are carried loose.",
    );
  });

  it("keeps the keyboard when the button that was pressed is gone", async () => {
    const { world, find } = await atTheTable("bez", () => ({ coins: 500 }));
    find('[data-action="lighten"]').focus();
    await click(world, find('[data-action="lighten"]'));
    await click(world, find("[data-plan]"));
    expect(find('[data-action="lighten"]')).toBeNull();
    expect(find(".burthen-ledger").contains(world.gm.document.activeElement)).toBe(true);
  });

  it("gives the keyboard back to the button that asked a question", async () => {
    const { world, find } = await atTheTable("onus", () => ({}));
    find('[data-action="addBurden"]').focus();
    await click(world, find('[data-action="addBurden"]'));
    await click(world, find('dialog [data-action="ok"]'));
    expect(world.gm.document.activeElement.dataset.action).toBe("addBurden");
  });

  it("does not say that coins from a purse were set by hand", async () => {
    const { world, find } = await atTheTable("bez", () => ({ coins: 500 }), { system: "dnd5e" });
    await click(world, find('[data-action="lighten"]'));
    await click(world, find("[data-plan]"));
    await click(world, find('.burthen-ledger [data-show="list"]'));
    expect(find(".burthen-ledger .away").textContent).not.toContain("set by hand");
  });

  it("follows a change of name", async () => {
    const { world, hero, find } = await atTheTable("bez", () => ({}));
    await world.settle(hero.update({ name: "Hob" }));
    expect(find(".burthen-ledger .window-title").textContent).toBe("Ledger: Hob");
  });
});

describe("the party window", () => {
  it("forgets the actor that was chosen from its list once they have joined", async () => {
    const { world, find } = await atTheTable("bez", () => ({}));
    const { uuid } = await world.npc();
    await send(world, Object.assign(find("#burthen-party-outsider"), { value: uuid }), "change");
    await click(world, find("#burthen-party-add"));
    await click(world, find("#burthen-party-add"));
    expect(world.gm.notifications.at(-1).message).toBe("Choose an actor from the list first.");
  });

  it("leaves out a character whose exemption was saved as text", async () => {
    const { world, hero, find } = await atTheTable("bez", () => ({}));
    await world.settle(hero.setFlag("burthen", "tracked", "false"));
    expect(find("#burthen-party tbody").textContent).toContain("Nobody is in the party");
  });
});
