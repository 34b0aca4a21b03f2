/** Reads and writes the notes on users that track moves in progress. */
import { actorAt } from "../../foundry/actors";
import { markedOptions } from "../../foundry/documents";
import { actorsIn } from "../../rules/moves/move";
import { type Journal, type MoveNote, type MoveRequest, noteChanges, notesOn, type Outcome } from "../../storage/moves";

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

/** What the mover's writes carry in their options, for the tabs that are listening. */
export interface MoveMark {
  readonly move: true;
  /** On a write of gear: the journal's id, the indexes of its steps, and an id of the write's own. */
  readonly journal: string;
  readonly steps: readonly number[];
  readonly write: string;
  readonly isBack: boolean;
  /** On the write that ends a journal. */
  readonly outcome: Outcome;
}

export const moveOptions = (mark: Partial<MoveMark> = {}): object => markedOptions({ ...mark, move: true });

/** Only a GM can hold this lock. */
export const PARTY_LOCK = "party";

type NoteOf<Kind> = MoveNote & { kind: Kind };

export interface PostedNote<Note extends MoveNote> {
  readonly user: User.Implementation;
  readonly note: Note;
}

export const postedNotes = <Kind extends MoveNote["kind"]>(kind: Kind): PostedNote<NoteOf<Kind>>[] =>
  game.users.contents.flatMap((user) =>
    notesOn(user)
      .filter((note): note is NoteOf<Kind> => note.kind === kind)
      .map((note) => ({ user, note })),
  );

export type Job = MoveRequest | Journal;

export const locksOf = (job: Job): string[] => (job.kind === "journal" ? job.locks : actorsIn(job.move));

/** Takes actors' UUIDs, or other locks. */
export const ownsAll = (user: User.Implementation, locks: readonly string[]): boolean =>
  locks.every((lock) => (lock === PARTY_LOCK ? user.isGM : (actorAt(lock)?.testUserPermission(user, "OWNER") ?? true)));

/** Only the notes of users who could have made the move themselves are trusted. */
export const notesAbout = <Kind extends MoveNote["kind"]>(job: Job, kind: Kind): PostedNote<NoteOf<Kind>>[] =>
  postedNotes(kind).filter(({ user, note }) => note.id === job.id && ownsAll(user, locksOf(job)));

/** If one user made the move and another refused it too late, it was made. */
export function outcomeOf(job: Job): Pick<Outcome, "fault"> | undefined {
  const ended = notesAbout(job, "progress").filter(({ note }) => note.ended);
  const outcomes = [...notesAbout(job, "outcome"), ...ended].map(({ note }) => note);
  return outcomes.find(({ fault }) => fault === null) ?? outcomes[0];
}

/** What its steps need, whatever locks it names. */
const locksNeededBy = ({ locks, steps, orderSteps }: Journal): string[] => [
  ...new Set([...locks, ...steps.map(({ actor }) => actor), ...(orderSteps.length > 0 ? [PARTY_LOCK] : [])]),
];

/** The moves that were begun and have not ended. */
export const openJournals = (): PostedNote<Journal>[] =>
  postedNotes("journal").filter(({ user, note }) => ownsAll(user, locksNeededBy(note)) && !outcomeOf(note));

export const isOpen = (id: string): boolean => openJournals().some(({ note }) => note.id === id);

export const isBegun = (request: MoveRequest): boolean =>
  openJournals().some(({ note }) => note.request === request.id);

/** Whether its asker is still waiting for an answer. */
export const isAwaited = (request: string | undefined): boolean =>
  postedNotes("request").some(({ note }) => note.id === request && !outcomeOf(note));

export async function writeNotes(
  { add = [], remove = [] }: Partial<Record<"add" | "remove", readonly MoveNote[]>>,
  mark?: Partial<MoveMark>,
): Promise<void> {
  await withRetries(() => game.user.update(noteChanges(add, remove), moveOptions(mark)));
}

/** This user's notes that can be removed. An outcome is kept until its request or journal is gone. */
export function spentNotes(): MoveNote[] {
  const jobs = new Set([...postedNotes("request"), ...postedNotes("journal")].map(({ note }) => note.id));
  return notesOn(game.user).filter((note) => {
    if (note.kind === "request") return outcomeOf(note) && !isBegun(note);
    if (note.kind === "journal") return outcomeOf(note);
    return note.kind === "claim" || !jobs.has(note.id);
  });
}
