import { describe, expect, it } from "vitest";
import { playing } from "../harness/party.js";
import { walk } from "../stand-in/applications/ruler.js";

async function arena(ruleset, { grid, fights = true, ...options }, make) {
  const world = await playing(ruleset, options);
  const actor = await make(world);
  const tokens = [{ actorId: actor.id, actorLink: true }];
  const scene = await world.gm.Scene.create({ name: "Arena", active: true, tokens, ...(grid && { grid }) });
  const [token] = scene.tokens;
  const combatants = [{ tokenId: token.id, actorId: actor.id, sceneId: scene.id }];
  if (fights) await world.settle(world.gm.Combat.create({ active: true, combatants }));
  const { ruler } = token.object;
  const drag = (distances, more) =>
    walk(distances)
      .slice(1)
      .map((waypoint) => ({ ...waypoint, ...more }));
  return {
    labels: (distances, more) =>
      drag(distances, more).map((point) => ruler._getWaypointLabelContext(point, {}).cost.units),
    colours: (distances) => drag(distances).map((point) => ruler._getGridHighlightStyle(point, { i: 0, j: 0 }).color),
    widths: (distances) => drag(distances).map((point) => ruler._getSegmentStyle(point).width),
  };
}

const laden = (world) => world.character({ items: [world.stone(401)] });

describe.each([13, 14])("the drag ruler on Foundry %i", (core) => {
  it("at 401 cn in combat, 30′ is within reach and 35′ is not", async () => {
    const { labels, colours, widths } = await arena("bez", { core }, laden);
    expect(labels([30, 35, 90, 95, Infinity])).toEqual([
      "ft · walk",
      "ft · run",
      "ft · run",
      "ft · too far",
      "ft · too far",
    ]);
    expect([colours, widths].map((style) => new Set(style([30, 35, 95])).size)).toEqual([3, 3]);
  });

  it("has no running range for somebody who cannot run", async () => {
    const straining = (world) => world.character({ speed: 30, items: [world.stone(0, 20)] });
    expect((await arena("onus", { core, system: "dnd5e" }, straining)).labels([15, 20])).toEqual([
      "ft · walk",
      "ft · too far",
    ]);
  });

  it("measures a map in metres", async () => {
    const { labels } = await arena("bez", { core, grid: { distance: 1.5, units: "m" } }, laden);
    expect(labels([9, 10.5])).toEqual(["m · walk", "m · run"]);
  });

  it("leaves the game system's ruler to untracked tokens, to flying, and to anybody outside combat", async () => {
    const OSE_RED = 0x990000;
    const monster = await arena("bez", { core }, (world) => world.npc());
    expect([monster.labels([45]), monster.colours([45])]).toEqual([["ft"], [OSE_RED]]);
    expect((await arena("bez", { core }, laden)).labels([45], { action: "fly" })).toEqual(["ft"]);
    expect((await arena("bez", { core, fights: false }, laden)).labels([45])).toEqual(["ft"]);
  });
});
