import { describe, expect, it } from "vitest";
import { play, TABLES } from "../hosts/contract/play.js";

const GOLD = { pp: 10, gp: 1, ep: 0.5, sp: 0.1, cp: 0.01 };

/** Fantastic Depths' books sell these as a whole, and all else by the piece. */
const SOLD_WHOLE = ["Arrows", "Quarrels", "Pellets (lead)", "Dart", "Thieves' Tools"];

/** What an item costs as its compendium lists it, in gold pieces. */
const LISTED_PRICE = {
  ose: ({ system }) => system.cost,
  "fantastic-depths": ({ name, system }) => system.cost * (SOLD_WHOLE.includes(name) ? 1 : system.quantity),
  dnd5e: ({ system: { price, quantity = 1 } }) => price?.value * GOLD[price?.denomination] * quantity,
  shadowdark: ({ system: { cost } }) => cost?.gp + cost?.sp / 10 + cost?.cp / 100,
  basicfantasyrpg({ system }) {
    const [amount, coin] = String(system.price?.value).replace(",", "").split(" ");
    return amount * GOLD[coin];
  },
};

describe.each(TABLES)("$title", (table) => {
  it.runIf(table.packs().gear)("values every item of the system's own compendium at its listed price", async () => {
    const { gm, build } = await play(table, "bez");
    const priced = table.packs().gear.filter((source) => LISTED_PRICE[table.model.id](source) > 0);
    const actor = new gm.Actor.implementation({ ...build.character({}), items: priced });
    const things = new Map(gm.buttons.belongingsOf(actor).things.map((thing) => [thing.id, thing]));
    const wrong = priced.flatMap((source) => {
      const [thing, listed] = [things.get(source._id), LISTED_PRICE[table.model.id](source)];
      const valued = thing?.worth * thing?.units;
      return Math.abs(valued - listed) < 0.001 ? [] : { name: source.name, listed, valued };
    });
    expect(priced.length).toBeGreaterThan(20);
    expect(wrong).toEqual([]);
  });
});
