import { describe, expect, it } from "vitest";
import { openMenu } from "../harness/menus.js";
import { named, playing } from "../harness/party.js";
import { openLedger } from "../hosts/contract/ledger.js";

const textOf = (element) => element?.textContent.replace(/\s+/g, " ").trim();

const click = (world, element) =>
  world.settle(element.dispatchEvent(new world.gm.MouseEvent("click", { bubbles: true, cancelable: true })));

const buttonIn = (within, label) => [...within.querySelectorAll("button")].find((one) => textOf(one) === label);

/** A party of Ada and Bran, who carry the same things. */
async function party(ruleset, gear, options) {
  const world = await playing(ruleset, options);
  const items = () => gear.map((given) => world.build[given.as ?? "item"]({ ...given, as: undefined }));
  for (const name of ["Ada", "Bran"]) await world.character({ name, items: items() });
  const actors = () => world.gm.game.actors.contents;
  return { world, actors, loads: () => actors().map((actor) => world.gm.api.assess(actor).load) };
}

async function review(world) {
  const { element } = await openMenu(world, "review");
  const rows = () => [...element.querySelectorAll("tbody tr")];
  return {
    element,
    names: () => rows().map((row) => textOf(row.querySelector("strong"))),
    says: () => rows().map((row) => textOf(row.querySelector("td"))),
    press: (label) => click(world, buttonIn(element, label)),
  };
}

describe("Review gear", () => {
  it("lists coins at 0 once for two purses, and one click frees them and no other coins", async () => {
    const gear = [
      { name: "GP (bank)", cn: 0, quantity: 2000 },
      { name: "GP", cn: 1, quantity: 30 },
    ];
    const { world, loads } = await party("bez", gear);
    const { names, says, press } = await review(world);
    expect([loads(), names()]).toEqual([[2030, 2030], ["GP (bank)"]]);
    expect(says()[0]).toMatch(/Counts 4,000 cn now.*Ada goes to Unburdened and Bran goes to Unburdened/);
    await press("They weigh nothing");
    expect([loads(), names()]).toEqual([[30, 30], []]);
  });

  it.each(["ose", "fantastic-depths", "basicfantasyrpg", "dnd5e"])(
    "mends a bundle's weight on each spike on %s, and it stays right as they are used",
    async (system) => {
      const { world, loads, actors } = await party("bez", [{ name: "Iron spikes (12)", cn: 60, quantity: 12 }], {
        system,
      });
      const { names, press } = await review(world);
      expect([loads(), names()]).toEqual([[720, 720], ["Iron spikes (12)"]]);
      await press("5 cn each");
      const [spikes] = actors()[0].items.filter(({ name }) => name.startsWith("Iron"));
      await world.settle(
        spikes.update({ [spikes.system.quantity.value ? "system.quantity.value" : "system.quantity"]: 11 }),
      );
      expect([loads(), names()]).toEqual([[55, 60], []]);
    },
  );

  it("gives a weight to what has none, and to the next thing of that name", async () => {
    const { world, loads, actors } = await party("bez", [{ name: "Gizmo", cn: 0, quantity: 2 }]);
    const { says, press } = await review(world);
    expect(says()[0]).toContain("It has no weight");
    await press("100 cn each");
    await world.give(actors()[0], world.build.item({ name: "GIZMOS", cn: 0 }));
    expect(loads()).toEqual([300, 200]);
  });

  it("doubts a guess by weight only where the ruleset goes by kind", async () => {
    const { world, loads } = await party("bez", [{ name: "Sword hanger", cn: 50 }]);
    const { names, press } = await review(world);
    expect(names()).toEqual([]);
    await world.set("ruleset", "onus");
    expect([names(), loads()]).toEqual([["Sword hanger"], [0.5, 0.5]]);
    await press("2 Burthen each");
    expect([names(), loads()]).toEqual([[], [2, 2]]);
  });

  it("does not doubt ordinary gear, arrows at 0, or a zero that is meant", async () => {
    const gear = [
      { name: "Torches (6)", cn: 20, quantity: 6 },
      { name: "Arrows", cn: 0, quantity: 20 },
      { name: "Tent", cn: 0 },
      { name: "Gizmo", cn: 0, flags: { burthen: { cn: 0 } } },
    ];
    const { world } = await party("bez", gear);
    expect(textOf((await review(world)).element)).toContain("Nothing in the party’s gear is in doubt.");
  });

  it("lets every pouch of a name hold what the fullest does", async () => {
    const { world, actors } = await party("bez", [{ as: "container", name: "Belt pouch", cn: 2 }]);
    for (const [at, actor] of actors().entries()) {
      const containerId = named(actor, "Belt pouch").id;
      await world.give(actor, world.build.item({ name: "GP", cn: 1, quantity: 100 + at, containerId }));
    }
    const { names, press } = await review(world);
    await press("It holds 101 cn");
    expect([names(), actors().flatMap((actor) => world.gm.api.assess(actor).warnings)]).toEqual([[], []]);
  });

  it("leaves a thing as it is, until the GM asks to see it again", async () => {
    const { world } = await party("bez", [{ name: "<img src=x>", cn: 0 }]);
    const { element, names, press } = await review(world);
    expect([names(), element.querySelector("img")]).toEqual([["<img src=x>"], null]);
    await press("Leave as it is");
    expect(names()).toEqual([]);
    await press("Show 1 thing that was left as it is");
    expect(names()).toEqual(["<img src=x>"]);
  });

  it("offers a Fantastic Depths mule its own limits", async () => {
    const world = await playing("bez", { system: "fantastic-depths" });
    const mule = await world.npc({ name: "Mule", items: [world.stone(2500)] });
    await world.settle(mule.update({ "system.encumbrance.max": 6000, "flags.burthen.tracked": true }));
    const { names, press } = await review(world);
    expect(names()).toEqual(["Mule"]);
    await press("Use its own limits");
    expect([names(), world.gm.api.assess(mule).tier]).toEqual([[], "normal"]);
    expect(mule.flags.burthen.carrier).toMatchObject({ full: 3000, half: 6000 });
  });

  it("is marked in the player's own ledger, until the GM has answered", async () => {
    const { world, actors } = await party("bez", [
      { name: "Gizmo", cn: 0 },
      { name: "Sword", cn: 60 },
    ]);
    const player = await world.connect("player");
    await openLedger({ settled: world.settle }, actors()[0], player);
    const marked = () =>
      [...player.document.querySelectorAll(".burthen-ledger .burthen-marks .fa-circle-question")].map((mark) =>
        textOf(mark.closest("[data-key]").querySelector(".burthen-called")),
      );
    expect(marked()).toEqual(["Gizmo"]);
    await (await review(world)).press("Leave as it is");
    expect(marked()).toEqual([]);
  });

  it("is counted in the party window, for the GM alone", async () => {
    const { world } = await party("bez", [{ name: "Gizmo", cn: 0 }]);
    const shown = async (client) => textOf((await openMenu(world, "party", client)).element);
    expect(await shown(world.gm)).toContain("1 thing in the party’s gear needs a look.");
    expect(await shown(await world.connect("player"))).not.toContain("needs a look");
  });

  it("is counted in set-up, under the ruleset that is previewed", async () => {
    const { world } = await party("off", [
      { name: "Gizmo", cn: 0 },
      { name: "Sword hanger", cn: 5 },
    ]);
    const setUp = world.gm.document.querySelector("#burthen-first-run");
    await world.settle(
      setUp.querySelector('[value="onus"]').dispatchEvent(new world.gm.MouseEvent("change", { bubbles: true })),
    );
    expect(textOf(setUp)).toContain("2 things in the party’s gear need a look.");
    await click(world, buttonIn(setUp, "Review gear"));
    expect(world.gm.document.querySelectorAll("#burthen-review tbody tr")).toHaveLength(2);
  });
});

describe("a world whose weights are in pounds", () => {
  const inPounds = () => party("off", [{ name: "Plate Mail", cn: 75 }], { system: "fantastic-depths" });
  const question = (world) => world.gm.document.querySelector("dialog");

  it.each([
    ["They are pounds", 750],
    ["They are cn", 75],
  ])("is asked about once, and “%s” makes Plate Mail at 75 weigh %i cn", async (answer, cn) => {
    const { world, loads } = await inPounds();
    await world.set("ruleset", "bez");
    expect(textOf(question(world))).toContain("Plate Mail at 75 would become 750 cn");
    await click(world, buttonIn(question(world), answer));
    await world.settle(world.gm.reload());
    expect([loads(), question(world)]).toEqual([[cn, cn], null]);
  });

  it("still reads the catalog's own items, and those that Burthen makes, in cn", async () => {
    const tent = { name: "Tent", cn: 100, flags: { burthen: { entry: "tent" } } };
    const { world, loads, actors } = await party("bez", [tent], {
      settings: { "burthen.houseRules": { weightsInPounds: true } },
    });
    await world.give(
      actors()[0],
      world.gm.buttons.madeItem({ name: "Idol", kind: "gear", units: 1, cn: 400, worth: 9 }),
    );
    expect(loads()).toEqual([500, 100]);
  });
});

describe("a world that was played under 1.0.0", () => {
  async function opened(gear) {
    const { world: old } = await party("bez", gear, { settings: { "burthen.houseRules": { keepZeros: true } } });
    const saved = JSON.parse(old.save());
    saved.Setting = saved.Setting.filter(({ key }) => !["burthen.review", "burthen.houseRules"].includes(key));
    const world = await playing("off", { saved: JSON.stringify(saved) });
    return {
      world,
      offer: () => world.gm.document.querySelector("#burthen-zeros"),
      load: () => world.gm.api.assess(world.gm.game.actors.contents[0]).load,
    };
  }
  const SHIELD = [
    { name: "Shield +1", cn: 0 },
    { name: "Anvil", cn: 350 },
  ];

  it("keeps its zeros and writes nothing, and shows the GM whose tier would change", async () => {
    const { world, offer, load } = await opened(SHIELD);
    const player = await world.connect("player");
    expect([load(), world.takeWrites(), player.document.querySelector("#burthen-zeros")]).toEqual([350, [], null]);
    expect(textOf(offer().querySelector("tbody tr"))).toBe(
      "Ada Shield +1 Unburdened 350 cn Light load New tier 450 cn",
    );
  });

  it.each([
    ["accepts", (offer) => buttonIn(offer, "Use the usual weights"), 450],
    ["refuses", (offer) => buttonIn(offer, "Keep the zeros"), 350],
    ["closes the offer", (offer) => offer.querySelector('[data-action="close"]'), 350],
  ])("is not asked again once the GM %s", async (_how, button, cn) => {
    const { world, offer, load } = await opened(SHIELD);
    await click(world, button(offer()));
    expect([load(), offer()]).toEqual([cn, null]);
    await world.settle(world.gm.reload());
    expect([load(), offer()]).toEqual([cn, null]);
  });

  it("says nothing where nobody's load would change", async () => {
    const { world, offer } = await opened([{ name: "Gizmo", cn: 0 }]);
    expect([offer(), world.gm.notifications, world.takeWrites()]).toEqual([null, [], []]);
  });

  it("is not mistaken for a new world whose ruleset a macro chose", async () => {
    const { world, loads } = await party("off", SHIELD);
    await world.set("ruleset", "bez");
    await world.settle(world.gm.reload());
    expect([loads(), world.gm.document.querySelector("#burthen-zeros")]).toEqual([[450, 450], null]);
  });
});
