import { describe, expect, it } from "vitest";
import { playing } from "../harness/party.js";
import { carrier, screenOf } from "../harness/road.js";

const MULE = { full: 3000, half: 6000 };

async function atTheWindow(people) {
  const world = await playing("bez");
  const made = await people(world);
  const screen = screenOf(world);
  await screen.open();
  async function act(name, action) {
    if (!screen.all(`[aria-label="Actions for ${name}"][aria-expanded=true]`)[0])
      await screen.press(`Actions for ${name}`);
    await screen.press(action);
  }
  return { world, screen, act, made };
}

describe("the party window", () => {
  it("gives a player the true pace, and no name of somebody whom they may not observe", async () => {
    const world = await playing("bez");
    await world.character({ name: "Ada", speed: 20 });
    const spy = await world.character({ name: "Spy", items: [world.stone(1300)] });
    await world.settle(spy.update({ [`ownership.${world.userId("player")}`]: 0 }));
    const screen = screenOf(world, await world.settle(world.connect("player")));
    for (const tab of ["Members", "Travel"]) {
      await screen.open(tab);
      expect(screen.words("#burthen-party")).toContain("The party cannot move.");
      expect(screen.words("#burthen-party")).not.toContain("Spy");
    }
  });

  it("tells two tokens of one mule apart, in its list and in its rows", async () => {
    const { screen } = await atTheWindow(async (world) => {
      const [first] = await world.place(await carrier(world, "Mule", MULE), 3, { active: true });
      await world.settle(world.gm.buttons.setMember(first.actor, true));
      await world.settle(world.gm.buttons.setMember(first.parent.tokens.contents[2].actor, true));
    });
    expect(screen.words("[data-action=ledger]")).toBe("Mule (1) | Mule (3)");
    expect(screen.words("#burthen-party-outsider option")).toContain("Mule (2) (token)");
  });

  it("shows the way to the mapping on a system that has none yet", async () => {
    const world = await playing("bez", { system: "worldbuilding" });
    const screen = screenOf(world);
    await screen.open();
    await screen.press("Map this system…");
    expect(screen.all("#burthen-mapping")).toHaveLength(1);
  });

  it("shows what is stored when a change to riding or to the terrain is refused", async () => {
    const { world, screen, act } = await atTheWindow((world) => world.character({ name: "Ada" }));
    world.gm.console.warn = () => {};
    world.refuse(({ documentName }) => documentName === "Setting");
    await act("Ada", "Rides…");
    await screen.answer({ mount: "unnamed" }, "Save");
    expect(screen.words(".burthen-tag")).toBe("Sets the pace");
    await screen.press("Travel");
    const list = Object.assign(screen.all("[name=terrain]")[0], { value: "hard" });
    await screen.send(list, "change");
    expect([list.isConnected, screen.words("[name=terrain] option[selected]")]).toEqual([false, "Clear ground"]);
  });

  it("keeps somebody whom 1.0.0 marked as riding so, until a mount is named", async () => {
    const { world, screen, act, made } = await atTheWindow(async (world) => {
      const ada = await world.character({ name: "Ada" });
      await world.set("party", { riding: [ada.uuid] });
      return carrier(world, "Mule", MULE);
    });
    expect(screen.words(".burthen-tag")).toBe("Riding");
    await act("Ada", "Rides…");
    await screen.answer({ mount: made.uuid }, "Save");
    expect(screen.words(".burthen-tag")).toBe("Rides Mule | Carrier | Sets the pace");
    await act("Ada", "Put down");
    expect([screen.words(".burthen-tag"), world.gm.api.assess(made).load]).toEqual(["Sets the pace", 0]);
  });
});

describe("Tracking and carrier", () => {
  async function choosing() {
    const { screen, act, made } = await atTheWindow((world) => world.character({ name: "Ada" }));
    const open = () => act("Ada", "Tracking and carrier…");
    async function save(fields) {
      await open();
      await screen.answer(fields, "Save");
      return made.flags.burthen?.carrier?.full;
    }
    return { screen, open, save, made };
  }

  it("goes by what was chosen from the list, whatever was typed before", async () => {
    const { save } = await choosing();
    expect(await save({ full: "777", carrier: "pony" })).toBe(2000);
    expect(await save({ full: "777" })).toBe(777);
    expect(await save({ carrier: "warHorse" })).toBe(4000);
    expect(await save({ full: "777", carrier: "none" })).toBeUndefined();
  });

  it("sets what a body weighs, and stores nothing for the usual weight", async () => {
    const { save, made } = await choosing();
    await save({ carrier: "none", body: "600 cn" });
    expect(made.flags.burthen.bodyCn).toBe(600);
    await save({ carrier: "none", body: "1,500" });
    expect(made.flags.burthen).toEqual({});
  });

  it("reopens a camel as a camel, and gives a cart one figure", async () => {
    const { screen, open, save } = await choosing();
    await save({ carrier: "mule" });
    await save({ carrier: "camel" });
    await open();
    expect(screen.all("dialog option[selected]")[0].value).toBe("camel");
    expect(screen.words("dialog [value=cartOne]")).toBe("Cart, one horse (4,000 cn)");
  });
});
