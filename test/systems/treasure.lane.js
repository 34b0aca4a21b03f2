import { describe, expect, it } from "vitest";
import { play, TABLES } from "../hosts/contract/play.js";

describe.each(TABLES)("$title", (table) => {
  it("keeps a typed hoard and the system's own armour in a stash, and settles the hoard", async () => {
    const { gm, settled, character } = await play(table, "bez");
    const { api, document, game } = gm;
    const press = (action) => settled(document.querySelector(`.burthen [data-action="${action}"]`).click());
    function enter(selector, state, event) {
      const field = Object.assign(document.querySelector(`.burthen ${selector}`), state);
      return settled(field.dispatchEvent(new gm.Event(event, { bubbles: true })));
    }
    const hero = await character({ coins: 10 });
    const controls = { tokens: { tools: {} } };
    gm.Hooks.callAll("getSceneControlButtons", controls);
    await settled(controls.tokens.tools.burthenParty.onChange());
    await settled(document.querySelector('[data-show="treasure"]').click());

    // The idol is too heavy for anybody, so it goes into a new stash.
    await press("share");
    await press("addObject");
    const typed = { "coins-gp": "300", "object-1-name": "Idol", "object-1-cn": "9000", "object-1-worth": "250.5" };
    for (const [name, value] of Object.entries(typed)) await enter(`[name="${name}"]`, { value }, "input");
    await press("apply");
    const stash = game.actors.getName("Cache 1");
    expect([stash.items.map(({ name }) => name), api.assess(stash), api.assess(hero).load]).toEqual([
      ["Idol"],
      null,
      310,
    ]);
    expect(document.querySelector("[data-stash]").textContent).toMatch(/9,000 cn\s+250\.5 gp/);

    const armour = table.packs().gear?.find(({ name }) => name === table.real.kit.names[0]);
    for (const worn of await settled(hero.createEmbeddedDocuments("Item", armour ? [armour] : []))) {
      const { load } = api.assess(hero);
      await settled(api.give(worn, stash));
      expect(api.assess(hero).load).toBe(310);
      await settled(api.give(stash.items.getName(armour.name), hero));
      expect(api.assess(hero).load).toBe(load);
    }

    await press("settleUp");
    await enter('[data-change="include"]', { checked: true }, "change");
    await press("settle");
    expect(game.messages.map(({ content }) => content.replace(/<[^>]*>/g, "")).join()).toContain(
      "experience: 550.5 gp",
    );
    expect([stash.items.size, api.assess(hero).lines.map(({ load }) => load)]).toEqual([
      0,
      expect.arrayContaining([310, 9000]),
    ]);
  });
});
