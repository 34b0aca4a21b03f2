import { expect, it } from "vitest";
import { createWorld } from "../harness/world.js";
import { evaluateScript } from "./client.js";

const TYPOS = {
  wisper: 'ChatMessage.create({ content: "A secret", wisper: [game.userId] })',
  keepID: 'Actor.create({ name: "Elf", type: "character" }, { keepID: true })',
  descripton: 'game.actors.contents[0].effects.contents[0].update({ descripton: "Slow" })',
  resizeable: 'new foundry.applications.api.ApplicationV2({ classes: ["burthen"], window: { resizeable: true } })',
  wrld: 'game.settings.register("burthen", "late", { scope: "wrld" })',
  Itme: 'Hooks.on("updateItme", () => {})',
};

it.each(Object.entries(TYPOS))("the stand-in refuses %s from the module", async (typo, code) => {
  const { gm } = await createWorld({ module: false, expectErrors: true });
  await gm.Actor.create({ name: "Dwarf", type: "character", effects: [{ name: "Laden" }] });
  const { run } = evaluateScript(`exports.run = async () => ${code};`, gm.globals);
  await expect(run()).rejects.toThrow(`"${typo}"`);
});

it("takes an option of their own from a game system or another module", async () => {
  const { gm } = await createWorld({ module: false });
  expect((await gm.Actor.create({ name: "Elf", type: "character" }, { isRest: true })).name).toBe("Elf");
});
