/**
 * One tab moves things at a time. Foundry has no locks, but every client sees the same writes in the same order: so a
 * tab posts a claim, and holds it if it finds no other when its own comes back.
 */
import { Refusal } from "../../foundry/notify";
import { serialQueue } from "../base/pending";
import { post, posted } from "./notes";
import { nextChange } from "./waiting";

/** A reloaded tab cannot be told from a second one, except that it has fallen silent. */
export const PATIENCE_MS = 10_000;

const lastHeard = new Map<string, number>();

/** Call at each change, with the claim under which it was made. */
export function hear(claim?: string): void {
  const ids = posted("claim").map(({ note }) => note.id);
  for (const id of lastHeard.keys()) if (!ids.includes(id)) lastHeard.delete(id);
  for (const id of ids) if (id === claim || !lastHeard.has(id)) lastHeard.set(id, performance.now());
}

/** This tab's claims that it has done with, though the server may have refused to remove them. */
const dropped = new Set<string>();

/** How long each other claim still stands. */
const othersThan = (own: string) =>
  posted("claim").flatMap(({ user, note }) => {
    const left = (lastHeard.get(note.id) ?? performance.now()) + PATIENCE_MS - performance.now();
    return note.id === own ? [] : { user, note, left: user.active && !dropped.has(note.id) ? left : 0 };
  });

/** False once another tab has taken this one for closed. */
export const stillHolds = (claim: string): boolean => posted("claim").some(({ note }) => note.id === claim);

async function drop(id: string): Promise<void> {
  dropped.add(id);
  if (stillHolds(id)) await post({ remove: [{ kind: "claim", id }] });
  dropped.delete(id);
}

const waitBeside = (own: string): number => Math.max(0, ...othersThan(own).map(({ left }) => left));

/** Resolves when no tab is at work. */
export async function untilFree(): Promise<void> {
  while (waitBeside("") > 0) await nextChange(waitBeside(""));
}

async function acquire(): Promise<string> {
  for (;;) {
    const id = foundry.utils.randomID();
    await untilFree();
    await post({ add: [{ kind: "claim", id }] });
    if (!stillHolds(id)) throw new Refusal("refusal.cancelled", { name: game.user.name });
    if (waitBeside(id) === 0) return id;
    await drop(id).catch(() => {});
  }
}

const oneAtATime = serialQueue();

export const underClaim = <Result>(task: (claim: string) => Promise<Result>): Promise<Result> =>
  oneAtATime(async () => {
    const claim = await acquire();
    try {
      for (const { user, note, left } of othersThan(claim))
        if (left <= 0 && (game.user.isGM || user === game.user)) await post({ remove: [note], claim }, user);
      return await task(claim);
    } finally {
      // One that stays only makes the next tab wait.
      await drop(claim).catch(() => {});
    }
  });
