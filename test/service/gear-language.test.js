import { describe, expect, it } from "vitest";
import { on, playing } from "../harness/party.js";
import { setUpIn } from "../harness/set-up.js";

const SPANISH = { "burthen.gearLanguage": "es" };

/** 2¾ Burthen in Spanish, and 2.3 by weight in English, which is rounded down to 2¼. */
const gear = ({ item }) => [
  item({ name: "Daga", cn: 10 }),
  item({ name: "Arco largo", cn: 100 }),
  item({ name: "Antorchas (6)", cn: 120 }),
];

describe("the language of gear names", () => {
  it("changes the load for the GM and the players alike, and back again", async () => {
    const world = await playing("onus");
    const player = await world.connect("player");
    const actor = await world.character({ items: gear(world.build) });
    const loads = () => [world.gm, player].map((client) => client.api.assess(on(client, actor)).load);
    expect(loads()).toEqual([2.25, 2.25]);
    await world.set("gearLanguage", "es");
    expect(loads()).toEqual([2.75, 2.75]);
    await world.set("gearLanguage", "en");
    expect(loads()).toEqual([2.25, 2.25]);
  });

  it("is never English for a moment when the GM logs in", async () => {
    const readIn = new Set();
    const readBelongings = (real, actor, inventory, names) => {
      readIn.add(names.grammar.language.nounComes);
      return real(actor, inventory, names);
    };
    const world = await playing("onus", { settings: SPANISH, faults: { readBelongings } });
    const actor = await world.character({ str: 3, items: gear(world.build) });
    expect(world.gm.api.assess(actor).tier).toBe("encumbered");
    world.takeWrites();
    await world.settle(world.gm.reload());
    expect(world.takeWrites()).toEqual([]);
    expect([...readIn]).toEqual(["first"]);
  });

  it("leaves everybody as they are, and says why, in a browser that cannot load it", async () => {
    let broken = false;
    const grammarOf = (real, language) => {
      if (broken) throw new Error("The connection was lost");
      return real(language);
    };
    const world = await playing("onus", { settings: SPANISH, faults: { grammarOf }, expectErrors: true });
    const actor = await world.character({ str: 3, items: gear(world.build) });
    world.takeWrites();
    broken = true;
    await world.settle(world.gm.reload());
    expect(world.gm.notifications.map(({ message }) => message)).toEqual([expect.stringContaining("in Spanish")]);
    expect([world.gm.api.assess(on(world.gm, actor)), world.takeWrites()]).toEqual([null, []]);
  });

  it("is offered in set-up to a GM who uses Foundry in it", async () => {
    const world = await playing("off", {
      otherModule: ({ Hooks, game }) => Hooks.once("ready", () => Object.assign(game.i18n, { lang: "pt-BR" })),
    });
    const window = setUpIn(world);
    await window.choose("bez");
    expect(window.find("label:has([name=language])").textContent).toContain("Read gear names in Portuguese");
    await window.apply();
    expect(world.gm.game.settings.get("burthen", "gearLanguage")).toBe("pt");
  });
});

describe("a cn of 1.500 that was stored earlier", () => {
  it("is still one and a half, on an item and in the name list", async () => {
    const rules = [{ name: "Pebble", kind: "gear", cn: "1.500" }];
    const world = await playing("bez", { settings: { "burthen.names": { format: 1, rules } } });
    const items = [{ name: "Pebble" }, { name: "Bead", flags: { burthen: { cn: "1.500" } } }].map(world.build.item);
    expect(world.gm.api.assess(await world.character({ items }))).toMatchObject({ load: 3, warnings: [] });
  });
});
