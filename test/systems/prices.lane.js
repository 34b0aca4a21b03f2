import { describe, expect, it } from "vitest";
import { play, TABLES } from "../hosts/contract/play.js";
import { openTreasure } from "./treasure-tab.js";

const GOLD = { pp: 10, gp: 1, ep: 0.5, sp: 0.1, cp: 0.01 };

/** Fantastic Depths' books sell these as a whole, and all else by the piece. */
const SOLD_WHOLE = ["Arrows", "Quarrels", "Pellets (lead)", "Dart", "Thieves' Tools"];

/** What an item costs as its compendium lists it, in gold pieces. */
const LISTED_PRICE = {
  ose: ({ system }) => system.cost,
  "fantastic-depths": ({ name, system }) => system.cost * (SOLD_WHOLE.includes(name) ? 1 : system.quantity),
  // Magic items are left out: with them all, the window is too slow to draw here.
  dnd5e: ({ system: { price, quantity = 1, rarity } }) =>
    rarity ? 0 : price?.value * GOLD[price?.denomination] * quantity,
  // The price is that of a slotful, and one listing of arrows has only five.
  shadowdark: ({ name, system: { cost, quantity } }) =>
    (cost?.gp + cost?.sp / 10 + cost?.cp / 100) * (name === "Arrows" ? quantity / 20 : 1),
  basicfantasyrpg({ system }) {
    const [amount, coin] = String(system.price?.value).replace(",", "").split(" ");
    return amount * GOLD[coin];
  },
};

/** An unidentified item's price is a secret. */
const identified = (source) =>
  source.system.isIdentified === false ? { ...source, system: { ...source.system, isIdentified: true } } : source;

describe.each(TABLES.filter(({ model }) => model.id in LISTED_PRICE))("$title", (table) => {
  it.runIf(table.packs().gear)("values every item of the system's own compendium at its listed price", async () => {
    const game = await play(table, "bez");
    const { gm, build, settled, character } = game;
    const listed = LISTED_PRICE[table.model.id];
    const priced = table
      .packs()
      .gear.filter((source) => listed(source) > 0)
      .map(identified);
    await character();
    const chest = await settled(gm.Actor.create({ ...build.character({}), name: "Chest", items: priced }));
    const { press, enter } = await openTreasure(game);
    await press("share");
    await enter('[name="holder"]', { value: chest.uuid }, "input");
    await press("togglePins");

    const wrong = priced.flatMap((source) => {
      const { id } = chest.items.get(source._id) ?? chest.items.getName(source.name);
      const shown = gm.document.querySelector(`[name="pin-${id}"]`)?.closest("tr").children[2].textContent;
      const valued = Number.parseFloat(shown?.replaceAll(",", ""));
      return Math.abs(valued - listed(source)) <= 0.005 ? [] : `${source.name}: ${valued} for ${listed(source)}`;
    });
    expect(priced.length).toBeGreaterThan(20);
    expect(wrong).toEqual([]);
  });
});
