import { describe, expect, it } from "vitest";
import { playing } from "../harness/party.js";
import { installCalendaria } from "./calendaria.js";

const HOUR = 3600;

/** A sleeper, and a watchman who takes no rest. Both are overloaded, and the party is still Marching. */
async function marching({ first = true, ...calendar }) {
  const install = (client) => installCalendaria(client, calendar);
  const world = await playing("onus", { system: "dnd5e", ...(first && { otherModule: install }) });
  if (!first) install(world.gm);
  const overloaded = (name) => world.character({ name, str: 13, con: 20, items: [world.stone(0, 14)] });
  const [sleeper, watchman] = [await overloaded("Sleeper"), await overloaded("Watchman")];
  const members = [{ actor: sleeper.id }];
  const group = await world.gm.Actor.create({ name: "Party", type: "group", system: { members } });
  await world.settle(world.gm.api.setMarching(true));
  const state = () => ({
    hours: world.gm.game.time.worldTime / HOUR,
    fatigue: [sleeper, watchman].map((actor) => world.gm.api.assess(actor).fatigue),
  });
  return { world, sleeper, group, state };
}

describe("a dnd5e rest whose hours Calendaria adds to the clock", () => {
  it.each([
    ["a long rest", { mode: "automatic" }, "sleeper", "longRest", {}, 8],
    ["a long rest of the calendar's own length", { mode: "fixed", first: false }, "sleeper", "longRest", {}, 6],
    ["a short rest", {}, "sleeper", "shortRest", {}, 1],
    ["a group's rest until morning", { mode: "newDay" }, "group", "longRest", { autoRest: true }, 32],
    ["a group's rest from a macro", {}, "group", "longRest", { dialog: false }, 8],
  ])("%s tires nobody, and the next hour on the road does", async (_name, calendar, who, rest, config, hours) => {
    const game = await marching(calendar);
    await game.world.settle(game[who][rest](config));
    expect(game.state()).toEqual({ hours, fatigue: [0, 0] });
    await game.world.advance(HOUR);
    expect(game.state().fatigue).toEqual([1, 1]);
  });

  it.each([true, false])("tires nobody when the clock moves after a fade (its hooks first: %s)", async (first) => {
    let faded;
    const fade = new Promise((resolve) => {
      faded = resolve;
    });
    const { world, sleeper, state } = await marching({ mode: "newDay", fade, first });
    await world.settle(sleeper.longRest());
    await world.settle(faded());
    expect(state()).toEqual({ hours: 32, fatigue: [0, 0] });
  });

  it("tires nobody when the calendar's running clock ticks during the fade", async () => {
    let faded;
    const fade = new Promise((resolve) => {
      faded = resolve;
    });
    const { world, sleeper, state } = await marching({ fade });
    await world.settle(sleeper.longRest());
    await world.advance(1);
    await world.settle(faded());
    expect(state()).toEqual({ hours: (8 * HOUR + 1) / HOUR, fatigue: [0, 0] });
  });
});
