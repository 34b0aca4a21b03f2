/** A planned move, as the values before and after each change. Ids are fixed, so repeating a step is harmless. */

export interface Step {
  readonly actor: string;
  /** An item's id, or null for the actor's own data. */
  readonly id: string | null;
  /** Null for the whole item, which is made or deleted. */
  readonly path: string | null;
  /** Left out where there is no such key or item. */
  readonly before?: unknown;
  readonly after?: unknown;
  readonly name: string;
  /** How many there are before and after, where the step changes that. */
  readonly counts?: readonly [number, number] | undefined;
}

/** Steps that are sent to the server in one request. */
export type Write = readonly Step[];

export const countChange = ({ counts }: Step): number => (counts ? counts[1] - counts[0] : 0);

/** Everything is added before anything is taken away, so that a move which stops half-way has lost nothing. */
function stageOf(step: Step): number {
  if (step.path === null) return step.after === undefined ? 3 : 0;
  return countChange(step) > 0 ? 1 : 2;
}

/** An unlinked token inherits its base actor's items, so a write to that would change what the token's step finds. */
const tokensFirst = ({ actor }: Step): number => (actor.startsWith("Scene.") ? 0 : 1);

export function groupIntoWrites(steps: readonly Step[]): Write[] {
  const writes = new Map<string, Step[]>();
  for (const step of steps.toSorted((a, b) => stageOf(a) - stageOf(b) || tokensFirst(a) - tokensFirst(b))) {
    const key = [stageOf(step), step.actor, step.id === null].join();
    if (!writes.get(key)?.push(step)) writes.set(key, [step]);
  }
  return [...writes.values()];
}

export const reverseStep = ({ before, after, counts, ...step }: Step): Step => ({
  ...step,
  before: after,
  after: before,
  counts: counts && [counts[1], counts[0]],
});

/** Compared as text, since a host may store "3" for 3. */
export const isSameStoredValue = (a: unknown, b: unknown): boolean => String(a ?? "") === String(b ?? "");

/** A count that is wrong because a hand edit crossed a move. */
export interface Difference {
  /**
   * `overwritten`: the move's write landed on top of the edit. `changed`: the edit landed on top of the move's write, or
   * while nobody was carrying the move out. `kept`: the move failed, and this step could not be taken back.
   */
  readonly kind: "overwritten" | "changed" | "kept";
  readonly actor: string;
  readonly name: string;
  /** The count that the move went by, and the one that was there. For `kept`, the counts before and after the step. */
  readonly expected: number;
  readonly found: number;
}
