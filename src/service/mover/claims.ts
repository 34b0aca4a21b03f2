/**
 * A lock, so that one tab moves things at a time. Foundry has none, but every client sees the same writes in the same
 * order: a tab posts a claim, and holds it if no other is there when its own comes back.
 */
import { Refusal } from "../../foundry/notify";
import { serialQueue } from "../base/pending";
import { postedNotes, writeNotes } from "./notes";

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

/** A claim expires after this much silence, which is the only way to tell a reloaded tab from a second one. */
export const CLAIM_TIMEOUT_MS = 10_000;

const lastHeartbeat = new Map<string, number>();

/** Call whenever a note changes, with the claim that the write carried. */
export function recordHeartbeat(claim?: string): void {
  const ids = postedNotes("claim").map(({ note }) => note.id);
  for (const id of lastHeartbeat.keys()) if (!ids.includes(id)) lastHeartbeat.delete(id);
  for (const id of ids) if (id === claim || !lastHeartbeat.has(id)) lastHeartbeat.set(id, performance.now());
}

/** Claims that this tab has released, though the server may have refused to remove them. */
const releasedClaims = new Set<string>();

/** The other claims, each with the milliseconds until it expires. */
const otherClaims = (own: string) =>
  postedNotes("claim").flatMap(({ user, note }) => {
    const left = (lastHeartbeat.get(note.id) ?? performance.now()) + CLAIM_TIMEOUT_MS - performance.now();
    return note.id === own ? [] : { user, note, left: user.active && !releasedClaims.has(note.id) ? left : 0 };
  });

/** False once another tab has removed this claim as expired. */
export const holdsClaim = (claim: string): boolean => postedNotes("claim").some(({ note }) => note.id === claim);

async function releaseClaim(id: string): Promise<void> {
  releasedClaims.add(id);
  if (holdsClaim(id)) await writeNotes({ remove: [{ kind: "claim", id }] });
  releasedClaims.delete(id);
}

const msUntilFree = (own: string): number => Math.max(0, ...otherClaims(own).map(({ left }) => left));

/** Resolves when no tab is at work. */
export async function untilFree(): Promise<void> {
  while (msUntilFree("") > 0) await nextChange(msUntilFree(""));
}

async function acquireClaim(): Promise<string> {
  for (;;) {
    const id = foundry.utils.randomID();
    await untilFree();
    await writeNotes({ add: [{ kind: "claim", id }] });
    if (!holdsClaim(id)) throw new Refusal("refusal.cancelled", { name: game.user.name });
    if (msUntilFree(id) === 0) return id;
    await releaseClaim(id).catch(() => {});
  }
}

const claimQueue = serialQueue();

export const withClaim = <Result>(task: (claim: string) => Promise<Result>): Promise<Result> =>
  claimQueue(async () => {
    const claim = await acquireClaim();
    try {
      for (const { user, note, left } of otherClaims(claim))
        if (left <= 0 && (game.user.isGM || user === game.user)) await writeNotes({ remove: [note], claim }, user);
      return await task(claim);
    } finally {
      // If the removal fails, the next tab only has to wait for the timeout.
      await releaseClaim(claim).catch(() => {});
    }
  });
