import { describe, expect, it } from "vitest";
import { named, on, playing } from "../harness/party.js";

const goldOf = (world, actors) =>
  actors.flatMap((actor) => world.gm.api.assess(actor).lines).reduce((gold, { load }) => gold + load, 0);

describe("a move that fails", () => {
  it.each([0, 2, 5, 10, 20])(
    "loses and doubles no gold when two GMs share the same purse %i ticks apart",
    async (apart) => {
      const world = await playing("bez", { latency: ({ user }) => (user === "gm2" ? 6 : 2), expectErrors: true });
      const actors = [];
      for (const coins of [1000, 10, 10, 10]) actors.push(await world.character({ coins }));
      const other = await world.connect("gm2");
      await world.quiet();
      const share = (client) => client.api.applyShare(client.api.planShare(actors.map((actor) => on(client, actor))));
      await world.settle(Promise.allSettled([share(world.gm), world.ticks(apart).then(() => share(other))]));
      expect(goldOf(world, actors)).toBe(1030);
    },
  );

  it("leaves the 20 torches that their owner typed while a pick-up was being refused", async () => {
    const world = await playing("bez", { latency: ({ user }) => (user === "gm" ? 4 : 1), expectErrors: true });
    const hero = await world.character({ items: [world.build.item({ name: "Torch", quantity: 5 })] });
    const stack = named(hero, "Torch");
    const flags = { burthen: { dropped: true, splitFrom: stack.id } };
    const [part] = await world.give(hero, world.build.item({ name: "Torch", quantity: 3, flags }));
    const player = await world.connect("player");
    let writes = 0;
    world.refuse(({ user, documentName }) => user === "gm" && documentName === "Item" && writes++ === 0);
    const typed = on(player, stack).update({ "system.quantity.value": 20 });
    await world.settle(Promise.allSettled([world.gm.api.pickUp(part), typed]));
    expect(stack.system.quantity.value).toBe(20);
  });
});
