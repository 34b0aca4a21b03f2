import { trackPending, yieldToPage } from "../base/pending";

/** The refresh of one actor. */
export interface Job {
  readonly key: string;
  /** The key of a job that must be done first: an unlinked token inherits what is written to its base actor. */
  readonly after?: string;
  /** Returns a promise only if it has something to wait for. Must not throw or reject. */
  run(): Promise<void> | undefined;
}

/** Well under the 50 ms at which a page starts to feel stuck. */
const SLICE_MS = 8;

const waiting = new Map<string, Job>();
/** For each key, the number of running jobs and holds. */
const busy = new Map<string, number>();
const runningJobs = new Set<Promise<unknown>>();
let draining: Promise<void> | null = null;

const isBlocked = ({ key, after }: Job): boolean =>
  busy.has(key) || (after !== undefined && (busy.has(after) || waiting.has(after)));

function trackJob(job: Promise<unknown>): void {
  runningJobs.add(job);
  void job.then(() => runningJobs.delete(job));
}

async function drain(): Promise<void> {
  // Lets every hook of the same operation fire first.
  await Promise.resolve();
  let deadline = performance.now() + SLICE_MS;
  for (let progress = true; progress; ) {
    progress = false;
    for (const job of waiting.values()) {
      if (isBlocked(job)) continue;
      waiting.delete(job.key);
      progress = true;
      const running = job.run();
      if (running) trackJob(holdJobs([job.key], () => running));
      if (performance.now() < deadline) continue;
      await yieldToPage();
      deadline = performance.now() + SLICE_MS;
    }
  }
  draining = null;
}

function startDraining(): void {
  if (draining || waiting.size === 0) return;
  draining = trackPending(drain());
}

/** Resolves when no job is running or ready to run. It does not wait for those that are held. */
export async function whenIdle(): Promise<void> {
  while (draining || runningJobs.size > 0) await Promise.all([draining, ...runningJobs]);
}

/** A job that is asked for again before it starts runs once. */
export function enqueue(job: Job): void {
  waiting.set(job.key, job);
  startDraining();
}

export const isQueued = (key: string): boolean => waiting.has(key);

/** Keeps the jobs with these keys waiting until `task` has ended, so that they never see it half done. */
export function holdJobs<Result>(keys: readonly string[], task: () => Promise<Result>): Promise<Result> {
  for (const key of keys) busy.set(key, (busy.get(key) ?? 0) + 1);
  const release = () => {
    for (const key of keys) {
      const left = (busy.get(key) ?? 1) - 1;
      if (left > 0) busy.set(key, left);
      else busy.delete(key);
    }
    startDraining();
  };
  return trackPending(task().finally(release));
}
