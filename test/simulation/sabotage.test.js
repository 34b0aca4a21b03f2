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

function believingTheAsker(real, move, snapshot) {
  const now = ({ actor, id }) => snapshot.holdings.get(actor)?.things.find((thing) => thing.id === id)?.units;
  const transfers = move.transfers.map(({ from, to }) => ({
    from: from.actor ? { ...from, had: now(from) } : from,
    to,
  }));
  return real({ ...move, transfers }, snapshot);
}

const neverReplaying = (real, journal, claim, progress) =>
  progress ? { ...progress, edition: progress.edition + 1, ended: true } : real(journal, claim, progress);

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
  ["a move is made though its stack has changed", "stale", { planMove: believingTheAsker }],
  [
    "a step is written over an edit that it has seen",
    "stale",
    { stands: (real, step, side) => side === "before" || real(step, side) },
  ],
  ["a journal is never replayed", "goods", { carryOut: neverReplaying }],
])("the simulation fails when %s", async (_name, kind, faults) => {
  await expect(playWith(faults)).rejects.toMatchObject({ kind });
});
