/** Reads and writes the notes on users that track moves in progress. */
import { actorAt } from "../../foundry/actors";
import { markedOptions } from "../../foundry/documents";
import { actorsIn } from "../../rules/moves/move";
import {
  type Journal,
  type MoveNote,
  type MoveRequest,
  noteChanges,
  notesOn,
  type Progress,
} from "../../storage/moves";

const MAX_TRIES = 3;

/** For a write that must not be given up at the server's first refusal. */
export async function withRetries<Result>(write: () => Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await write();
    } catch (error) {
      if (tries === MAX_TRIES) throw error;
    }
  }
}

export const MOVE_MARK = { move: true };

export interface PostedNote<Kind extends MoveNote> {
  readonly user: User.Implementation;
  readonly note: Kind;
}

export const postedNotes = <Kind extends MoveNote["kind"]>(kind: Kind): PostedNote<MoveNote & { kind: Kind }>[] =>
  game.users.contents.flatMap((user) =>
    notesOn(user)
      .filter((note): note is MoveNote & { kind: Kind } => note.kind === kind)
      .map((note) => ({ user, note })),
  );

/** The UUIDs of the actors that it touches. */
export const actorsTouchedBy = (note: MoveRequest | Journal): string[] =>
  note.kind === "journal" ? [...new Set(note.steps.map(({ actor }) => actor))] : actorsIn(note.move);

export const ownsAll = (user: User.Implementation, uuids: readonly string[]): boolean =>
  uuids.every((uuid) => actorAt(uuid)?.testUserPermission(user, "OWNER") ?? true);

/** The latest progress note. Only notes of users who own all the move's actors are trusted. */
export function progressOf(job: MoveRequest | Journal): Progress | undefined {
  const notes = postedNotes("progress").filter(
    ({ user, note }) => note.id === job.id && ownsAll(user, actorsTouchedBy(job)),
  );
  return notes.map(({ note }) => note).sort((a, b) => b.edition - a.edition)[0];
}

/** The moves that were begun and have not ended. */
export const openJournals = (): PostedNote<Journal>[] =>
  postedNotes("journal").filter(({ user, note }) => ownsAll(user, actorsTouchedBy(note)) && !progressOf(note)?.ended);

/** The requests that nobody has begun or answered. */
export function openRequests(): PostedNote<MoveRequest>[] {
  const begun = new Set(openJournals().map(({ note }) => note.id));
  return postedNotes("request").filter(({ note }) => !begun.has(note.id) && !progressOf(note));
}

interface NoteChanges {
  readonly add?: readonly MoveNote[];
  readonly remove?: readonly Pick<MoveNote, "kind" | "id">[];
  /** The claim under which it is written, which shows the others that its tab is alive. */
  readonly claim?: string;
}

export async function writeNotes(
  { add = [], remove = [], claim }: NoteChanges,
  user: User.Implementation = game.user,
): Promise<void> {
  await withRetries(() => user.update(noteChanges(add, remove), markedOptions({ ...MOVE_MARK, claim })));
}

/** This user's notes that can be removed. An outcome is kept until its request and journal are gone. */
export function spentNotes(): MoveNote[] {
  const jobs = new Set([...postedNotes("request"), ...postedNotes("journal")].map(({ note }) => note.id));
  return notesOn(game.user).filter((note) => {
    if (note.kind === "claim") return false;
    return note.kind === "progress" ? !jobs.has(note.id) : progressOf(note)?.ended;
  });
}
