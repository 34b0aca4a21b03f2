import { describe, expect, it } from "vitest";
import english from "../../lang/en.json" with { type: "json" };
import { createWorld, DEFAULT_SWITCHES, SWITCHES } from "../harness/world.js";

const QUESTIONS = english.BURTHEN.check.question;

/** It takes two clients to see where `onChange` runs. */
const SEEN = SWITCHES.filter((name) => name !== "onChangeRunsEverywhere");

/** The one generation on which a switch does anything, and the answer on the other. */
const ONLY_ON = { effectsAreClamped: [13, true], changeValuesAreParsed: [14, false] };

async function answers(options) {
  const world = await createWorld({ system: "dnd5e", settings: { "burthen.ruleset": "bez" }, ...options });
  const outcomes = await world.gm.api.checkWorld();
  await world.quiet();
  expect(outcomes.filter(({ ok }) => !ok)).toEqual([]);
  const answerTo = (question) => outcomes.find(({ name }) => name === question)?.detail;
  return Object.fromEntries(Object.entries(QUESTIONS).map(([key, question]) => [key, answerTo(question)]));
}

const sides = (isFlipped) =>
  Object.fromEntries(SEEN.map((name, at) => [name, DEFAULT_SWITCHES[name] !== isFlipped(at)]));

describe("Check this world finds how Foundry behaves", () => {
  it.each([
    [13, "no", sides(() => false)],
    [14, "every", sides(() => true)],
    [13, "every second", sides((at) => at % 2 === 0)],
    [14, "every other second", sides((at) => at % 2 === 1)],
    [14, "no", sides(() => false)],
    [13, "every", sides(() => true)],
  ])("on %i, with %s switch on its less likely side", async (core, _which, switches) => {
    const side = (name) => (ONLY_ON[name] && ONLY_ON[name][0] !== core ? ONLY_ON[name][1] : switches[name]);
    expect(await answers({ core, switches })).toEqual({
      ...Object.fromEntries(SEEN.map((name) => [name, side(name) ? "Yes." : "No."])),
      newRoundSortsTurns: "No.",
      userChangeDrawsPlayers: "No.",
      renderRestoresAutoHeight: "Yes.",
    });
  });

  it("where it does the opposite of what the stand-in does", async () => {
    function otherModule({ CONFIG, Hooks, foundry }) {
      const { _onUpdate } = CONFIG.Combat.documentClass.prototype;
      CONFIG.Combat.documentClass.prototype._onUpdate = function (...given) {
        this.setupTurns();
        return _onUpdate.apply(this, given);
      };
      Hooks.on("updateUser", () => Hooks.callAll("renderPlayers"));
      Hooks.once("ready", () => {
        foundry.applications.api.ApplicationV2.prototype._configureRenderOptions = () => {};
      });
    }
    expect(await answers({ otherModule })).toMatchObject({
      newRoundSortsTurns: "Yes.",
      userChangeDrawsPlayers: "Yes.",
      renderRestoresAutoHeight: "No.",
    });
  });
});
