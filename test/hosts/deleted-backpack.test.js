import { expect, it } from "vitest";
import { named, playing } from "../harness/party.js";

it.each(["dnd5e", "fantastic-depths"])("on %s, what was in a deleted backpack is simply loose", async (system) => {
  const world = await playing("bez", { system });
  const items = [world.build.container({ id: "pack" }), world.build.item({ cn: 70, containerId: "pack" })];
  const actor = await world.character({ items });
  await world.settle(named(actor, "Backpack").delete());
  expect(world.gm.api.assess(actor)).toMatchObject({ load: 70, warnings: [] });
});
