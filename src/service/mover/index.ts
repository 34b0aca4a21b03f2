/** Every move of gear goes through here. See docs/contributing/moving-gear.md. */
import { actorAt } from "../../foundry/actors";
import { markOf } from "../../foundry/documents";
import { onDocuments } from "../../foundry/hooks";
import { Refusal, requireGM } from "../../foundry/notify";
import { host } from "../../hosts";
import { actorsIn, isExisting, type Move } from "../../rules/moves/move";
import type { Outcome } from "../../storage/moves";
import { serialQueue, trackPending } from "../base/pending";
import { differencesFound } from "../base/signals";
import { belongingsOf } from "../rating";
import { abandoned, makeJournalled, type Plan, requireNotPromised } from "./attempts";
import { repairListsOf } from "./contents-lists";
import { journalsLocking, PATIENCE_MS, recordHeartbeat, sharesLock, wakeWaiters } from "./locks";
import { type MoveMark, ownsAll, PARTY_LOCK, spentNotes, writeNotes } from "./notes";
import type { Order } from "./order-steps";
import { requireAllowed, requireMover } from "./permission";
import { planSteps } from "./plan";
import { recordAnswers, requestMove, servePending } from "./requests";
import { type Incident, watchGear, watchJournals } from "./watch";
import { isOneWrite, sendOneWrite } from "./writes";

export { type Order, provideStepKinds, type StepKind, type StepKinds } from "./order-steps";

function planFor(move: Move): Plan | null {
  requireAllowed(move, game.user);
  const steps = planSteps(move);
  return steps.length > 0 ? { move, steps, by: game.user.id } : null;
}

function requireMade(outcome: Pick<Outcome, "fault" | "isVoid"> | null): void {
  if (outcome?.isVoid) throw new Refusal("move.stalled");
  if (outcome && outcome.fault !== null) throw new Refusal("move.fault", { fault: outcome.fault });
}

/** The same units, from stacks whose size may have changed. */
const withPresentCounts = (move: Move): Move => ({
  ...move,
  transfers: move.transfers.map(({ from, to }) => {
    const giver = isExisting(from) && actorAt(from.actor);
    const thing = giver && belongingsOf(giver).things.find(({ id }) => id === from.id);
    return { from: thing ? { ...from, had: thing.units } : from, to };
  }),
});

/** A gift that was dropped while this tab was stalled is made afresh. Anything larger needs looking at again. */
async function makeOwnMove(first: Plan, describe: () => Move): Promise<void> {
  const actors = actorsIn(first.move);
  const plans = journalsLocking(actors).length > 0 ? [] : [first];
  let outcome = await makeJournalled(actors, () => plans.pop() ?? planFor(describe()));
  if (outcome?.isVoid && first.move.receipt?.kind === "gift")
    outcome = await makeJournalled(actors, () => planFor(withPresentCounts(first.move)));
  requireMade(outcome);
}

const oneAtATime = serialQueue();

/** This tab's requests that have no answer yet. */
const requests = new Set<{ readonly actors: readonly string[]; readonly answered: Promise<unknown> }>();

/** What is left to wait for is wrapped, so that the queue does not hold up the next move for it. */
async function startMove(describe: () => Move): Promise<{ rest: Promise<void> } | undefined> {
  retryAbandoned();
  const plan = planFor(describe());
  if (!plan) return undefined;
  const { move, steps } = plan;
  const actors = actorsIn(move);
  const isOwn = ownsAll(game.user, actors);
  const actor = actorAt(steps[0]?.actor ?? "");
  if (actor && isOwn && !move.receipt && isOneWrite(steps)) {
    requireNotPromised(steps);
    await sendOneWrite(actor, steps);
    if (steps.some(({ path }) => path === host().inventory.contents)) await repairListsOf(actors);
    return undefined;
  }
  const earlier = [...requests].find((request) => sharesLock(request.actors, actors));
  if (earlier) return { rest: earlier.answered.then(() => makeMove(describe)) };
  if (isOwn) return void (await makeOwnMove(plan, describe));

  requireMover(move);
  const rest = trackPending(requestMove(move)).then((fault) => requireMade({ fault }));
  const request = { actors, answered: rest.catch(() => {}).then((): unknown => requests.delete(request)) };
  requests.add(request);
  return { rest };
}

/**
 * Makes a move, and resolves when this client has the result. Otherwise it rejects with the reason. `describe` may throw
 * a refusal. It is called again whenever another move has come first, so it must change nothing.
 */
export async function makeMove(describe: () => Move): Promise<void> {
  await (await oneAtATime(() => startMove(describe)))?.rest;
}

/** For a move that several tabs may start at once. It is always journalled, so only one makes it. */
export const makeMoveOnce = (describe: () => Move): Promise<void> =>
  oneAtATime(async () => requireMade(await makeJournalled([], () => planFor(describe()))));

/** A GM's order, made whole or not at all. `describe` is called as in `makeMove`. */
export async function makeOrder(describe: () => Order): Promise<void> {
  requireGM();
  retryAbandoned();
  function plan(): Plan {
    const { move = { transfers: [] }, steps: orderSteps } = describe();
    return { move, steps: planFor(move)?.steps ?? [], by: game.user.id, orderSteps };
  }
  requireMade(await oneAtATime(() => makeJournalled([PARTY_LOCK], plan)));
}

/** The tab that made the write deals with it. Any other owner does so a little later, in case that one has closed. */
async function dealWith(incident: Incident): Promise<void> {
  const { id, differences, fields, isLate, isThisTabs } = incident;
  const places = [...differences.flatMap(({ stacks }) => stacks.slice(0, 1)), ...fields];
  if (
    !ownsAll(
      game.user,
      places.map(({ actor }) => actor),
    )
  )
    return;
  const isFirst = isThisTabs || (isLate && game.users.activeGM === game.user);
  if (!isFirst) await new Promise((resolve) => setTimeout(resolve, PATIENCE_MS * (game.user.isGM ? 1 : 2)));
  const isUndone =
    isLate &&
    (await (await import("./mend")).undoLateWrite(incident).then(
      () => true,
      () => false,
    ));
  if (!isUndone && differences.length > 0) await Promise.all(differencesFound.send({ id, differences }));
}

/** Each note is tried once, so that writing ends even if the server refuses it. */
let removalsTried = new WeakSet<object>();

function removeSpentNotes(): void {
  const spent = spentNotes().filter((note) => !removalsTried.has(note));
  for (const note of spent) removalsTried.add(note);
  if (spent.length > 0) void trackPending(writeNotes({ remove: spent }).catch(() => {}));
}

function onNotesChanged(options?: unknown): void {
  watchJournals(markOf<MoveMark>(options));
  recordAnswers();
  wakeWaiters();
  removeSpentNotes();
  void trackPending(servePending());
}

function retryAbandoned(): void {
  abandoned.clear();
  removalsTried = new WeakSet();
  onNotesChanged();
}

export function watchMoves(): void {
  for (const name of ["Actor", "Item", "Setting", "User"] as const) {
    onDocuments(name, (_document, { options }) => {
      const mark = markOf(options);
      if (mark) recordHeartbeat(mark.tab);
      if (mark && name === "User") onNotesChanged(options);
    });
  }
  watchGear((incident) => void trackPending(dealWith(incident)));
  Hooks.on("userConnected", retryAbandoned);
  onNotesChanged();
}
