import { describe, expect, it } from "vitest";
import { play, TABLES } from "../hosts/contract/play.js";
import { flattenObject, getProperty, isEmpty, isPlain, isSame } from "../stand-in/objects.js";

/** Without a model, a type's fields are those of template.json, where an empty object takes any. */
const isIn = (template, [key, ...rest]) =>
  !key || isSame(template, {}) || (isPlain(template) && key in template && isIn(template[key], rest));

describe.each(TABLES)("$title", (table) => {
  it("takes every item of the catalog as it is: no field is refused, unknown or altered", async () => {
    const { gm, world } = await play(table, "onus");
    const { catalog } = table.packs();
    const faults = catalog.flatMap((source) => {
      const { system } = new gm.Item.implementation(source).toObject();
      const template = gm.CONFIG.Item.dataModels[source.type] ? null : gm.game.model.Item[source.type];
      return Object.entries(flattenObject(source.system))
        .filter(([path, value]) => {
          const kept = getProperty(system, path);
          return (
            (template && !isIn(template, path.split("."))) ||
            !(isSame(kept, value) || (isEmpty(value) && isEmpty(kept)))
          );
        })
        .map(([path]) => `${source.name}: ${path}`);
    });
    await world.quiet();
    expect([catalog.length > 0, faults]).toEqual([true, []]);
  });

  it("prepares a character who carries all of them, and rates each", async () => {
    const game = await play(table, "onus");
    const { catalog } = table.packs();
    const actor = await game.character({ items: catalog });
    const rated = new Set(game.gm.api.assess(actor).lines.map(({ itemId }) => actor.items.get(itemId)?.name));
    expect(catalog.map(({ name }) => name).filter((name) => !rated.has(name))).toEqual([]);
  });
});
