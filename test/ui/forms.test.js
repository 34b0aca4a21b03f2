import { describe, expect, it } from "vitest";
import { openMenu } from "../harness/menus.js";
import { playing } from "../harness/party.js";
import { setUpIn } from "../harness/set-up.js";
import { WORLDBUILDING } from "../hosts/mappings.js";

async function openForm(world, menu, client = world.gm) {
  const window = await openMenu(world, menu, client);
  const find = (selector) => window.element.querySelector(selector);
  const send = (control, type) =>
    world.settle(control.dispatchEvent(Object.assign(new client.Event(type, { bubbles: true }), { button: 0 })));
  const question = () => client.document.querySelector("dialog.burthen");
  return {
    find,
    isOpen: () => window.rendered,
    type: (selector, value) => send(Object.assign(find(selector), { value }), "input"),
    press: (action) => send(find(`[data-action="${action}"]`), "click"),
    save: () => send(window.element, "submit"),
    question: () => question()?.querySelector("p").textContent,
    answer: (selector) => send(question().querySelector(selector), "click"),
  };
}

const stored = (world, key) => world.gm.game.settings.get("burthen", key);

const mapped = () => playing("bez", { system: "worldbuilding", settings: { "burthen.mapping": WORLDBUILDING } });

const FORMS = [
  { title: "Your own ruleset", menu: "customRuleset", field: "[name=label]", texts: ["Mine", "Theirs"] },
  { title: "System mapping", menu: "mapping", field: "input[data-field=con]", texts: ["system.mine", "system.theirs"] },
  { title: "House rules", menu: "houseRules", field: "[name=coinWeight]", texts: ["0.5", "2"] },
];

describe.each(FORMS)("$title", ({ menu, field, texts: [mine] }) => {
  it("closes with no question if nothing was changed", async () => {
    const form = await openForm(await mapped(), menu);
    await form.press("close");
    expect({ open: form.isOpen(), question: form.question() }).toEqual({ open: false, question: undefined });
  });

  it("asks before it closes with unsaved work, and the preselected answer keeps it", async () => {
    const world = await mapped();
    const form = await openForm(world, menu);
    world.takeWrites();
    await form.type(field, mine);
    await form.press("close");
    expect(form.question()).toContain("unsaved");
    await form.answer("[autofocus]");
    expect(form.find(field).value).toBe(mine);
    await form.press("close");
    await form.answer('[data-action="yes"]');
    expect({ open: form.isOpen(), writes: world.takeWrites() }).toEqual({ open: false, writes: [] });
  });

  it("closes with no question once it is saved", async () => {
    const form = await openForm(await mapped(), menu);
    await form.type(field, mine);
    await form.save();
    if (form.isOpen()) await form.press("close");
    expect({ open: form.isOpen(), question: form.question() }).toEqual({ open: false, question: undefined });
  });
});

it.each(FORMS.slice(0, 2))("$title asks before it replaces what another GM saved", async ({ menu, field, texts }) => {
  const world = await mapped();
  const [mine, theirs] = [await openForm(world, menu), await openForm(world, menu, await world.connect("gm"))];
  await mine.type(field, texts[0]);
  await theirs.type(field, texts[1]);
  await theirs.save();
  await mine.save();
  await mine.answer("[autofocus]");
  expect(JSON.stringify(stored(world, menu))).toContain(texts[1]);
  await mine.save();
  await mine.answer('[data-action="yes"]');
  expect(JSON.stringify(stored(world, menu))).toContain(texts[0]);
});

describe("Your own ruleset", () => {
  it("asks before starting again over unsaved work", async () => {
    const form = await openForm(await playing("bez"), "customRuleset");
    await form.type("[name=label]", "Mine");
    await form.press("start");
    await form.answer("[autofocus]");
    expect(form.find("[name=label]").value).toBe("Mine");
  });
});

describe("House rules", () => {
  const shown = (form) =>
    ["bezLimits.0", "bezSixLimits.0", "coinsPerBurthen", "campWater", "keepZeros"].filter((name) =>
      form.find(`[name="${name}"]`),
    );

  it("shows only the rules in play, and follows a change of ruleset", async () => {
    const world = await playing("bez");
    const form = await openForm(world, "houseRules");
    expect(shown(form)).toEqual(["bezLimits.0", "campWater", "keepZeros"]);
    await world.set("ruleset", "onus");
    await world.set("expedition", false);
    expect(shown(form)).toEqual(["coinsPerBurthen", "keepZeros"]);
  });

  it("keeps a rule that was set in set-up while it was open", async () => {
    const world = await playing("onus");
    const form = await openForm(world, "houseRules");
    await form.type("[name=coinsPerBurthen]", "100");
    await openMenu(world, "firstRun");
    await setUpIn(world).tick("limitLoad", true);
    await setUpIn(world).apply();
    expect(form.find("[name=mostTimesStrength]").value).toBe("2");
    await form.save();
    expect(stored(world, "houseRules")).toEqual({ format: 1, coinsPerBurthen: 100, mostTimesStrength: 2 });
  });

  it("resets only what it shows, and keeps the answer that weights are pounds", async () => {
    const kept = { weightsInPounds: true, keepZeros: true, coinsPerBurthen: 100, campWater: true };
    const settings = { "burthen.houseRules": { ...kept, coinWeight: 0.5 }, "burthen.expedition": false };
    const world = await playing("bez", { settings });
    const hero = await world.character({ items: [world.stone(75)] });
    const form = await openForm(world, "houseRules");
    await form.press("reset");
    await form.save();
    expect(stored(world, "houseRules")).toEqual({ format: 1, ...kept });
    expect(world.gm.api.assess(hero).load).toBe(750);
  });
});
