import { expect, it } from "vitest";
import { simulate } from "./game.js";
import { TABLES } from "./tables.js";

const MOST_SEEDS = 5;

const replacing = (pattern, replacement) => (code) => {
  if (!pattern.test(code)) throw new Error(`The module's script has no ${pattern}.`);
  return code.replace(pattern, replacement);
};

/** Puts `body` at the head of one of the module's functions. */
const beginning = (name, body) => replacing(new RegExp(`function ${name}\\(.*\\) {`), `$& ${body}`);

/** Plays Old-School Essentials, which is the quickest, until something is found. */
async function faultWith(patch) {
  for (let game = 0; game < MOST_SEEDS; game++) await simulate(game * TABLES.length, { patch });
}

it.each([
  ["everybody is the writer", "writer", beginning("isWriterFor", "return true;")],
  ["every owner is the writer", "writer", beginning("isWriterFor", "return actor.isOwner;")],
  [
    "the difference check always finds one",
    "restless",
    replacing(/(function effectCorrection\(.*?if \()(stored\(\) === goal)/s, "$1!effect && $2"),
  ],
  [
    "the difference check overlooks a disabled effect",
    "effects",
    replacing(/disabled: effect\._source\.disabled/, "disabled: false"),
  ],
  ["each hour is counted twice", "hours", beginning("passTime", "seconds *= 2;")],
  [
    "a card is posted twice",
    "cards",
    beginning("postCards", "tierNews.listen((news) => attempt(() => postTierCard(news)));"),
  ],
  ["a stack that is split stays whole", "goods", beginning("takeAway", "return;")],
])("the simulation fails when %s", async (_name, kind, patch) => {
  await expect(faultWith(patch)).rejects.toMatchObject({ kind });
});
