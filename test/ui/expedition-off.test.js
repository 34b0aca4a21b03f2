import { describe, expect, it } from "vitest";
import { named, playing } from "../harness/party.js";
import { carrier, screenOf } from "../harness/road.js";
import { openLedger } from "../hosts/contract/ledger.js";

const EXPEDITION = /travel|treasure|haul|stash|share|settle|camp|mile|outrun|rides…|carried by…|\bbody/i;

async function table(ruleset, make = () => []) {
  const world = await playing(ruleset);
  const ada = await world.character({ name: "Ada", items: make(world) });
  const screen = screenOf(world);
  return { world, ada, screen, untick: () => world.set("expedition", false) };
}

const haul = ({ build }) => [build.item({ name: "Idol", cn: 100, flags: { burthen: { haul: true } } })];

describe("with Travel and treasure unticked", () => {
  it.each(["gm", "player"])("the party window that the %s has open loses both, and gets them back", async (user) => {
    const { world, untick } = await table("bez");
    const screen = screenOf(world, user === "gm" ? world.gm : await world.settle(world.connect(user)));
    await screen.open();
    await screen.press("Actions for Ada");
    await screen.press("Treasure");
    await untick();
    expect(screen.words("#burthen-party")).toContain("0 of 1,200 cn");
    expect(screen.words("#burthen-party")).not.toMatch(EXPEDITION);
    expect(screen.words("#burthen-party")).not.toMatch(/Marching|rest/);
    await world.set("expedition", true);
    expect(screen.words("[role=tab]")).toBe("Members | Travel | Treasure");
  });

  it.each([
    ["Treasure", "Share the load"],
    ["Treasure", "Settle up"],
    ["Members", "Outrun…"],
  ])("the window of %s: %s closes", async (tab, button) => {
    const { screen, untick } = await table("bez", haul);
    await screen.open(tab);
    await screen.press(button);
    expect(screen.all("form.burthen")).toHaveLength(2);
    await untick();
    expect(screen.all("form.burthen").map(({ id }) => id)).toEqual(["burthen-party"]);
  });

  it("Onus keeps Marching, Halted and the rests", async () => {
    const { world, ada, screen, untick } = await table("onus", ({ stone }) => [stone(10, 12)]);
    await untick();
    await screen.open();
    const fatigueAfter = async (...labels) => {
      for (const label of labels) await screen.press(label);
      return world.gm.api.assess(ada).fatigue;
    };
    expect(await fatigueAfter("Halted", "Let an hour pass")).toBe(0);
    expect(await fatigueAfter("Marching", "Let an hour pass")).toBeGreaterThan(0);
    expect(await fatigueAfter("Long Rest")).toBe(0);
    expect(screen.words(".burthen")).not.toMatch(EXPEDITION);
  });

  it("the ledger, Give to… and the actor's options offer neither, and the haul is still haul", async () => {
    const { world, ada, screen, untick } = await table("bez", haul);
    await world.settle(world.gm.buttons.createStash("The old stash"));
    const ledger = await openLedger({ gm: world.gm, settled: world.settle }, ada);
    await untick();
    expect(screen.all("[data-key]")[0].getAttribute("aria-label")).toBe("Idol · 100 cn");
    await ledger.press("[data-key]");
    await screen.press("Give to…");
    await ledger.press("[data-action=more]");
    expect(screen.words("[role=menuitem]")).toBe("Tracking and carrier…");
    await screen.press("Tracking and carrier…");
    expect(screen.words(".burthen")).not.toMatch(EXPEDITION);
    expect(named(ada, "Idol").flags.burthen.haul).toBe(true);
  });

  it("the API still seats a rider and marches, and the rider can be put down", async () => {
    const { world, ada, screen, untick } = await table("bez");
    const mule = await carrier(world, "Mule", { full: 3000, half: 6000 });
    await untick();
    await world.settle(world.gm.api.carry(ada, [mule]));
    expect(await world.settle(world.gm.api.march(8))).toEqual({ hours: 8, miles: 24 });
    await screen.open();
    await screen.press("Actions for Ada");
    await screen.press("Put down");
    expect(world.gm.api.assess(mule).load).toBe(0);
  });

  it("a stash is listed until it has been emptied", async () => {
    const { world, ada, screen, untick } = await table("bez");
    const stash = await world.settle(world.gm.buttons.createStash("The bank"));
    await world.give(stash, ...haul(world));
    await untick();
    await screen.open();
    await screen.send(screen.all("[data-action=openStash]")[0], "click");
    expect(screen.words(".burthen-stash")).not.toMatch(/haul/i);
    await screen.press("Fetch Idol");
    await screen.press("Give to Ada");
    expect(world.gm.api.assess(ada).load).toBe(100);
    expect(screen.words("#burthen-party")).not.toContain("The bank");
  });
});
