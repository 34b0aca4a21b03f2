/** Decides how often one correction is tried, so that writing always ends. */
import { t } from "../../foundry/text";
import type { Correction } from "./reconcile";
import { report } from "./reports";

/** A write is refused when another tab got there first, so only a run of refusals is a fault. */
const MOST_REFUSALS = 3;
/** So many of the same write, each this soon after the last, mean that something is undoing them. */
const MOST_REPEATS = 25;
const SOON_MS = 2000;

interface Tries {
  readonly goal: string;
  repeats: number;
  refusals: number;
  lastAt: number;
  /** What the write became when it was accepted and still differed. */
  became?: string;
}

const tries = new Map<string, Tries>();

function triesAt(actor: Actor.Implementation, goal: string): Tries {
  const last = tries.get(actor.uuid);
  const record = last?.goal === goal ? last : { goal, repeats: 0, refusals: 0, lastAt: 0 };
  record.repeats = performance.now() - record.lastAt < SOON_MS ? record.repeats + 1 : 1;
  record.lastAt = performance.now();
  tries.set(actor.uuid, record);
  return record;
}

/** Call when there is nothing to try again: a refusal from now on is the first of its run. */
export function endRefusals(actor: Actor.Implementation): undefined {
  const record = tries.get(actor.uuid);
  if (record) record.refusals = 0;
}

/** Resolves to whether the actor is worth looking at again. */
export async function tryCorrection(actor: Actor.Implementation, correction: Correction): Promise<boolean> {
  const record = triesAt(actor, correction.goal);
  if (record.became === correction.stored()) return false;
  if (record.repeats > MOST_REPEATS) {
    report(actor, t("report.undone"));
    return false;
  }
  try {
    await correction.write();
  } catch (error) {
    record.refusals = (record.refusals + 1) % MOST_REFUSALS;
    if (record.refusals === 0) report(actor, error);
    return record.refusals > 0;
  }
  record.refusals = 0;
  if (correction.stored() === correction.goal) return true;
  record.became = correction.stored();
  report(actor, t("report.differs"));
  return false;
}
