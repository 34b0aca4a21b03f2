import { describe, expect, it } from "vitest";
import { itemSlots } from "../harness/own-ruleset.js";
import { named, playing } from "../harness/party.js";
import { carrier, screenOf } from "../harness/road.js";

const MULE = { full: 3000, half: 6000 };

/** What the sheet's bar, the party window and the newest card say of the only member. */
async function readingsOf(world, actor) {
  const screen = screenOf(world);
  await world.settle(actor.sheet.render(true));
  await screen.open();
  return {
    bar: screen.words(".burthen-sheet-bar"),
    party: screen.words(".burthen-members tbody"),
    card: screen.words(".burthen-card").split(" | ").at(-1),
  };
}

const everywhere = (text) => {
  const said = expect.stringContaining(text);
  return { bar: said, party: said, card: said };
};

describe("how full a load is", () => {
  it.each([
    ["onus", {}, [10, 14], "14 of 13 Burthen"],
    ["onus", { rounding: "down" }, [10, 14], "14 of 13 Burthen"],
    ["bez", {}, [900], "900 of 1,320 cn"],
    ["bez-six", {}, [900], "900 of 2,640 cn"],
    ["stone", {}, [1400], "10 of 13 stones"],
  ])(
    "at STR 13 under %s with %j is said on the bar, the card and the party window",
    async (ruleset, rules, stone, text) => {
      const world = await playing(ruleset, { settings: { "burthen.houseRules": rules } });
      const hero = await world.character({ str: 13 });
      await world.give(hero, world.stone(...stone));
      expect(await readingsOf(world, hero)).toEqual(everywhere(text));
    },
  );

  it("is 10¼ of 13 under Onus, and 13 has its label between 12 and 14", async () => {
    const world = await playing("onus");
    const hero = await world.character({ str: 13, con: 13, items: [world.stone(10, 10.25)] });
    const { bar, party } = await readingsOf(world, hero);
    expect(bar).toMatch(/^Unburdened · 10¼ of 13 Burthen .* 12 13 14$/);
    expect(party).toContain("10¼ of 13 Burthen");
  });

  it("goes by Strength in a GM's own slots, though a character can carry twice that", async () => {
    const world = await playing("custom", {
      settings: { "burthen.customRuleset": { format: 1, ruleset: itemSlots().ruleset } },
    });
    const { bar } = await readingsOf(world, await world.character({ str: 13 }));
    expect(bar).toContain("0 of 13 slots");
  });

  it("is said of a mule too, with what it costs", async () => {
    const world = await playing("onus");
    const mule = await carrier(world, "Mule", MULE);
    await world.settle(world.gm.buttons.setMember(mule, true));
    await world.give(mule, world.stone(3500));
    const { party, card } = await readingsOf(world, mule);
    for (const words of [party, card]) expect(words).toMatch(/35 of 60 Burthen.*Moves at 50%.*Runs 60′ in a round/);
  });
});

it("the bar, the card and the party window give every penalty, and the run as a distance", async () => {
  const world = await playing("onus");
  const hero = await world.character({ str: 13, con: 13 });
  await world.give(hero, world.stone(10, 14));
  const readings = await readingsOf(world, hero);
  for (const cost of ["Moves 10′ less", "Runs 40′ in a round", "No DEX bonus", "AC are 1 worse", "Saves and checks"]) {
    expect(readings).toEqual(everywhere(cost));
  }
});

describe("weights under a ruleset of slots", () => {
  async function muleOptions(ruleset, limits) {
    const world = await playing(ruleset);
    const mule = await carrier(world, "Mule", limits);
    await world.settle(world.gm.buttons.setMember(mule, true));
    const screen = screenOf(world);
    await screen.open();
    await screen.press("Actions for Mule");
    await screen.press("Tracking and carrier…");
    return { world, screen, limits: () => mule.flags.burthen.carrier };
  }

  it.each([
    ["onus", "Mule (30 / 60 Burthen)", { full: 2500, half: 5000 }],
    ["stone", "Mule (21 / 42 stones)", { full: 3500, half: 7000 }],
  ])("under %s, a mule's limits are shown and typed in its unit", async (ruleset, listed, stored) => {
    const { screen, limits } = await muleOptions(ruleset, MULE);
    expect(screen.words("dialog [value=mule]")).toBe(listed);
    expect(screen.words("dialog")).not.toMatch(/\bcn\b/);
    await screen.answer({ carrier: "own", full: "25", half: ruleset === "onus" ? " 50 burthen" : "50 Stone" }, "Save");
    expect(limits()).toMatchObject(stored);
  });

  it("limits that are no whole number of stones are saved again unchanged", async () => {
    const { world, screen } = await muleOptions("stone", { full: 2500, half: 5001 });
    world.takeWrites();
    await screen.answer({ carrier: "own" }, "Save");
    expect({ open: screen.all("dialog").length, writes: world.takeWrites() }).toEqual({ open: 0, writes: [] });
  });

  it("a limit that is typed with “cn” is in cn", async () => {
    const { screen, limits } = await muleOptions("onus", MULE);
    await screen.answer({ carrier: "own", full: "2,500 cn" }, "Save");
    expect(limits()).toMatchObject({ full: 2500, half: 2500 });
  });

  it("a hoard's object of 3 Burthen costs its bearer 3", async () => {
    const world = await playing("onus");
    await world.character({ name: "Ada" });
    const screen = screenOf(world);
    await screen.open("Treasure");
    await screen.press("Share the load");
    await screen.send(screen.all("[data-action=addObject]")[0], "click");
    expect(screen.words(".burthen-object")).toContain("Weight each, Burthen");
    for (const [part, value] of Object.entries({ name: "Idol", load: "3", worth: "500" })) {
      await screen.send(Object.assign(screen.all(`[name=object-1-${part}]`)[0], { value }), "input");
    }
    expect(screen.words("#burthen-share")).toContain("3 Burthen");
    expect(screen.words("#burthen-share")).not.toMatch(/\bcn\b/);
  });

  it("what a sack holds is shown and typed in Burthen, and stored in cn", async () => {
    const world = await playing("onus");
    const sack = named(await world.character({ items: [world.build.container({ name: "Large sack" })] }), "Large sack");
    await world.settle(sack.sheet.render(true));
    const screen = screenOf(world);
    const [field] = screen.all("[data-override=capacity]");
    expect([field.parentElement.textContent.trim(), field.placeholder]).toEqual(["Holds, in Burthen", "6"]);
    await screen.send(Object.assign(field, { value: "7½" }), "change");
    expect({ stored: sack.flags.burthen.capacity, shown: field.value }).toEqual({ stored: 750, shown: "7½" });
  });
});
