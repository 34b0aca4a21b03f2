import { describe, expect, it } from "vitest";
import { openMenu } from "../harness/menus.js";
import { playing } from "../harness/party.js";

const OWN_SCHEMES = [
  ["ose", { "ose.encumbranceOption": "complete" }],
  ["fantastic-depths", { "fantastic-depths.encumbrance": "expert" }],
  ["dnd5e", { "dnd5e.encumbrance": "variant" }],
];

/** The set-up window of whichever client is the GM's now. */
function setUp(world) {
  const find = (selector) => world.gm.document.querySelector(`#burthen-first-run ${selector}`);
  const fire = (element, type) =>
    world.settle(element.dispatchEvent(new world.gm.MouseEvent(type, { bubbles: true, cancelable: true })));
  return {
    find,
    chosen: () => find("[name=ruleset][checked]")?.value,
    choose: (ruleset) => fire(find(`[value="${ruleset}"]`), "change"),
    speeds: () => [...find("tbody .burthen-number").children].map(({ textContent }) => textContent),
    switchOff: () => fire(find('[data-action="switchOff"]'), "click"),
    limitLoad: () => fire(find('[data-action="limitLoad"]'), "click"),
    apply: () => fire(find("").closest("form"), "submit"),
    reload: () => world.settle(world.gm.reload()),
  };
}

/** The speed for a round that a line of the preview ends with. */
const feetIn = (text) => Number(/([\d.]+)′\)?$/.exec(text)[1]);

describe.each(OWN_SCHEMES)("set-up on %s with the system's own encumbrance on", (system, settings) => {
  async function overloaded() {
    const world = await playing("off", { system, settings });
    const { id } = await world.character({ str: 13, con: 13, speed: 40 });
    await world.give(world.gm.game.actors.get(id), world.stone(1400, 14));
    const window = setUp(world);
    await window.choose("onus");
    return { window, speed: () => world.speedOf(world.gm.game.actors.get(id)) };
  }

  it("previews the speed that Apply gives, and the one with the system's own switched off", async () => {
    const { window, speed } = await overloaded();
    const [applied, onceOff] = window.speeds().map(feetIn);
    await window.apply();
    expect([speed(), onceOff]).toEqual([applied, 30]);
    expect(applied).toBeLessThan(30);
  });

  it("previews Burthen's speed as soon as it is switched off, and the token gets that", async () => {
    const { window, speed } = await overloaded();
    await window.switchOff();
    expect(window.speeds()).toEqual([expect.stringMatching(/40′\)? → .*30′\)?$/)]);
    await window.apply();
    await window.reload();
    expect(speed()).toBe(30);
  });

  it("offers to switch it off in a world with no characters", async () => {
    const world = await playing("off", { system, settings });
    const window = setUp(world);
    await window.switchOff();
    const [key] = Object.keys(settings);
    expect(world.gm.game.settings.get(...key.split("."))).toMatch(/^(none|disabled)$/);
    expect(window.find('[data-action="switchOff"]')).toBeNull();
  });
});

it("offers with Onus alone that nobody moves with more than twice their Strength", async () => {
  const world = await playing("off");
  const hero = await world.character({ str: 10, speed: 40, items: [world.stone(0, 21)] });
  const window = setUp(world);
  const isOffered = () => window.find('[data-action="limitLoad"]') !== null;
  await window.choose("bez");
  expect(isOffered()).toBe(false);
  await window.choose("onus");
  expect(window.speeds().map(feetIn)).toEqual([20]);
  await window.limitLoad();
  expect([window.speeds().map(feetIn), isOffered()]).toEqual([[0], false]);
  await window.apply();
  expect(world.speedOf(hero)).toBe(0);
});

describe("the reload that switching off OSE's encumbrance needs", () => {
  async function reloaded(ruleset) {
    const world = await playing(ruleset, { quietHost: false });
    const window = setUp(world);
    await openMenu(world, "firstRun");
    await window.choose("onus");
    await window.switchOff();
    await window.reload();
    return { world, window };
  }

  it.each(["off", "bez"])("comes back with Onus still chosen, in a world that was on %s", async (ruleset) => {
    const { world, window } = await reloaded(ruleset);
    expect(window.chosen()).toBe("onus");
    await window.apply();
    await window.reload();
    expect([world.gm.game.settings.get("burthen", "ruleset"), window.chosen()]).toEqual(["onus", undefined]);
  });

  it("does not bring the window back once the GM has closed it", async () => {
    const { world, window } = await reloaded("bez");
    await world.settle(world.gm.foundry.applications.instances.get("burthen-first-run").close());
    await window.reload();
    expect([world.gm.game.settings.get("burthen", "ruleset"), window.chosen()]).toEqual(["bez", undefined]);
  });
});
