import { describe, expect, it } from "vitest";
import { playing } from "../harness/party.js";

/** Opens Configure Settings, and from there one of the module's windows. */
async function openFromSettings(world, key) {
  const { sheet } = world.gm.game.settings;
  await sheet.render(true);
  await click(world, sheet.element.querySelector(`[data-key="burthen.${key}"]`));
}

function send(world, control, type) {
  const event = Object.assign(new world.gm.Event(type, { bubbles: true }), { button: 0 });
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
    await click(world, document.querySelector('[data-action="share"]'));
    const method = Object.assign(document.querySelector('[name="method"]'), { value: "equal" });
    await send(world, method, "input");
    expect(await losingFocus(world, "burthen-share")).toEqual([]);
  });

  it("ask a question with its first field ready for typing", async () => {
    const world = await playing("onus", { core });
    await world.character();
    await openFromSettings(world, "party");
    await click(world, world.gm.document.querySelector('[data-action="fatigue"]'));
    expect(world.gm.document.activeElement.name).toBe("level");
  });

  it("keep what the GM set up when Configure Settings, still open behind them, is saved", async () => {
    const world = await playing("off", { core, quietHost: false });
    await world.character();
    await openFromSettings(world, "firstRun");
    const { document, game } = world.gm;
    await click(world, document.querySelector('[data-action="switchOff"]'));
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
