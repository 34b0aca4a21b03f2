/**
 * Every move of gear goes through here: asking for one, and carrying out those that fall to this tab. See
 * docs/contributing/moving-gear.md.
 */
import { actorAt } from "../../foundry/actors";
import { markOf } from "../../foundry/documents";
import { onDocuments } from "../../foundry/hooks";
import { messageOf, notify, Refusal } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { actorsIn, type Move } from "../../rules/moves/move";
import type { Journal, MoveRequest, Progress } from "../../storage/moves";
import { serialQueue, trackPending } from "../base/pending";
import { moveNews } from "../base/signals";
import { holdJobs } from "../sync/queue";
import { CLAIM_TIMEOUT_MS, nextChange, recordHeartbeat, untilFree, wakeWaiters, withClaim } from "./claims";
import { countsChangedSince, initialProgress, runJournal } from "./journal";
import {
  actorsTouchedBy,
  openJournals,
  openRequests,
  ownsAll,
  postedNotes,
  progressOf,
  spentNotes,
  writeNotes,
} from "./notes";
import { moverFor, requireAllowed, requireMover } from "./permission";
import { planSteps } from "./plan";
import { recordEdit } from "./writes";

/** Removes the journal. The outcome is stored only if another user's request or journal is waiting for it. */
function closeJournal(outcome: Progress, claim: string, releasesClaim: boolean): Promise<void> {
  const { id } = outcome;
  const isAwaited = [...postedNotes("request"), ...postedNotes("journal")].some(
    ({ user, note }) => note.id === id && (note.kind === "request" || user !== game.user),
  );
  const remove = [
    { kind: "journal", id } as const,
    ...(isAwaited ? [] : [outcome]),
    ...(releasesClaim ? [{ kind: "claim", id: claim } as const] : []),
  ];
  return writeNotes({ add: isAwaited ? [outcome] : [], remove, claim });
}

/** The moves that this tab could not finish. It tries again when somebody connects, or moves something. */
const abandoned = new Set<string>();

function finishJournal(journal: Journal, claim: string, isNew: boolean): Promise<Progress> {
  const keys = actorsTouchedBy(journal).map((uuid) => actorAt(uuid)?.token?.uuid ?? uuid);
  return holdJobs(keys, async () => {
    try {
      const outcome = await runJournal(
        journal,
        claim,
        isNew ? null : (progressOf(journal) ?? initialProgress(journal.id)),
      );
      await closeJournal(outcome, claim, isNew);
      const { fault } = outcome;
      const differences = [...outcome.differences, ...(fault === null ? countsChangedSince(journal.steps) : [])];
      moveNews.send({ move: journal.move, by: journal.by, fault, differences });
      return outcome;
    } catch (error) {
      abandoned.add(journal.id);
      throw error instanceof Refusal ? error : new Refusal("move.interrupted", { fault: messageOf(error) });
    }
  });
}

/** Open journals go first, since a new move would change the values that their steps expect. */
async function finishOpenJournals(claim: string): Promise<void> {
  for (const { note } of openJournals())
    if (ownsAll(game.user, actorsTouchedBy(note))) await finishJournal(note, claim, false);
}

function journalFor({ id, move }: MoveRequest, asker: User.Implementation): Journal {
  const actors = actorsIn(move);
  if (openJournals().some(({ note }) => actorsTouchedBy(note).some((uuid) => actors.includes(uuid))))
    throw new Refusal("move.blocked");
  requireAllowed(move, asker);
  return { kind: "journal", id, by: asker.id ?? "", move, steps: planSteps(move) };
}

async function serveRequest(request: MoveRequest, asker: User.Implementation, claim: string): Promise<Progress> {
  const refusal = (error: unknown) => ({ ...initialProgress(request.id), fault: messageOf(error), ended: true });
  const isStored = () => postedNotes("request").some(({ note }) => note.id === request.id);
  const wasStored = isStored();
  let journal: Journal;
  try {
    await finishOpenJournals(claim);
    journal = journalFor(request, asker);
    await writeNotes({ add: [journal], claim });
    // An asker who gave up before the journal landed has been told that nothing was moved.
    if (wasStored && !isStored()) throw new Refusal("move.noAnswer");
  } catch (error) {
    await closeJournal(refusal(error), claim, true);
    return refusal(error);
  }
  return finishJournal(journal, claim, true);
}

/** Carries out this tab's own move, which needs no request to be stored. */
const serveOwn = (request: MoveRequest): Promise<Progress> =>
  withClaim((claim) => serveRequest(request, game.user, claim));

/**
 * For a move that several tabs of one user may start at once. It is described under the claim, so only one makes it.
 */
export const makeMoveOnce = (describe: () => Move): Promise<void> =>
  withClaim(async (claim) => {
    const move = describe();
    if (move.transfers.length > 0)
      await serveRequest({ kind: "request", id: foundry.utils.randomID(), move }, game.user, claim);
  });

const isMine = ({ user, note }: { user: User.Implementation; note: MoveRequest | Journal }): boolean =>
  !abandoned.has(note.id) && moverFor(actorsTouchedBy(note), user) === game.user;

const nextJob = () => openJournals().find(isMine) ?? openRequests().find(isMine);

let serving = false;

/**
 * Serves the requests and open journals that fall to this user. Each is looked up again under the claim, as another tab
 * may have done it.
 */
async function servePending(): Promise<void> {
  if (serving) return;
  serving = true;
  for (let job = nextJob(); job; job = nextJob()) {
    const { id } = job.note;
    const isWaiting = () => [...openJournals(), ...openRequests()].filter(isMine).find(({ note }) => note.id === id);
    await untilFree();
    if (!isWaiting()) continue;
    await withClaim(async (claim) => {
      const { user, note } = isWaiting() ?? {};
      if (user && note) await (note.kind === "request" ? serveRequest(note, user, claim) : finishOpenJournals(claim));
    }).catch((error) => {
      abandoned.add(id);
      notify("warn", t("move.notServed", { fault: messageOf(error) }));
    });
  }
  serving = false;
}

/** Long enough for the mover to have waited out a closed tab or two. */
const ANSWER_TIMEOUT_MS = 3 * CLAIM_TIMEOUT_MS;

let lastChange = 0;

/** Asks another user's client to make the move. Its writes reach this client before its answer does. */
async function requestMove(request: MoveRequest): Promise<Progress> {
  await writeNotes({ add: [request] });
  for (;;) {
    const progress = progressOf(request);
    if (progress?.ended) return progress;
    const left = lastChange + ANSWER_TIMEOUT_MS - performance.now();
    if (left <= 0 || !moverFor(actorsTouchedBy(request), game.user)) break;
    await nextChange(left);
  }
  const isWithdrawn = await writeNotes({ remove: [request] }).then(
    () => !openJournals().some(({ note }) => note.id === request.id),
    () => false,
  );
  const progress = progressOf(request);
  if (progress?.ended) return progress;
  throw new Refusal(isWithdrawn ? "move.noAnswer" : "move.unfinished");
}

const oneAtATime = serialQueue();

/**
 * Makes a move, and resolves when this client has the result. Otherwise it rejects with the reason. `describe` is called
 * when this tab's earlier moves have ended, so it sees what they left; it may throw a refusal.
 */
export const makeMove = (describe: () => Move): Promise<void> =>
  oneAtATime(async () => {
    retryAbandoned();
    const move = describe();
    requireAllowed(move, game.user);
    if (planSteps(move).length === 0) return;
    const request: MoveRequest = { kind: "request", id: foundry.utils.randomID(), move };
    const { fault } = await (requireMover(move) === game.user ? serveOwn(request) : requestMove(request));
    if (fault !== null) throw new Refusal("move.fault", { fault });
  });

const removalsTried = new Set<string>();

/** Each note is tried once, so that writing ends even if the server refuses it. */
function removeSpentNotes(): void {
  const spent = spentNotes().filter(({ kind, id }) => !removalsTried.has(kind + id));
  for (const { kind, id } of spent) removalsTried.add(kind + id);
  if (spent.length > 0) void trackPending(writeNotes({ remove: spent }).catch(() => {}));
}

function onNotesChanged(claim?: string): void {
  lastChange = performance.now();
  recordHeartbeat(claim);
  wakeWaiters();
  removeSpentNotes();
  void trackPending(servePending());
}

function retryAbandoned(): void {
  abandoned.clear();
  removalsTried.clear();
  onNotesChanged();
}

export function watchMoves(): void {
  for (const name of ["Actor", "Item"] as const) onDocuments(name, (_document, { options }) => recordEdit(options));
  onDocuments("User", (_user, { options }) => {
    const mark = markOf<{ claim: string }>(options);
    if (mark) onNotesChanged(mark.claim);
  });
  Hooks.on("userConnected", retryAbandoned);
  onNotesChanged();
}
