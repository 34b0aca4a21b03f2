/** The one way that gear moves. See "Moving gear" in docs/contributing/design.md. */

import { markOf } from "../../foundry/documents";
import { onDocuments } from "../../foundry/hooks";
import { Refusal } from "../../foundry/notify";
import type { Move } from "../../rules/moves/move";
import type { MoveRequest, Progress } from "../../storage/moves";
import { serialQueue, trackPending } from "../base/pending";
import { hear, PATIENCE_MS } from "./claims";
import { openJournals, post, progressOf, spentNotes, touchedBy } from "./notes";
import { moverFor, requireAllowed, requireMover } from "./permission";
import { givenUp, serveOthers, serveOwn } from "./serve";
import { stepsOf } from "./snapshot";
import { announceChange, nextChange } from "./waiting";
import { noteEdit } from "./writes";

/** Long enough for the mover to have waited out a closed tab or two. */
const ANSWER_MS = 3 * PATIENCE_MS;

let lastChange = 0;

/** Has another user's client carry it out. Its writes reach this one before its answer does. */
async function ask(request: MoveRequest): Promise<Progress> {
  await post({ add: [request] });
  for (;;) {
    const progress = progressOf(request);
    if (progress?.ended) return progress;
    const left = lastChange + ANSWER_MS - performance.now();
    if (left <= 0 || !moverFor(touchedBy(request), game.user)) break;
    await nextChange(left);
  }
  const isWithdrawn = await post({ remove: [request] }).then(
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
    tryAgain();
    const move = describe();
    requireAllowed(move, game.user);
    if (stepsOf(move).length === 0) return;
    const request: MoveRequest = { kind: "request", id: foundry.utils.randomID(), move };
    const { fault } = await (requireMover(move) === game.user ? serveOwn(request) : ask(request));
    if (fault !== null) throw new Refusal("move.fault", { fault });
  });

const tidying = new Set<string>();

/** Each note is tried once, so that writing ends even if the server refuses it. */
function tidy(): void {
  const spent = spentNotes().filter(({ kind, id }) => !tidying.has(kind + id));
  for (const { kind, id } of spent) tidying.add(kind + id);
  if (spent.length > 0) void trackPending(post({ remove: spent }).catch(() => {}));
}

function review(claim?: string): void {
  lastChange = performance.now();
  hear(claim);
  announceChange();
  tidy();
  void trackPending(serveOthers());
}

function tryAgain(): void {
  givenUp.clear();
  tidying.clear();
  review();
}

export function watchMoves(): void {
  for (const name of ["Actor", "Item"]) onDocuments(name, (_document, { options }) => noteEdit(options));
  onDocuments("User", (_user, { options }) => {
    const mark = markOf<{ claim: string }>(options);
    if (mark) review(mark.claim);
  });
  Hooks.on("userConnected", tryAgain);
  review();
}
