/** One line of the report. Public, through `api.checkWorld`. */
export interface Outcome {
  name: string;
  ok: boolean;
  detail: string;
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
  return { name, ok: faults.length === 0, detail: [...new Set(told.map(({ text }) => text))].join(" ") };
}
