import { messageOf, Refusal } from "../../foundry/notify";
import { sentencesText, t } from "../../foundry/text";
import type { PlainKey } from "../../rules/phrase";

/** One line of the report. Public, through `api.checkWorld`. */
export interface Outcome {
  name: string;
  ok: boolean;
  detail: string;
}

export interface Report {
  readonly checks: readonly Outcome[];
  /** Behaviours of Foundry on which nothing depends. These are always `ok`. */
  readonly findings: readonly Outcome[];
}

/** One assertion, with a sentence for the report. */
export interface Observation {
  readonly ok: boolean;
  readonly text: string;
}

/** If any observation failed, only the failures are reported. */
export function outcomeOf(name: string, observations: readonly Observation[]): Outcome {
  const faults = observations.filter(({ ok }) => !ok);
  const told = faults.length ? faults : observations;
  return { name, ok: faults.length === 0, detail: sentencesText([...new Set(told.map(({ text }) => text))]) };
}

/** Says why something cannot be tried just now, which is no failure. */
export class Untried extends Refusal<PlainKey> {}

export const failedOutcome = (name: PlainKey, error: unknown): Outcome => ({
  name: t(name),
  ok: false,
  detail: t("check.stopped", { fault: messageOf(error) }),
});
