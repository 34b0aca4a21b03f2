import { flagsOf } from "../foundry/data";
import type { CarrierLimits } from "../rules/rulesets/ruleset";
import { carrierFlag } from "./carrier";
import { effectFormat, effectOn } from "./effect";
import { type FatigueRecord, fatigueFlag, storedRecord } from "./fatigue";
import { hasNewerFlags } from "./plain-flags";
import type { Reading } from "./record";

/** An actor's records, read once for one pass. A write makes it out of date, so keep none across an `await`. */
export interface Snapshot {
  readonly actor: Actor.Implementation;
  /** A newer release stored something on it, so it is left exactly as it is, effect included. */
  readonly newer: boolean;
  /** Null if it cannot be read. */
  readonly fatigue: FatigueRecord | null;
  readonly carrier: Reading<CarrierLimits | null>;
}

export const snapshotOf = (actor: Actor.Implementation): Snapshot => ({
  actor,
  newer:
    hasNewerFlags(actor) ||
    fatigueFlag.isNewer(actor) ||
    carrierFlag.isNewer(actor) ||
    effectFormat.isNewer(flagsOf(effectOn(actor))),
  fatigue: storedRecord(actor),
  carrier: carrierFlag.read(actor),
});

/** A difference between what is stored and what should be. */
export interface Correction {
  /** Which of the actor's stored things it is to put right. */
  readonly subject: string;
  /** The same for the same goal. */
  readonly goal: string;
  write(): Promise<unknown>;
  /** What is stored now, in the goal's terms. */
  stored(): string;
}
