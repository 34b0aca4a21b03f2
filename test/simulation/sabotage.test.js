import { expect, it } from "vitest";
import { simulate } from "./game.js";
import { TABLES } from "./tables.js";

const MOST_SEEDS = 5;

/** Plays Old-School Essentials, which is the quickest, until something is found. */
async function playWith(faults) {
  for (let game = 0; game < MOST_SEEDS; game++) await simulate(game * TABLES.length, { faults });
}

/** The effect looks wrong before each write, and right after it. */
function alwaysDiffering() {
  let comparing = false;
  return {
    effectCorrection(real, ...args) {
      comparing = true;
      const correction = real(...args);
      comparing = false;
      return correction;
    },
    storedState: (real, effect) => ({ ...real(effect), ...(comparing && { disabled: true }) }),
  };
}

function keepingWhole(real, ...args) {
  const plan = real(...args);
  return plan.steps ? { steps: plan.steps.filter(({ path, counts }) => !(path && counts?.[1] < counts?.[0])) } : plan;
}

it.each([
  ["everybody is the writer", "writer", { isWriterFor: () => true }],
  ["every owner is the writer", "writer", { isWriterFor: (_real, actor) => actor.isOwner }],
  ["the difference check always finds one", "restless", alwaysDiffering()],
  [
    "the difference check overlooks a disabled effect",
    "effects",
    { storedState: (real, effect) => ({ ...real(effect), disabled: false }) },
  ],
  [
    "each hour is counted twice",
    "hours",
    { passTime: (real, start, seconds, ...rest) => real(start, seconds * 2, ...rest) },
  ],
  ["a card is posted twice", "cards", { postTierCard: (real, news) => Promise.all([real(news), real(news)]) }],
  ["a stack that is split stays whole", "goods", { planMove: keepingWhole }],
])("the simulation fails when %s", async (_name, kind, faults) => {
  await expect(playWith(faults)).rejects.toMatchObject({ kind });
});
