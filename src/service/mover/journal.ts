/** Runs a journalled move from wherever it has got to, and rolls it back if a write fails. */
import { actorAt } from "../../foundry/actors";
import { messageOf, Refusal } from "../../foundry/notify";
import { t } from "../../foundry/text";
import {
  countChange,
  type Difference,
  groupIntoWrites,
  reverseStep,
  type Step,
  type Write,
} from "../../rules/moves/steps";
import type { Journal, Progress } from "../../storage/moves";
import { holdsClaim } from "./claims";
import { withRetries, writeNotes } from "./notes";
import { countNow, matchesWorld, sendWrite } from "./writes";

export const initialProgress = (id: string): Progress => ({
  kind: "progress",
  id,
  edition: 0,
  done: 0,
  fault: null,
  landed: [],
  differences: [],
  ended: false,
});

/** The steps whose counts are not what the move left. */
export const countsChangedSince = (steps: readonly Step[]): Difference[] =>
  steps.flatMap((step) => {
    const [expected, found] = [step.counts?.[1], countNow(step)];
    if (expected === undefined || expected === found) return [];
    return { kind: "changed", actor: step.actor, name: step.name, expected, found };
  });

/** Reports a rollback step that was not made. */
const notReversed = ({ actor, name, counts }: Step): Difference[] =>
  counts ? [{ kind: "kept", actor, name, expected: counts[1], found: counts[0] }] : [];

const isDue = (step: Step): boolean => matchesWorld(step, "before");
const isDone = (step: Step): boolean => matchesWorld(step, "after");

class JournalRun {
  progress: Progress;
  /** True when resuming: the previous tab may have made one more write than it recorded. */
  #resuming: boolean;

  constructor(
    readonly journal: Journal,
    readonly claim: string,
    progress: Progress | null,
  ) {
    this.progress = progress ?? initialProgress(journal.id);
    this.#resuming = progress !== null;
  }

  #requireClaim(): void {
    if (!holdsClaim(this.claim)) throw new Refusal("move.unfinished");
  }

  async #saveProgress(changes: Partial<Progress>): Promise<void> {
    this.#requireClaim();
    this.progress = { ...this.progress, ...changes, edition: this.progress.edition + 1 };
    await writeNotes({ add: [this.progress], claim: this.claim });
  }

  #report(differences: readonly Difference[]): void {
    this.progress = { ...this.progress, differences: [...this.progress.differences, ...differences] };
  }

  /** The steps of a write that are not known to have been made. */
  #outstanding(write: Write): Write {
    const steps = this.#resuming ? write.filter((step) => !isDone(step)) : write;
    this.#resuming = false;
    return steps;
  }

  async #send(write: Write): Promise<void> {
    this.#requireClaim();
    this.#report(await sendWrite(write));
  }

  /** Null on success. Otherwise the reason, and the steps of the write that did land. */
  async #tryWrite(write: Write): Promise<{ fault: string; landed: Write } | null> {
    const resuming = this.#resuming;
    const steps = this.#outstanding(write);
    const earlier = write.filter((step) => !steps.includes(step));
    const crossed = steps.filter((step) => !isDue(step));
    if (crossed[0]) {
      if (resuming) this.#report(countsChangedSince(crossed));
      return { fault: t("refusal.stale", { name: crossed[0].name }), landed: earlier };
    }
    try {
      await this.#send(steps);
    } catch (error) {
      return { fault: messageOf(error), landed: earlier };
    }
    if (steps.every(isDone)) return null;
    // A hook of the host or of another module can cancel a write without an error.
    const fault = t("refusal.cancelled", { name: actorAt(write[0]?.actor ?? "")?.name ?? "" });
    return { fault, landed: [...earlier, ...steps.filter((step) => !isDue(step))] };
  }

  async apply(): Promise<void> {
    const { steps } = this.journal;
    const writes = groupIntoWrites(steps);
    for (const [index, write] of writes.entries()) {
      if (index < this.progress.done) continue;
      const failure = await this.#tryWrite(write);
      if (failure) {
        const made = new Set([...writes.slice(0, index).flat(), ...failure.landed]);
        const landed = steps.flatMap((step, place) => (made.has(step) ? place : []));
        return this.#saveProgress({ fault: failure.fault, landed, done: 0 });
      }
      if (index < writes.length - 1) await this.#saveProgress({ done: index + 1 });
    }
  }

  /** Leaves alone any field that was edited since. If that leaves a giver short, the takers keep what they got. */
  async rollBack(): Promise<void> {
    const landed = new Set(this.progress.landed);
    const writes = groupIntoWrites(this.journal.steps.filter((_step, place) => landed.has(place)).map(reverseStep));
    for (const [index, write] of writes.entries()) {
      if (index < this.progress.done) continue;
      const isShort = this.progress.differences.some(
        ({ kind, expected, found }) => kind === "kept" && found < expected,
      );
      const steps = this.#outstanding(write);
      const sent = await withRetries(async () => {
        const due = steps.filter((step) => isDue(step) && !(isShort && countChange(step) < 0));
        await this.#send(due);
        return due;
      });
      this.#report(steps.filter((step) => !sent.includes(step) || !isDone(step)).flatMap(notReversed));
      await this.#saveProgress({ done: index + 1 });
    }
  }
}

/** `progress` is null for a move that this tab has just journalled. Rejects if the move is left unfinished. */
export async function runJournal(journal: Journal, claim: string, progress: Progress | null): Promise<Progress> {
  const run = new JournalRun(journal, claim, progress);
  if (run.progress.fault === null) await run.apply();
  if (run.progress.fault !== null) await run.rollBack();
  return { ...run.progress, edition: run.progress.edition + 1, ended: true };
}
