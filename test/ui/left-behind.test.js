import { describe, expect, it } from "vitest";
import { playing } from "../harness/party.js";
import { carrier, screenOf } from "../harness/road.js";
import { shareHoard } from "../harness/share.js";

async function expedition() {
  const world = await playing("bez");
  const { buttons, game } = world.gm;
  const pack = () => world.build.container({ name: "Backpack", cn: 50 });
  const [ada, bors] = [
    await world.character({ name: "Ada", str: 12, speed: 40, coins: 900, items: [pack()] }),
    await world.character({ name: "Bors", str: 12, speed: 40, coins: 100, items: [pack()] }),
  ];
  const screen = screenOf(world);
  await screen.open();
  const things = (actor) => buttons.belongingsOf(actor).things.filter(({ units }) => units > 0);
  return {
    world,
    ada,
    bors,
    screen,
    things,
    gold: (actor) => things(actor).reduce((all, { kind, units }) => all + (kind === "coin" ? units : 0), 0),
    kill: (actor) => world.settle(actor.toggleStatusEffect("dead", { active: true })),
    stash: () => game.actors.getName("Left behind 1"),
    piles: () => screen.words("[data-pile] > span"),
  };
}

async function withDeadMule() {
  const table = await expedition();
  const { world, kill } = table;
  const food = world.build.item({ name: "Rations", quantity: 7, cn: 10 });
  const mule = await carrier(world, "Mule", { full: 4000, half: 8000 }, 40, [food]);
  await world.settle(world.gm.buttons.setMember(mule, true));
  await world.settle(shareHoard(world.gm, [mule], { coins: { gp: 3600 } }));
  await kill(mule);
  return { ...table, mule };
}

describe("what a flight leaves behind", () => {
  async function fled() {
    const table = await expedition();
    const { world, ada, bors, things } = table;
    for (const [actor, units] of [
      [ada, 300],
      [bors, 50],
    ]) {
      const thing = things(actor).find(({ kind }) => kind === "coin");
      await world.settle(world.gm.buttons.setDownPortions(actor, [{ thing, units }]));
    }
    return table;
  }

  it("becomes one stash at a press, in which each thing keeps its owner", async () => {
    const { ada, bors, screen, things, gold, stash, piles } = await fled();
    expect(piles()).toBe("Set down by Ada and Bors · 350 gp");
    await screen.press("Leave as a stash");
    expect([gold(ada), gold(bors), piles()]).toEqual([600, 50, ""]);
    expect(Object.fromEntries(things(stash()).map(({ owner, units }) => [owner, units]))).toEqual({
      [`character:${ada.uuid}`]: 300,
      [`character:${bors.uuid}`]: 50,
    });
  });

  it("is named before the party travels on without it", async () => {
    const { screen } = await fled();
    await screen.press("Travel");
    await screen.press("Travel…");
    expect(await screen.type({ amount: "3" })).toMatch(/in 3 days.* \| Set down by Ada and Bors · 350 gp$/);
  });

  it("is lost for good at a press, which only the GM is offered", async () => {
    const { world, ada, screen, gold, stash } = await fled();
    const player = screenOf(world, await world.settle(world.connect("player")));
    await player.open();
    expect(player.all("[data-pile]")).toEqual([]);
    await screen.press("Lose for good");
    expect([gold(ada), gold(stash()), stash().getFlag("burthen", "stash").lost]).toEqual([600, 350, true]);
  });
});

describe("what lies on the dead", () => {
  it("is not carried, eaten or settled, and the GM is told", async () => {
    const { world, ada, mule, screen, things, gold, piles } = await withDeadMule();
    const { api, buttons } = world.gm;
    expect(piles()).toMatch(/^Lying with Mule, who is dead · 3,6/);
    screen.notices();
    await world.settle(api.march(1));
    expect(screen.notices()).toEqual([expect.stringMatching(/^Mule is dead and nobody carries the body.*3,600/)]);
    await world.settle(buttons.makeCamp());
    expect(things(mule).find(({ name }) => name === "Rations").units).toBe(7);
    await screen.press("Treasure");
    expect(screen.words("#burthen-party")).not.toContain("3,600");
    await world.settle(shareHoard(world.gm, [ada], { coins: { gp: 10 } }));
    await world.settle(buttons.settle(buttons.planSettlement({ party: "party", stashes: [], fates: {}, worths: {} })));
    expect([gold(mule), gold(ada)]).toEqual([3600, 905]);
  });

  it("stays the party's haul in a stash", async () => {
    const { mule, screen, things, stash } = await withDeadMule();
    await screen.press("Leave as a stash");
    expect(things(mule)).toEqual([]);
    expect(things(stash()).find(({ kind }) => kind === "coin")).toMatchObject({ units: 3600, owner: "haul:party" });
  });

  it("goes to Share the load if nobody has room for all of it", async () => {
    const { mule, screen } = await withDeadMule();
    await screen.press("Pick up…");
    expect(screen.words("dialog.burthen option[selected]")).toBe("Everybody, with Share the load");
    await screen.answer({ uuid: "everybody" }, "Pick it up");
    expect(screen.words('#burthen-share [name="holder"] [selected]')).toBe(mule.name);
  });

  it("is not heaped on somebody who is overloaded already", async () => {
    const { world, bors, screen, kill } = await expedition();
    await world.character({ name: "Aaron", str: 12, speed: 40, coins: 5000 });
    await world.character({ name: "Cade", str: 12, speed: 40 });
    await kill(bors);
    await screen.press("Pick up…");
    expect(screen.words("dialog.burthen option[selected]")).toMatch(/^Cade/);
  });

  it("comes along once somebody carries the body", async () => {
    const { world, ada, bors, kill, piles } = await expedition();
    await kill(bors);
    expect(piles()).toContain("Lying with Bors");
    await world.settle(world.gm.api.carry(bors, [ada]));
    expect(piles()).toBe("");
  });

  it("is offered to the living by Recover all", async () => {
    const { ada, bors, screen, things, gold, kill } = await expedition();
    await screen.press("Set down all packs");
    await kill(bors);
    await screen.press("Recover all");
    await screen.answer({ uuid: ada.uuid }, "Pick it up");
    const packs = things(ada).filter(({ name, dropped }) => name === "Backpack" && !dropped);
    expect([packs.length, gold(ada), things(bors)]).toEqual([2, 1000, []]);
  });
});

it("haul that is shared out in a player's tab has its finders too", async () => {
  const { world, ada, bors, things } = await expedition();
  const player = await world.settle(world.connect("player"));
  const { id, name, units } = things(ada).find(({ kind }) => kind === "coin");
  const from = { actor: ada.uuid, id, name, units, had: units };
  const transfers = [{ from, to: { actor: bors.uuid, owner: "haul:party" } }];
  await world.settle(
    player.buttons.makeMove(() => ({ transfers, receipt: { kind: "share", heading: "", lines: [] } })),
  );
  expect(world.gm.game.settings.get("burthen", "party").parties[0].finders).toEqual([ada.uuid, bors.uuid]);
});
