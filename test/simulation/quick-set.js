import { BUILT_IN } from "../../src/rules/rulesets/list.ts";
import { TABLES } from "./tables.js";

/** A seed that is a multiple of the number of tables plays Old-School Essentials, which is the quickest. */
const quickest = (game) => game * TABLES.length;

/** Games of little but moves of gear, one for each ruleset. */
export const MOVING_GAMES = [...BUILT_IN.map(({ id }) => id), "custom", "gameSystem"].map((ruleset, at) => ({
  title: `moving gear under ${ruleset}`,
  seed: quickest(at + 1),
  // Only the game system's rule has a stash on the ground, and it takes longer for somebody to fetch from it.
  steps: ruleset === "gameSystem" ? 240 : 120,
  ruleset,
  onlyMoves: true,
}));

/** The games that `npm test` plays. */
export const QUICK_SET = [
  { title: "a long game", seed: quickest(0), steps: 250, ruleset: "onus" },
  { title: "a repair that lands as it is called off", seed: 27, steps: 250 },
  { title: "sharing while everybody is full to the last slot", seed: 368, steps: 250 },
  ...MOVING_GAMES,
  ...TABLES.map(({ title }, seed) => ({ title, seed, steps: 60 })).slice(1),
];
