import { sentencesText } from "../../foundry/text";

/** One line of the report. Public, through `api.checkWorld`. */
export interface Outcome {
  name: string;
  ok: boolean;
  detail: string;
}

export interface Report {
  readonly checks: readonly Outcome[];
  /** How this Foundry behaves where no public source says. Either answer is `ok`. */
  readonly findings: readonly Outcome[];
}

/** One thing that was looked at, in a sentence. */
export interface Observation {
  readonly ok: boolean;
  readonly text: string;
}

/** A line that fails tells only of what failed. */
export function outcomeOf(name: string, observations: readonly Observation[]): Outcome {
  const faults = observations.filter(({ ok }) => !ok);
  const told = faults.length ? faults : observations;
  return { name, ok: faults.length === 0, detail: sentencesText([...new Set(told.map(({ text }) => text))]) };
}
