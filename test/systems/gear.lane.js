import { describe, expect, it } from "vitest";
import { openLedger } from "../hosts/contract/ledger.js";
import { play, TABLES } from "../hosts/contract/play.js";
import { opened, rootOf } from "../stand-in/systems/forms.js";

describe.each(TABLES)("$title", (table) => {
  const { drop, remove, contents } = table.real;

  /** A character with a backpack (2 Burthen), and a rope (1) that was dragged onto their sheet. */
  async function withRope() {
    const game = await play(table, "onus");
    const { gm, settled } = game;
    const fromCatalog = (entry) => table.packs().catalog.find(({ flags }) => flags.burthen.entry === entry);
    const actor = await game.character({ items: [fromCatalog("backpack")] });
    const ledger = await openLedger(game, actor);
    const dragged = await settled(gm.Item.implementation.create(fromCatalog("rope")));
    await settled(drop(gm, actor, dragged));
    const [pack, rope] = [fromCatalog("backpack"), dragged].map(({ name }) => actor.items.getName(name));
    return {
      ...game,
      actor,
      pack,
      rope,
      ledger,
      fromCatalog,
      press: (does) => ledger.choose(rope.id, does),
      /** The load, what the module warns of, and what the system takes to be in the backpack. */
      state() {
        const { load, warnings } = gm.api.assess(actor);
        const inside = contents && actor.items.has(pack.id) ? contents(pack) : undefined;
        return { load, warnings, inside };
      },
    };
  }
  const holding = (load, ...items) => ({ load, warnings: [], inside: contents && items.map(({ id }) => id) });

  it("counts what is dragged onto the sheet, and sees it packed and unpacked from the ledger", async () => {
    const { rope, press, state } = await withRope();
    expect(state()).toEqual(holding(3));
    await press("putIn");
    expect(state()).toEqual(holding(2, rope));
    await press("takeOut");
    expect(state()).toEqual(holding(3));
  });

  it("puts a new item that is dropped on the ledger into the backpack", async () => {
    const { gm, actor, pack, ledger, fromCatalog, state, settled } = await withRope();
    const lantern = await settled(gm.Item.implementation.create(fromCatalog("lantern")));
    await ledger.drop(lantern, pack.id);
    expect(state()).toEqual(holding(3, actor.items.getName(lantern.name)));
  });

  if (table.model.id === "dnd5e") {
    it("brings a container's contents when it is dropped on the ledger", async () => {
      const { gm, actor, ledger, fromCatalog, settled } = await withRope();
      const create = (source) => settled(gm.Item.implementation.create(source));
      const sack = await create({ ...fromCatalog("backpack"), name: "Explorer's Pack" });
      const lantern = await create(fromCatalog("lantern"));
      await settled(lantern.update({ "system.container": sack.id }));
      await ledger.drop(sack, "person");
      expect(contents(actor.items.getName(sack.name))).toEqual([actor.items.getName(lantern.name).id]);
    });
  }

  it("leaves the rope loose and on the sheet when its backpack is deleted there", async () => {
    const { gm, actor, pack, rope, press, state, settled } = await withRope();
    await press("putIn");
    await settled(remove(gm, actor, pack));
    expect(state()).toEqual({ load: 1, warnings: [] });
    const sheet = await settled(opened(actor.sheet));
    expect(rootOf(sheet).querySelector(`[data-item-id="${rope.id}"]`)).not.toBeNull();
  });

  it("leaves an empty backpack when the packed rope is deleted on the sheet", async () => {
    const { gm, actor, rope, press, state, settled } = await withRope();
    await press("putIn");
    await settled(remove(gm, actor, rope));
    expect([state(), actor.items.has(rope.id)]).toEqual([holding(2), false]);
  });

  it("brings the rope back with the backpack that was set down", async () => {
    const { gm, pack, rope, press, state, settled } = await withRope();
    await press("putIn");
    await settled(gm.api.setDown(pack));
    expect([state().load, table.real.isSetDown?.(rope) ?? true]).toEqual([0, true]);
    await settled(gm.api.pickUp(pack));
    expect(state()).toEqual(holding(2, rope));
  });

  if (contents) {
    it("takes as packed what is dragged into the backpack, and unpacks it from the ledger", async () => {
      const { gm, actor, pack, rope, press, state, settled } = await withRope();
      await settled(drop(gm, actor, rope, pack));
      expect(state()).toEqual(holding(2, rope));
      await press("takeOut");
      expect(state()).toEqual(holding(3));
    });
  }
});
