import { describe, expect, it } from "vitest";
import { named, playing } from "../harness/party.js";

function otherModule({ game, Hooks }) {
  game.heard = [];
  Hooks.on("burthen.tierChanged", (_actor, ...tiers) => game.heard.push(tiers.join(" from ")));
}

const listening = (ruleset, options) => playing(ruleset, { otherModule, ...options });

describe("a change of tier", () => {
  it("fires the hook and posts a card once each way", async () => {
    const world = await listening("bez");
    const hero = await world.character();
    await world.give(hero, world.stone(900));
    await world.give(hero, world.build.item());
    await world.settle(named(hero, "Stone").delete());
    expect(world.gm.game.heard).toEqual(["heavy from normal", "normal from heavy"]);
    expect(world.gm.game.messages.map(({ content }) => content)).toEqual([
      expect.stringMatching(/Heavy load.*900 of 1,200 cn · 60′ \(20′\)/s),
      expect.stringMatching(/Unburdened.*120′ \(40′\)/s),
    ]);
  });

  const ONUS_COSTS = [
    "No DEX bonus to attacks or AC",
    "Attacks and AC are 1 worse",
    "Saves and checks are Hard: 3 worse",
  ];

  it.each([
    ["Straining", "onus", [10, 20], ["Moves at 50% of full speed", "Cannot run (apply by hand)", ...ONUS_COSTS]],
    [
      "Encumbered",
      "onus",
      [10, 10],
      ["Moves 5′ less each round", "Runs 60′ in a round (apply by hand)", ONUS_COSTS[0]],
    ],
    ["Heavy load", "bez", [900], ["Moves at 50% of full speed", "Runs 60′ in a round", "Always loses initiative"]],
    ["Immobile", "stone", [2000], ["Cannot move"]],
  ])(
    "to %s under %s has a card with all that it costs, and the run as a distance",
    async (tier, ruleset, stone, costs) => {
      const world = await playing(ruleset);
      await world.give(await world.character(), world.stone(...stone));
      const card = world.gm.document.querySelector(".burthen-card");
      expect(card.textContent).toContain(tier);
      expect([...card.querySelectorAll("li")].map(({ textContent }) => textContent)).toEqual(costs);
    },
  );

  it("does neither at start-up, even when the effect has to be put right", async () => {
    const world = await listening("bez");
    const stop = world.refuse(({ documentName }) => documentName === "ActiveEffect");
    const { id } = await world.character({ items: [world.stone(900)] });
    stop();
    const { game } = await world.settle(world.gm.reload());
    expect([world.speedOf(game.actors.get(id)), game.heard, game.messages.size]).toEqual([20, [], 0]);
  });

  it("fires the hook and posts no card when the ruleset or a house rule changes", async () => {
    const world = await listening("off");
    await world.character({ items: [world.stone(450, 10)] });
    await world.set("ruleset", "bez");
    await world.set("houseRules", { bezLimits: [100, 200, 500] });
    await world.set("ruleset", "onus");
    await world.set("ruleset", "off");
    expect(world.gm.game.heard).toEqual([
      "light from normal",
      "heavy from light",
      "encumbered from heavy",
      "normal from encumbered",
    ]);
    expect(world.gm.game.messages.size).toBe(0);
  });

  it.each([
    ["off", []],
    ["whisper", ["gm", "player"]],
    ["public", ["gm", "player", "observer"]],
  ])("with cards set to %s is seen by %j", async (cards, readers) => {
    const world = await playing("bez", { settings: { "burthen.tierCards": cards } });
    const clients = { gm: world.gm, player: await world.connect("player"), observer: await world.connect("observer") };
    await world.give(await world.character(), world.stone(450));
    expect(Object.keys(clients).filter((name) => clients[name].document.querySelector(".burthen-card"))).toEqual(
      readers,
    );
  });
});
