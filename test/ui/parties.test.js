import { describe, expect, it } from "vitest";
import { OWNER, playing } from "../harness/party.js";
import { screenOf } from "../harness/road.js";

async function openTable() {
  const world = await playing("bez");
  const owned = (name, user) =>
    world.settle(
      world.gm.Actor.create({ ...world.build.character({ name }), ownership: { [world.userId(user)]: OWNER } }),
    );
  const [ada, bors, cade] = [
    await owned("Ada", "player"),
    await owned("Bors", "player2"),
    await owned("Cade", "player2"),
  ];
  const screen = screenOf(world);
  await screen.open();
  return { world, screen, ada, bors, cade };
}

const listed = (screen) => screen.words("#burthen-party .burthen-member :is([data-action=ledger], .burthen-name)");

const change = (screen, selector, state) => screen.send(Object.assign(screen.all(selector)[0], state), "change");

describe("the party window", () => {
  it("has no list of parties until there is a second, made from the selected tokens", async () => {
    const { world, screen, bors, cade } = await openTable();
    expect(screen.all("[data-change=chooseParty], [data-action=deleteParty]")).toEqual([]);
    world.gm.canvas.tokens.controlled.push({ actor: bors }, { actor: cade }, { actor: cade });
    await screen.press("New party…");
    await screen.answer({ name: " " }, "Make the party");
    expect(screen.words("dialog.burthen")).toMatch(/Give the party a name.*Selected tokens \(2\)/);
    await screen.answer({ name: "<b>Tuesday</b>" }, "Make the party");
    expect(screen.words("[data-change=chooseParty] option")).toBe("The party | <b>Tuesday</b>");
    expect(listed(screen)).toBe("Bors | Cade");
    expect(screen.words("#burthen-party-outsider")).toContain("Ada (in The party)");
    await change(screen, "[data-change=chooseParty]", { value: "party" });
    expect(listed(screen)).toBe("Ada");
  });

  it("marks a member away with one tick, and offers those who are away as a new party", async () => {
    const { screen } = await openTable();
    await change(screen, '[aria-label="Bors is away"]', { checked: true });
    expect(screen.words(".burthen-member")).toMatch(/Bors Away/);
    await screen.press("New party…");
    await screen.answer({ name: "Tuesday" }, "Make the party");
    expect([listed(screen), screen.words(".burthen-member").includes("Away")]).toEqual(["Bors", false]);
  });

  it("takes neither a selected monster nor the whole of the game system's party unless the GM picks them", async () => {
    const { world, screen, ada, bors, cade } = await openTable();
    for (const actor of [ada, bors, cade]) await world.settle(actor.setFlag("ose", "party", true));
    world.gm.canvas.tokens.controlled.push({ actor: await world.settle(world.gm.Actor.create(world.build.npc({}))) });
    await screen.press("New party…");
    expect(screen.words("dialog.burthen option")).toBe(
      "Selected tokens (1) | The game system’s party (3) | Nobody yet",
    );
    expect(screen.words("dialog.burthen option[selected]")).toBe("Nobody yet");
  });

  it("renames and deletes a party", async () => {
    const { world, screen, bors } = await openTable();
    await world.settle(world.gm.api.formParty("Tuesday", [bors]));
    await screen.press("Rename…");
    await screen.answer({ name: "Monday" }, "Save");
    await screen.press("Delete…");
    expect(screen.words("dialog.burthen")).toContain("Delete “Monday”?");
    await screen.press("Delete");
    expect([listed(screen), screen.all("[data-change=chooseParty]")]).toEqual(["Bors", []]);
  });

  it("refuses to delete a party that has haul", async () => {
    const { world, screen, ada, bors } = await openTable();
    await world.settle(world.gm.api.formParty("Tuesday", [bors]));
    await world.give(ada, world.build.item({ name: "Ruby", flags: { burthen: { haul: true } } }));
    await screen.press("Delete…");
    expect(screen.notices()).toEqual([expect.stringContaining("still has haul, held by Ada")]);
    expect([screen.all("dialog.burthen"), world.gm.api.parties().length]).toEqual([[], 2]);
  });

  it("shows a player their own party and its stashes, whichever is active", async () => {
    const { world, bors, cade } = await openTable();
    const tuesday = await world.settle(world.gm.api.formParty("Tuesday", [bors, cade]));
    await world.settle(world.gm.buttons.createStash("Monday's cave"));
    await world.settle(world.gm.buttons.createStash("Tuesday's inn", null, tuesday));
    const player = await world.settle(world.connect("player2"));
    const screen = screenOf(world, player);
    await screen.open();
    expect([listed(screen), player.api.parties().map(({ name }) => name)]).toEqual(["Bors | Cade", ["Tuesday"]]);
    expect(screen.all("[data-change=away], [data-change=chooseParty], [data-action=newParty]")).toEqual([]);
    await screen.press("Treasure");
    expect(screen.words("#burthen-party").match(/\w+'s (cave|inn)/g)).toEqual(["Tuesday's inn"]);
  });

  it("lets a player with characters in two parties look at either, and changes nothing for the GM", async () => {
    const { world, screen, cade } = await openTable();
    const tuesday = await world.settle(world.gm.api.formParty("Tuesday", [cade]));
    const theirs = screenOf(world, await world.settle(world.connect("player2")));
    await theirs.open();
    await change(theirs, "[data-change=chooseParty]", { value: tuesday });
    expect([listed(theirs), listed(screen)]).toEqual(["Cade", "Ada | Bors"]);
  });
});
