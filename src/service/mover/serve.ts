/** The side of the one tab that carries a move out. */
import { actorAt } from "../../foundry/actors";
import { messageOf, notify, Refusal } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { actorsIn, type Move } from "../../rules/moves/move";
import type { Journal, MoveRequest, Progress } from "../../storage/moves";
import { moveNews } from "../base/signals";
import { holdJobs } from "../sync/queue";
import { carryOut, changedSince, notBegun } from "./carry-out";
import { underClaim, untilFree } from "./claims";
import { openJournals, openRequests, ownsAll, post, posted, progressOf, touchedBy } from "./notes";
import { moverFor, requireAllowed } from "./permission";
import { stepsOf } from "./snapshot";

/** The ending is stored only where another user's note has to be answered. */
function close(ending: Progress, claim: string, last: boolean): Promise<void> {
  const { id } = ending;
  const isAwaited = [...posted("request"), ...posted("journal")].some(
    ({ user, note }) => note.id === id && (note.kind === "request" || user !== game.user),
  );
  const remove = [
    { kind: "journal", id } as const,
    ...(isAwaited ? [] : [ending]),
    ...(last ? [{ kind: "claim", id: claim } as const] : []),
  ];
  return post({ add: isAwaited ? [ending] : [], remove, claim });
}

/** The moves that this tab could not finish. It tries again when somebody connects, or moves something. */
export const givenUp = new Set<string>();

function finish(journal: Journal, claim: string, isNew: boolean): Promise<Progress> {
  const keys = touchedBy(journal).map((uuid) => actorAt(uuid)?.token?.uuid ?? uuid);
  return holdJobs(keys, async () => {
    try {
      const ending = await carryOut(journal, claim, isNew ? null : (progressOf(journal) ?? notBegun(journal.id)));
      await close(ending, claim, isNew);
      const { fault } = ending;
      const differences = [...ending.differences, ...(fault === null ? changedSince(journal.steps) : [])];
      moveNews.send({ move: journal.move, by: journal.by, fault, differences });
      return ending;
    } catch (error) {
      givenUp.add(journal.id);
      throw error instanceof Refusal ? error : new Refusal("move.interrupted", { fault: messageOf(error) });
    }
  });
}

/** What was begun comes first, since a new move would change what its steps expect. */
async function finishBegun(claim: string): Promise<void> {
  for (const { note } of openJournals()) if (ownsAll(game.user, touchedBy(note))) await finish(note, claim, false);
}

function journalFor({ id, move }: MoveRequest, asker: User.Implementation): Journal {
  const actors = actorsIn(move);
  if (openJournals().some(({ note }) => touchedBy(note).some((uuid) => actors.includes(uuid))))
    throw new Refusal("move.blocked");
  requireAllowed(move, asker);
  return { kind: "journal", id, by: asker.id ?? "", move, steps: stepsOf(move) };
}

async function begin(request: MoveRequest, asker: User.Implementation, claim: string): Promise<Progress> {
  const refusal = (error: unknown) => ({ ...notBegun(request.id), fault: messageOf(error), ended: true });
  const isStored = () => posted("request").some(({ note }) => note.id === request.id);
  const wasStored = isStored();
  let journal: Journal;
  try {
    await finishBegun(claim);
    journal = journalFor(request, asker);
    await post({ add: [journal], claim });
    // An asker who gave up before the journal landed has been told that nothing was moved.
    if (wasStored && !isStored()) throw new Refusal("move.noAnswer");
  } catch (error) {
    await close(refusal(error), claim, true);
    return refusal(error);
  }
  return finish(journal, claim, true);
}

/** Carries out this tab's own move, which needs no request to be stored. */
export const serveOwn = (request: MoveRequest): Promise<Progress> =>
  underClaim((claim) => begin(request, game.user, claim));

/** The same for a move that each of a user's tabs may start. It is described under the claim, so only one makes it. */
export const serveAfresh = (describe: () => Move): Promise<void> =>
  underClaim(async (claim) => {
    const move = describe();
    if (move.transfers.length > 0)
      await begin({ kind: "request", id: foundry.utils.randomID(), move }, game.user, claim);
  });

const isMine = ({ user, note }: { user: User.Implementation; note: MoveRequest | Journal }): boolean =>
  !givenUp.has(note.id) && moverFor(touchedBy(note), user) === game.user;

const nextJob = () => openJournals().find(isMine) ?? openRequests().find(isMine);

let serving = false;

/** Carries out whatever is waiting for this user. Each job is looked up again under the claim: another tab may have done it. */
export async function serveOthers(): Promise<void> {
  if (serving) return;
  serving = true;
  for (let job = nextJob(); job; job = nextJob()) {
    const { id } = job.note;
    const isWaiting = () => [...openJournals(), ...openRequests()].filter(isMine).find(({ note }) => note.id === id);
    await untilFree();
    if (!isWaiting()) continue;
    await underClaim(async (claim) => {
      const { user, note } = isWaiting() ?? {};
      if (user && note) await (note.kind === "request" ? begin(note, user, claim) : finishBegun(claim));
    }).catch((error) => {
      givenUp.add(id);
      notify("warn", t("move.notServed", { fault: messageOf(error) }));
    });
  }
  serving = false;
}
