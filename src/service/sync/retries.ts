/** Decides how often one correction is tried, so that writing always ends. */
import { isInWorld } from "../../foundry/actors";
import { t } from "../../foundry/text";
import type { Correction } from "./reconcile";
import { report } from "./reports";

/** A write is refused when another tab got there first, so only a run of refusals is a fault. */
const MOST_REFUSALS = 3;
/** The same write, landed this often with no other in between, is being undone by something, however slowly. */
const MOST_REPEATS = 25;

interface Tries {
  readonly goal: string;
  landed: number;
  /** What the write became when it was accepted and still differed. */
  became?: string;
}

/** By actor and subject, since a running clock writes Fatigue between any two tries at the effect. */
const tries = new Map<string, Tries>();
/** By actor. */
const refusals = new Map<string, number>();

function triesAt(actor: Actor.Implementation, { subject, goal }: Correction): Tries {
  const key = `${actor.uuid} ${subject}`;
  const last = tries.get(key);
  const record = last?.goal === goal ? last : { goal, landed: 0 };
  tries.set(key, record);
  return record;
}

/** Call when there is nothing to try again: a refusal from now on is the first of its run. */
export const endRefusals = (actor: Actor.Implementation): undefined => void refusals.delete(actor.uuid);

/** A goal that has been given up is not tried again until there has been another. */
export function unlessGivenUp(actor: Actor.Implementation, correction: Correction | null): Correction | null {
  if (!correction) return null;
  const { landed, became } = triesAt(actor, correction);
  if (became !== undefined && became === correction.stored()) return null;
  if (landed < MOST_REPEATS) return correction;
  report(actor, t("report.undone"));
  return null;
}

/** Resolves to whether the actor is worth looking at again. */
export async function tryCorrection(actor: Actor.Implementation, correction: Correction): Promise<boolean> {
  const record = triesAt(actor, correction);
  try {
    await correction.write();
  } catch (error) {
    const run = ((refusals.get(actor.uuid) ?? 0) + 1) % MOST_REFUSALS;
    refusals.set(actor.uuid, run);
    if (run === 0) report(actor, error);
    return run > 0;
  }
  endRefusals(actor);
  record.landed++;
  // A token that was relinked meanwhile has another actor now, and this one never saw the write.
  if (isInWorld(actor) && correction.stored() !== correction.goal) {
    record.became = correction.stored();
    report(actor, t("report.differs"));
  }
  return true;
}
