import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import maud from "../fixtures/worldbuilding.json" with { type: "json" };
import { openMenu } from "../harness/menus.js";
import { createWorld } from "../harness/world.js";
import { builder, calculating, itemTemplate } from "../hosts/mapped/systems.js";
import { UNKNOWN, WORLDBUILDING } from "../hosts/mappings.js";
import { SYSTEMS } from "../stand-in/systems/index.js";

async function openMapping({ system = "worldbuilding", actors = [maud], mapping, ...options } = {}) {
  const settings = { "burthen.ruleset": "bez", ...(mapping && { "burthen.mapping": mapping }) };
  const world = await createWorld({ system, settings, ...options });
  const { gm } = world;
  for (const actor of actors) await gm.Actor.create(actor);
  const window = await openMenu(world, "mapping");
  const box = (field) => window.element.querySelector(`[data-field="${field}"]`);
  async function fire(element, type) {
    element.dispatchEvent(new gm.MouseEvent(type, { bubbles: true, cancelable: true }));
    await world.quiet();
  }
  return {
    world,
    gm,
    window,
    box,
    saved: () => gm.game.settings.get("burthen", "mapping"),
    warnings: () => [...window.element.querySelectorAll("[data-warns]:not([hidden])")].map((each) => each.textContent),
    async untick(field) {
      box(field).checked = false;
      await fire(box(field), "change");
    },
    told: () => gm.notifications.at(-1).message,
    save: () => fire(window.element, "submit"),
    click: (action) => fire(window.element.querySelector(`[data-action="${action}"]`), "click"),
    /** Gives what the window says that the path finds. */
    async type(field, text) {
      box(field).value = text;
      await fire(box(field), "change");
      return box(field).nextElementSibling?.textContent;
    },
    choose(text) {
      const input = window.element.querySelector("[type=file]");
      Object.defineProperty(input, "files", { value: [new gm.File([text], "ours.json")], configurable: true });
      return fire(input, "change");
    },
  };
}

const file = (more) => JSON.stringify({ burthen: "mapping", format: 1, system: "worldbuilding", mapping: {}, ...more });

describe("the mapping window", () => {
  it("is offered only on a system that has no adapter", async () => {
    expect((await createWorld({ system: "ose" })).gm.game.settings.menus.has("burthen.mapping")).toBe(false);
  });

  it("guesses the usual names, and changes nothing until the GM saves", async () => {
    const { gm, save, saved } = await openMapping();
    expect(gm.api.assess(gm.game.actors.contents[0])).toBeNull();
    await save();
    expect(saved()).toMatchObject({ ...WORLDBUILDING, saves: [], checks: [], characterTypes: ["character"] });
  });

  it("makes no guess over a mapping that the GM has saved", async () => {
    const { box } = await openMapping({ mapping: { strength: WORLDBUILDING.strength } });
    expect(box("speed").value).toBe("");
  });

  it.each([
    " system.attributes.abilities.str.value ",
    "system. attributes .abilities.str.value.",
    "data.attributes.abilities.str.value",
    "actor.data.data.attributes.abilities.str.value",
    "token.actor.system.attributes.abilities.str",
    "@abilities.str",
    "@attributes.abilities.STR.value",
    "{{system.attributes.abilities.str.value}}",
    '“system.attributes.abilities["str"].value”',
  ])("understands %j", async (typed) => {
    const { type, box } = await openMapping({ mapping: { strength: "health.value" } });
    expect([await type("strength", typed), box("strength").value]).toEqual(["Finds 12", WORLDBUILDING.strength]);
  });

  it("says what each path finds, or why it finds no number", async () => {
    const { type } = await openMapping();
    expect(await type("speed", "pace")).toBe("Finds 120");
    expect(await type("con", "stamina")).toBe("Finds no number on Maud Tarrow");
    expect(await type("con", "calling")).toBe("Finds “Magic User”, which is not a number");
    expect(await type("con", "attributes.abilities")).toMatch(/^Finds a group of values/);
    expect(await type("toHit", "@attack")).toBe("Finds “1d20 + @toHit”, which is not a number");
    expect(await type("checks", "@abilities.dex")).toMatch(/^This would change a score/);
    expect(await type("saves", "@ac")).toMatch(/^A different penalty has this path too/);
    expect(await type("weight", "item.data.weight")).toBe("Finds 20 on Leather Armour (11 of 12 items)");
    expect(await type("weight", "mass")).toBe("Finds nothing on any item of Maud Tarrow");
  });

  it("says when no effect can change a number", async () => {
    const { type } = await openMapping({ system: calculating, actors: [calculating.build.character()] });
    expect(await type("ac", "defence")).toMatch(/^The system recalculates this/);
  });

  it("shows the base of a number that is penalised", async () => {
    const { gm, type } = await openMapping({ mapping: WORLDBUILDING });
    expect([gm.game.actors.contents[0].system.attributes.speed.value, await type("speed", "speed")]).toEqual([
      22.5,
      "Finds 30",
    ]);
  });

  it.each([
    ["speed", "__proto__.speed", "Walking speed: “system.__proto__.speed” cannot be used."],
    ["willTarget", "", "Target when rolling over: “” is not a whole number from 1 to 100."],
  ])("refuses %s typed as %j, and keeps the rest", async (field, typed, message) => {
    const { type, save, saved, told, box } = await openMapping();
    await type(field, typed);
    await save();
    expect([told(), saved(), box("strength").value]).toEqual([message, {}, WORLDBUILDING.strength]);
  });

  it("opens and saves in a world with no actors", async () => {
    const { type, save, saved } = await openMapping({ actors: [] });
    await type("strength", "data.might");
    await save();
    expect(saved().strength).toBe("system.might");
  });

  it.each(["@abilities.str", "abilities.str", "attributes.abilities.str", "@abilities.str.value"])(
    "rates a character who is made after %j was typed in an empty world",
    async (typed) => {
      const { world, gm, type, save, told } = await openMapping({ actors: [] });
      for (const [field, text] of Object.entries({ strength: typed, weight: "weight", speed: "@speed" })) {
        await type(field, text);
      }
      await save();
      expect(told()).toContain("no character to try it on");
      const actor = await gm.Actor.create(SYSTEMS.worldbuilding.build.character({ speed: 40 }));
      await actor.createEmbeddedDocuments("Item", [SYSTEMS.worldbuilding.build.item({ cn: 500 })]);
      await world.quiet();
      expect([gm.api.assess(actor).tier, actor.system.attributes.speed.value]).toEqual(["light", 30]);
    },
  );

  it("takes a key for a component in an empty Custom System Builder world", async () => {
    const { type, box } = await openMapping({ system: builder, actors: [] });
    await type("strength", "might");
    expect(box("strength").value).toBe("system.props.might");
  });

  it("warns on saving that a Strength which finds nothing rates nobody", async () => {
    const { gm, type, save } = await openMapping();
    await type("strength", "system.might");
    await save();
    expect(gm.notifications.at(-1)).toMatchObject({
      type: "warning",
      message: expect.stringMatching(/system\.might.*nobody is rated/),
    });
  });

  it.each(["characterTypes", "gearTypes"])("says at once that %s needs a tick, and does not save", async (field) => {
    const { untick, warnings, save, saved, told } = await openMapping();
    expect(warnings()).toEqual([]);
    await untick(field);
    expect(warnings()).toEqual([expect.stringMatching(/^Tick at least one/)]);
    await save();
    expect([[told()], saved()]).toEqual([warnings(), {}]);
  });

  it("gives what the manual's example says, from the paths that it lists", async () => {
    const manual = readFileSync(new URL("../../docs/mapping.md", import.meta.url), "utf8");
    const [example] = /## An example.*?\n## /s.exec(manual);
    const { world, gm, window, type, box, save } = await openMapping({ mapping: { strength: "system.unknown" } });
    const rows = [...window.element.querySelectorAll(".form-group")];
    for (const [, label, typed, path] of example.matchAll(/^\| (.+?) +\| `(.+?)` +\| `(.+?)` +\|$/gm)) {
      const row = rows.find((each) => each.querySelector("label").textContent === label);
      const { field } = row.querySelector("input").dataset;
      await type(field, typed);
      expect(box(field).value).toBe(path);
    }
    await save();
    const [actor] = gm.game.actors;
    const state = () => ({ ...gm.api.assess(actor), ...actor.system.attributes });
    const said = example.replaceAll("\n", " ");
    const bez = state();
    expect(said).toContain(`${bez.load} cn under BEz, a ${bez.tier} load, and moves at ${bez.speed.value}′`);
    await gm.game.settings.set("burthen", "ruleset", "onus");
    await world.quiet();
    const { load, tier, speed, ac } = state();
    const [, whole, above, below] = /carries (\d+) (\d+)\/(\d+) Burthen/.exec(said).map(Number);
    expect(load).toBeCloseTo(whole + above / below);
    expect(said).toContain(`is ${tier}: ${speed.value}′, and AC ${ac.value}.`);
  });

  it("shows names and values as text", async () => {
    const name = "<img src=x onerror=1>";
    const { window, type } = await openMapping({
      actors: [{ ...maud, name, system: { ...maud.system, biography: name } }],
    });
    expect(await type("con", "biography")).toContain(name);
    await window.render();
    expect(window.element.querySelector("img")).toBeNull();
  });
});

describe("a mapping file", () => {
  it("carries a mapping to another world", async () => {
    const first = await openMapping({ mapping: { ...WORLDBUILDING, speedUnit: "m", saves: ["a", "b"] } });
    await first.click("export");
    await first.save();
    const second = await openMapping({ actors: [] });
    await second.choose(first.gm.downloads[0].data);
    await second.save();
    expect(second.saved()).toEqual(first.saved());
    expect(second.saved().saves).toEqual(["system.a", "system.b"]);
  });

  it.each([
    ["another system's", file({ system: "lfg" }), "for the system “lfg”, and this world runs “worldbuilding”"],
    ["a newer release's", file({ format: 2, mapping: { future: 1 } }), "from a newer release"],
    ["an actor's", JSON.stringify(maud), "is not a Burthen mapping"],
    ["an empty", "null", "is not a Burthen mapping"],
    ["a misspelt", file({ mapping: { strenght: "str" } }), "a setting called “strenght”"],
    ["an impossible", file({ mapping: { weightUnit: "tons" } }), '“weightUnit” that cannot be used: "tons"'],
    ["a harmful", file({ mapping: { ac: ["constructor.x"] } }), "“ac” that cannot be used"],
    ["a broken", "{", "JSON"],
    ["a huge", file({ padding: " ".repeat(10 * 2 ** 20) }), "10 MB"],
  ])("is refused by name if it is %s one, and nothing typed is lost", async (_what, text, cause) => {
    const { type, choose, told, box } = await openMapping();
    await type("speed", "pace");
    await choose(text);
    expect(told()).toContain(cause);
    expect(box("speed").value).toBe("system.attributes.pace.value");
  });
});

describe("the catalog as world items", () => {
  const unknown = { system: "unknown", actors: [SYSTEMS.unknown.build.character()] };
  const onlyStrength = { ...unknown, mapping: { strength: UNKNOWN.strength } };
  const entry = (gm, id) => gm.game.items.find(({ flags }) => flags.burthen.entry === id);

  async function loadWith({ world, gm }, ...sources) {
    const [actor] = gm.game.actors;
    await actor.createEmbeddedDocuments("Item", sources);
    await world.quiet();
    return gm.api.assess(actor).load;
  }

  it("is made in folders, in the system's own unit, with descriptions", async () => {
    const { gm, click, type } = await openMapping();
    await type("weightUnit", "cn");
    await click("catalog");
    const shield = entry(gm, "shield");
    expect(gm.game.items.size).toBeGreaterThan(150);
    expect([shield.folder.name, shield.folder.folder.name, shield.system.weight]).toEqual([
      "Armour",
      "Burthen catalog",
      100,
    ]);
    expect(shield.system.description).toContain("Burthen:");
  });

  it("says beforehand that its items will have no weight, until one is mapped", async () => {
    const { type, warnings } = await openMapping(onlyStrength);
    expect(warnings()).toEqual([expect.stringContaining("made without a weight")]);
    await type("weight", "pounds");
    expect(warnings()).toEqual([]);
  });

  it("is made once however often the GM clicks, and only what was deleted comes back", async () => {
    const { gm, click, told } = await openMapping();
    await Promise.all([click("catalog"), click("catalog")]);
    const sizes = () => [gm.game.items.size, gm.game.folders.size];
    const whole = sizes();
    expect(new Set(gm.game.items.map(({ name }) => name)).size).toBe(whole[0]);
    await entry(gm, "shield").delete();
    await click("catalog");
    expect([sizes(), told()]).toEqual([whole, expect.stringContaining("made: 1.")]);
  });

  it("waits for a template in Custom System Builder, and is of the one type that its characters carry", async () => {
    const { gm, click } = await openMapping({ system: builder, actors: [] });
    await click("catalog");
    expect(gm.game.items.size).toBe(0);
    expect(JSON.stringify(gm.notifications)).toContain("Make an item template with no modifiers");
    const [, plain] = await gm.Item.createDocuments([itemTemplate("Weapon"), itemTemplate("Gear template")]);
    await click("catalog");
    const made = gm.game.items.contents.slice(2).map(({ type, system }) => `${type} ${system.template}`);
    expect([...new Set(made)]).toEqual([`equippableItem ${plain.id}`]);
  });

  it("counts its stacks with nothing but Strength mapped, and keeps the count when a quantity is mapped later", async () => {
    const opened = await openMapping(onlyStrength);
    const { gm, click, type, save } = opened;
    await click("catalog");
    expect(await loadWith(opened, entry(gm, "arrow").toObject(), entry(gm, "shield").toObject())).toBe(110);
    await type("quantity", "count");
    await save();
    const [actor] = gm.game.actors;
    const stacks = [entry(gm, "arrow"), actor.items.contents[0]];
    expect(stacks.map(({ system, flags }) => [system.count, flags.burthen.quantity])).toEqual(
      Array(2).fill([20, undefined]),
    );
    expect(gm.api.assess(actor).load).toBe(110);
  });
});

it("shows the GM's own paths where another package has a Handlebars helper called path", async () => {
  const otherModule = ({ Handlebars }) => Handlebars.registerHelper("path", () => "systems/ose/dist");
  const { box } = await openMapping({ mapping: WORLDBUILDING, otherModule });
  expect(box("weight").value).toBe("system.weight");
});
