// Simple Calendar's API, after Fireblight-Studios/foundryvtt-simple-calendar@f49ec69.
import { expect, it } from "vitest";
import { playing } from "../harness/party.js";

it.each([
  ["self", 1],
  ["none", 1],
  ["mixed", 0],
  ["third-party", 0],
])("after two camps with Simple Calendar in its %s mode, the GM has had %i warning", async (mode, count) => {
  const getCurrentCalendar = () => ({ general: { gameWorldTimeIntegration: mode } });
  const otherModule = (globals) => Object.assign(globals, { SimpleCalendar: { api: { getCurrentCalendar } } });
  const world = await playing("onus", { otherModule });
  await world.character();
  const player = await world.connect("player");
  const warnings = ({ notifications }) => notifications.filter(({ message }) => /Simple Calendar/.test(message)).length;
  await world.advance(60);
  const unasked = warnings(world.gm);
  await world.settle(world.gm.buttons.makeCamp());
  await world.settle(world.gm.buttons.makeCamp());
  expect({ unasked, gm: warnings(world.gm), player: warnings(player) }).toEqual({ unasked: 0, gm: count, player: 0 });
});
