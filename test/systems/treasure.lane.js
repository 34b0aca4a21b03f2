import { describe, expect, it } from "vitest";
import { play, TABLES } from "../hosts/contract/play.js";
import { openTreasure } from "./treasure-tab.js";

describe.each(TABLES)("$title", (table) => {
  it("keeps a typed hoard and the system's own armour in a stash, and settles the hoard", async () => {
    const played = await play(table, "bez");
    const { gm, settled, character } = played;
    const { api, document, game } = gm;
    const hero = await character({ coins: 10 });
    const { press, enter } = await openTreasure(played);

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
    const bank = game.actors.find((actor) => actor.items.getName("Idol"));
    expect({
      owner: bank.items.getName("Idol").flags.burthen.owner,
      carriesIdol: Boolean(hero.items.getName("Idol")),
    }).toEqual({
      owner: `character:${hero.uuid}`,
      carriesIdol: false,
    });
  });

  /** Types a hoard, and shares it out. */
  async function withHoard(typed, kind) {
    const played = await play(table, "bez");
    const hero = await played.character();
    const { press, enter } = await openTreasure(played);
    await press("share");
    await press("addObject");
    if (kind) await enter('[name="object-1-kind"]', { value: kind }, "input");
    for (const [name, value] of Object.entries(typed)) await enter(`[name="${name}"]`, { value }, "input");
    await press("apply");
    return { ...played, hero, press };
  }

  it.runIf(table.model.id === "shadowdark")("makes ten typed rubies that the system sells for 1,000 gp", async () => {
    const typed = { "object-1-name": "Ruby", "object-1-count": "10", "object-1-worth": "100" };
    const { hero, settled } = await withHoard(typed, "gem");
    for (const { id } of hero.items.filter(({ name }) => name === "Ruby")) await settled(hero.system.sellItemById(id));
    expect(hero.system.coins.gp).toBe(1000);
  });

  const awards = ["ose", "dnd5e", "fantastic-depths"].includes(table.model.id);
  it.runIf(awards)("awards the experience in the system's own way, once", async () => {
    const { gm, hero, press, settled } = await withHoard({ "coins-gp": "300" });
    await press("settleUp");
    await press("settle");
    const receipt = gm.game.messages.find(({ flags }) => flags.burthen?.experience);
    function buttonOnReceipt() {
      const card = Object.assign(gm.document.createElement("li"), { innerHTML: receipt.content });
      gm.Hooks.callAll("renderChatMessageHTML", receipt, card);
      return card.querySelector(".burthen-row button");
    }
    const button = buttonOnReceipt();
    await settled([button.click(), button.click()]);
    expect(Number(hero.system.details.xp.value)).toBe(300);
    expect(buttonOnReceipt().textContent).toBe("Experience awarded");
  });
});
