import { readFileSync } from "node:fs";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

const MANUAL = read("../../docs/own-ruleset.md");

/** Makes a function that gives a new copy of the file, after `change` has been given its ruleset. */
const rulesetFile = (json) => (change) => {
  const file = JSON.parse(json);
  change?.(file.ruleset, file);
  return file;
};

/** The example in the manual of 1.1.0, as that release exported it. */
export const itemSlots = rulesetFile(read("../fixtures/ruleset-1.1.0.json"));

/** The file in today's manual. */
export const twoTracks = rulesetFile(/```json\n(.*?)```/s.exec(MANUAL)[1]);

/** The rows of the table of results in the manual's example. */
export const KNAVE_RESULTS = MANUAL.match(/^\| \d.*/gm).map((row) => {
  const cells = row.split("|").slice(1);
  const [con, swords, arrows, coins, slots] = cells.map((cell) => Number.parseInt(cell, 10));
  return { con, swords, arrows, coins, slots, tier: cells[5].trim() };
});
