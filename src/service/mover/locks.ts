/**
 * Who holds each journal. Foundry has no locks, but every client sees the same writes in the same order: a tab posts a
 * journal, and holds it if no other that shares a lock came first. One whose holder falls silent can be taken over.
 */
import { TAB_ID } from "../../foundry/documents";
import type { Journal } from "../../storage/moves";
import { notesAbout, openJournals, type PostedNote } from "./notes";

const waiters = new Set<() => void>();

/** Resolves when a note or a connection changes, or else after this long. */
export const nextChange = (mostMs: number): Promise<void> =>
  new Promise((resolve) => {
    const timer = setTimeout(wake, mostMs);
    function wake(): void {
      clearTimeout(timer);
      waiters.delete(wake);
      resolve();
    }
    waiters.add(wake);
  });

export function wakeWaiters(): void {
  for (const wake of [...waiters]) wake();
}

/** How long a tab may keep the others waiting. Silence is the only way to tell a reloaded tab from a second one. */
export const PATIENCE_MS = 3000;

const lastHeard = new Map<string, number>();

/** Call for each of the module's writes, with the tab that made it. */
export function recordHeartbeat(tab: string): void {
  lastHeard.set(tab, performance.now());
}

/** A tab that has not been heard counts as heard just now. */
function msSinceHeard(tab: string): number {
  if (!lastHeard.has(tab)) recordHeartbeat(tab);
  return performance.now() - (lastHeard.get(tab) ?? 0);
}

export const epochOf = (journal: Journal): number =>
  Math.max(0, ...notesAbout(journal, "lease").map(({ note }) => note.epoch));

/** By journal, the epoch under which this tab is running it. */
const running = new Map<string, number>();

export const isRunning = (id: string): boolean => running.has(id);

/** `task` posts the journal or the lease, and runs it. */
export async function whileRunning<Result>(id: string, epoch: number, task: () => Promise<Result>): Promise<Result> {
  running.set(id, epoch);
  try {
    return await task();
  } finally {
    running.delete(id);
    wakeWaiters();
  }
}

/** False once the journal has ended, or another tab has taken it over. */
export const holdsJournal = (id: string): boolean =>
  openJournals().some(({ note }) => note.id === id && epochOf(note) === running.get(id));

/**
 * How long until the journal may be taken over: zero or less once it may. Each takeover doubles the time, so that two
 * tabs on a slow line do not take it from each other for ever.
 */
export function msUntilLapse({ user, note }: PostedNote<Journal>): number {
  if (isRunning(note.id)) return PATIENCE_MS;
  const epoch = epochOf(note);
  const leases = notesAbout(note, "lease").filter((lease) => lease.note.epoch === epoch);
  const times = (epoch > 0 ? leases : [{ user, note }]).map((holder) => {
    const left = PATIENCE_MS * 2 ** epoch - msSinceHeard(holder.note.tab);
    return holder.user.active && holder.note.tab !== TAB_ID ? left : Math.min(0, left);
  });
  return Math.max(...times);
}

export const sharesLock = (a: readonly string[], b: readonly string[]): boolean => a.some((lock) => b.includes(lock));

export const journalsLocking = (locks: readonly string[]): PostedNote<Journal>[] =>
  openJournals().filter(({ note }) => sharesLock(note.locks, locks));

/** The journals that this tab could not finish. It tries again when somebody connects, or moves something. */
export const abandoned = new Set<string>();
