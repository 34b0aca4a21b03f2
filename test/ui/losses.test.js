import { describe, expect, it } from "vitest";
import { named, playing } from "../harness/party.js";
import { screenOf } from "../harness/road.js";

const CARRIER = { burthen: { carrier: { full: 4000, half: 8000 } } };

/** An unlinked mule with 3,000 gp of haul, beside one with none. */
async function table() {
  const world = await playing("bez", { settings: { "burthen.tierCards": "off", "burthen.firstRun": { done: true } } });
  const ann = await world.character({ name: "Ann", coins: 500 });
  const folder = await world.settle(world.gm.Folder.create({ name: "Beasts", type: "Actor" }));
  const base = await world.npc({ name: "Mule", flags: CARRIER });
  await world.settle(base.update({ folder: folder.id }));
  const [laden, idle] = await world.place(base, 2);
  const flags = { burthen: { owner: "haul:party" } };
  await world.give(laden.actor, world.build.item({ name: "Gold pieces", cn: 1, quantity: 3000, flags }));
  const hasHaul = () => Boolean(world.gm.fromUuidSync(laden.uuid)?.actor?.items.size);
  return { world, ann, folder, base, laden, idle, hasHaul, screen: screenOf(world) };
}

describe("a mule's haul", () => {
  it.each([
    ["its scene is deleted", ({ laden }) => laden.parent.delete()],
    ["its token is deleted", ({ laden }) => laden.delete()],
    ["its token is linked", ({ laden }) => laden.update({ actorLink: true })],
    ["its actor is deleted", ({ base }) => base.delete()],
  ])("is lost when %s, but only after a yes", async (_what, act) => {
    const found = await table();
    const { world, screen, hasHaul } = found;
    await world.settle(act(found));
    expect(screen.words("dialog")).toMatch(/Mule \(1\) has .* 3,000 gp/);
    await screen.press("Cancel");
    expect(hasHaul()).toBe(true);
    await world.settle(act(found));
    await screen.press("Lose it");
    expect(hasHaul()).toBe(false);
  });

  it("is asked about before its folder is deleted with all that is in it", async () => {
    const { world, folder, screen } = await table();
    await world.settle(folder.delete({ deleteContents: true, deleteSubfolders: true }));
    expect(screen.words("dialog")).toContain("3,000 gp");
    expect(world.gm.game.folders.has(folder.id)).toBe(true);
  });

  it("is no reason to ask about the other mule", async () => {
    const { world, idle, screen } = await table();
    await world.settle(idle.delete());
    expect({ tokens: idle.parent.tokens.size, dialogs: screen.all("dialog").length }).toEqual({
      tokens: 1,
      dialogs: 0,
    });
  });

  it("is asked about before Burthen is switched off", async () => {
    const { world, screen } = await table();
    const ruleset = () => world.gm.game.settings.get("burthen", "ruleset");
    await world.set("ruleset", "off");
    expect(screen.words("dialog")).toContain("3,000 gp of haul");
    await screen.press("Cancel");
    expect(ruleset()).toBe("bez");
    await world.set("ruleset", "off");
    await screen.press("Switch off");
    expect(ruleset()).toBe("off");
  });
});

it("a stash that holds Ann's deposit is asked about before it is deleted", async () => {
  const { world, ann, screen } = await table();
  const bank = await world.settle(world.gm.buttons.createStash("Bank"));
  await world.settle(world.gm.api.give(named(ann, "GP"), bank));
  await world.settle(bank.delete());
  expect(screen.words("dialog")).toMatch(/Bank has .* 500 gp/);
});

it("Take from offers a goblin's token, and not the sidebar's Goblin, which would disarm them all", async () => {
  const { world, screen } = await table();
  const goblin = await world.npc({ name: "Goblin", items: [world.build.item({ name: "Sword" })] });
  await world.npc({ name: "Chest" });
  await world.place(goblin, 6);
  await screen.open("Treasure");
  await screen.press("Share the load");
  const offered = screen.all("#burthen-share [name=holder] option").map(({ textContent }) => textContent.trim());
  expect(offered).toContain("Chest");
  expect(offered).not.toContain("Goblin");
});
