import { describe, expect, it } from "vitest";
import { createWorld } from "../harness/world.js";
import { BARE_SYSTEM } from "./bare-system.js";

const HOSTILE = "<img src=x onerror=alert(1)>";

describe.each([13, 14])("the stand-in's applications on %i", (core) => {
  async function start() {
    const world = await createWorld({ system: BARE_SYSTEM, core, module: false });
    const slow = { name: "Slow", changes: [{ key: "system.speed", mode: 1, value: "0.5" }] };
    const hero = await world.gm.Actor.create({ name: "Hero", type: "hero", effects: [slow] });
    return { world, hero, ...world.gm.globals, gm: world.gm };
  }

  async function openWindow({ foundry, Handlebars }, template, options) {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    Handlebars.registerPartial("body.hbs", Handlebars.compile(template));
    class Ledger extends HandlebarsApplicationMixin(ApplicationV2) {
      static DEFAULT_OPTIONS = { tag: "form", window: { title: HOSTILE } };
      static PARTS = { body: { template: "body.hbs" } };
    }
    return new Ledger(options).render({ force: true });
  }

  it("runs a window's actions, form and hooks, and keeps the focus", async () => {
    const table = await start();
    const seen = [];
    for (const hook of ["renderLedger", "renderApplicationV2"]) table.Hooks.once(hook, () => seen.push(hook));
    const app = await openWindow(
      table,
      '<div><input type="number" name="a.b" value="2"><button data-action="go">Go</button></div>',
      {
        actions: { go: () => seen.push("go") },
        form: { handler: (_event, _form, { object }) => seen.push(object) },
      },
    );
    app.element.querySelector("[data-action=go]").click();
    app.element.querySelector("input").focus();
    await app.render();
    expect(seen).toEqual(["renderLedger", "renderApplicationV2", "go", { "a.b": 2 }]);
    expect(table.document.activeElement).toBe(app.element.querySelector("input"));
    expect(app.window.title.textContent).toBe(HOSTILE);
  });

  it("is not rendered while it draws again, and gives a right click only to an action that is not declared", async () => {
    const table = await start();
    const seen = [];
    const buttons = '<p><button data-action="go"></button><button data-action="other"></button></p>';
    const app = await openWindow(table, buttons, { actions: { go: () => seen.push("go") } });
    app._onClickAction = (_event, { dataset }) => seen.push(dataset.action);
    app._attachPartListeners = () => seen.push(app.rendered);
    await app.render();
    for (const button of app.element.querySelectorAll("p button")) {
      button.dispatchEvent(new table.PointerEvent("auxclick", { bubbles: true, button: 2 }));
    }
    expect([...seen, app.rendered]).toEqual([false, "other", true]);
  });

  it("drops from a chat message the markup that Foundry does not allow", async () => {
    const { ChatMessage, document, world } = await start();
    await ChatMessage.create({ content: '<p data-a="1"><svg></svg><input name="n" inputmode="numeric"></p>' });
    await world.quiet();
    expect(document.querySelector(".message-content").innerHTML).toBe('<p data-a="1"><input name="n"></p>');
  });

  it.each([
    ["<p></p><p></p>", "single HTML element"],
    ["<p>{{add 1 2}}</p>", "Missing helper"],
    ['<p>{{localize "BURTHEN.Nothing"}}</p>', "no translation"],
  ])("refuses the template %s", async (template, cause) => {
    await expect(openWindow(await start(), template)).rejects.toThrow(cause);
  });

  it("saves a penalised value from a new sheet, and drops it from an old one", async () => {
    const { foundry, hero, world } = await start();
    const field = () => `<input type="number" name="system.speed" value="${hero.system.speed}">`;
    const older = Object.assign(new foundry.appv1.sheets.ActorSheet(hero), { markup: () => `<form>${field()}</form>` });
    older.render(true);
    await world.quiet();
    await older.submit();
    expect(hero._source.system.speed).toBe(30);
    const newer = Object.assign(new foundry.applications.sheets.ActorSheetV2({ document: hero }), { markup: field });
    await (await newer.render(true)).submit();
    await world.quiet();
    expect([hero._source.system.speed, older.form.querySelector("input").value]).toEqual([
      15,
      core === 14 ? "8" : "7.5",
    ]);
  });

  it("answers a dialog with what was typed", async () => {
    const { foundry, document, world } = await start();
    const answer = foundry.applications.api.DialogV2.input({ content: '<input type="number" name="count" value="3">' });
    await world.quiet();
    document.querySelector("dialog [data-action=ok]").click();
    expect(await answer).toEqual({ count: 3 });
  });

  it("makes links of text in chat, and shows a whisper only to its recipients", async () => {
    const { ChatMessage, world } = await start();
    const [player, observer] = [await world.connect("player"), await world.connect("observer")];
    await ChatMessage.create({ content: "<p>&#91;[/r 1d6]] &lt;b&gt;</p>", whisper: [world.userId("player")] });
    await world.quiet();
    expect(player.document.querySelector(".message-content p").innerHTML).toBe(
      '<a class="inline-roll">1d6</a> &lt;b&gt;',
    );
    expect(observer.document.querySelector(".message-content")).toBeNull();
  });

  it("treats a notification as HTML, but for its format values", async () => {
    const { ui, gm } = await start();
    ui.notifications.warn(`A ${HOSTILE}`);
    ui.notifications.warn("A {name}", { format: { name: HOSTILE } });
    expect(gm.notifications.map(({ message }) => message)).toEqual(["A ", `A ${HOSTILE}`]);
  });

  it("toggles a status from the Token HUD, and lists combatants in the tracker", async () => {
    const { Scene, Combat, canvas, document, hero, world } = await start();
    const [token] = (await Scene.create({ name: "Cave", active: true, tokens: [{ name: "Guard", actorId: hero.id }] }))
      .tokens;
    await canvas.tokens.hud.bind(token.object);
    document.querySelector("[data-status-id=prone]").click();
    await Combat.create({ scene: token.parent.id, combatants: [{ tokenId: token.id }] });
    await world.quiet();
    expect([token.actor.statuses.has("prone"), hero.statuses.has("prone")]).toEqual([true, false]);
    expect(document.querySelector("li.combatant .token-name").textContent).toBe("Guard");
  });
});
