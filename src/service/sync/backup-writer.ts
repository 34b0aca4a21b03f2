/**
 * A writer can be connected and not answer, as when the GM's tab is asleep. Then another owner writes the effect. Two
 * writers do no harm, since the effect has a fixed id and is sent whole.
 */

import type { Correction } from "../../storage/actor-flags";
import { settled } from "../base/pending";
import { isConnectedOwner, writerOf } from "./writer";

/** The owners take turns, since Foundry shows an error to the second who creates the effect. All fit in 3 seconds. */
const WAITS_MS = [1500, 1900] as const;
const LAST_WAIT_MS = 2300;
/** A writer whose effects arrive this often is only working through many actors. */
const BUSY_MS = 500;
/** For one goal. Keeps an owner who works out another effect than the writer from fighting over it. */
const MAX_TRIES = 3;

interface Backup {
  timer?: ReturnType<typeof setTimeout> | undefined;
  isOverdue: boolean;
  goal: string;
  tries: number;
}

const backups = new WeakMap<Actor.Implementation, Backup>();

let othersLastWrite = -Infinity;

/** Call when another tab has written the module's effect on any actor. */
export function recordOthersWrite(): void {
  othersLastWrite = performance.now();
}

/** Players come first: the tab of a second GM is the likelier to be in the background. */
function waitFor(actor: Actor.Implementation): number {
  const writer = writerOf(actor);
  const owners = game.users.filter((user) => user !== writer && isConnectedOwner(user, actor));
  const inTurn = owners.toSorted((a, b) => a.role - b.role || (a.id < b.id ? -1 : 1));
  return WAITS_MS[inTurn.findIndex(({ id }) => id === game.user.id)] ?? LAST_WAIT_MS;
}

function startWaiting(backup: Backup, ms: number, lookAgain: () => void): void {
  backup.timer = setTimeout(() => {
    const busyFor = othersLastWrite + BUSY_MS - performance.now();
    if (busyFor > 0) return startWaiting(backup, busyFor, lookAgain);
    Object.assign(backup, { timer: undefined, isOverdue: true });
    lookAgain();
    void settled().then(() => Object.assign(backup, { isOverdue: false }));
  }, ms);
}

/** Call at each refresh of an actor that this user owns and is not the writer for, with what its effect needs. */
export function backUpWriter(
  actor: Actor.Implementation,
  correction: Correction | null,
  markStale: (actor: Actor.Implementation) => void,
): Promise<void> | undefined {
  const backup = backups.get(actor) ?? { isOverdue: false, goal: "", tries: 0 };
  backups.set(actor, backup);
  if (correction && correction.goal !== backup.goal) Object.assign(backup, { goal: correction.goal, tries: 0 });
  const lookAgain = () => markStale(actor);
  if (!correction || backup.tries >= MAX_TRIES) {
    clearTimeout(backup.timer);
    Object.assign(backup, { timer: undefined, isOverdue: false });
  } else if (backup.isOverdue) {
    backup.tries++;
    // A refusal is for the writer to report. Here it most likely means that somebody else was quicker.
    return correction.write().then(lookAgain, lookAgain);
  } else if (backup.timer === undefined) startWaiting(backup, waitFor(actor), lookAgain);
  return undefined;
}
