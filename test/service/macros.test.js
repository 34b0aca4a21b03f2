import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { KIND_IDS } from "../../src/rules/gear/kinds.ts";
import fixture from "../fixtures/ose.json";
import { playing } from "../harness/party.js";

const page = readFileSync("docs/api.md", "utf8");
const MACROS = [...page.matchAll(/^### (.+)\n\n```js\n([\s\S]*?)```/gm)].map(([, title, code]) => [title, code]);
const AsyncFunction = (async () => {}).constructor;

/** What each gives for the elf of the worked example, under Onus, with an unladen porter beside her. */
const RESULTS = {
  "Name the costliest thing": "overloaded, mostly from Rations, iron",
  "Drop the backpack and run": "normal",
  "March for two hours, then sleep": 1,
  "Share the party's treasure": ["normal", "normal"],
  "Give a dwarf a broad back": "normal",
  "Check the world": [],
};

it.each(MACROS)("the manual's macro “%s” works", async (title, code) => {
  const world = await playing("onus");
  const actor = await world.gm.Actor.create({ ...fixture, ownership: { [world.userId("player")]: 3 } });
  await world.character({ name: "Porter" });
  const result = await world.settle(new AsyncFunction("game", "actor", code)(world.gm.game, actor));
  expect(result).toEqual(RESULTS[title]);
});

it("the manual has those macros, every method of the API, and every kind", async () => {
  const { api } = (await playing("off")).gm;
  expect(MACROS.map(([title]) => title)).toEqual(Object.keys(RESULTS));
  const missing = [...Object.keys(api).map((name) => `| \`${name}(`), ...KIND_IDS.map((kind) => `\`${kind}\``)];
  expect(missing.filter((words) => !page.includes(words))).toEqual([]);
});
