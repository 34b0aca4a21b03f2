import { expect, it } from "vitest";
import { play, TABLES } from "../hosts/contract/play.js";

it.each(TABLES)("$title passes Check this world", async (table) => {
  const game = await play(table, "onus");
  await game.character({ items: [game.build.armour()] });
  const rows = await game.settled(game.gm.api.checkWorld());
  expect([rows.length > 0, rows.filter(({ ok }) => !ok)]).toEqual([true, []]);
});
