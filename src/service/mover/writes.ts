/** Sends one write of a move, and detects hand edits that it overwrote. */
import { actorAt } from "../../foundry/actors";
import { keyDeletion } from "../../foundry/compatibility";
import { storedAt } from "../../foundry/data";
import { createItems, markedOptions, markOf } from "../../foundry/documents";
import { host } from "../../hosts";
import { quantityIn } from "../../rules/moves/draft";
import { type Difference, isSameStoredValue, type Step, type Write } from "../../rules/moves/steps";
import { MOVE_MARK } from "./notes";
import { countAt } from "./plan";

function documentOf({ actor, id }: Step): Actor.Implementation | Item.Implementation | null | undefined {
  return id === null ? actorAt(actor) : actorAt(actor)?.items.get(id);
}

/** How many there are now of what a step counts. */
export function countNow(step: Step): number {
  const document = documentOf(step);
  if (!document) return 0;
  const { quantity } = host().inventory.paths;
  const isQuantity = step.path === null || (step.id !== null && step.path === quantity);
  return isQuantity ? quantityIn(document._source, quantity) : (countAt(document, step.path ?? "") ?? 0);
}

/** Whether the stored data equals the step's `before` or `after` value. */
export function matchesWorld(step: Step, side: "before" | "after"): boolean {
  const document = documentOf(step);
  const count = step.counts?.[side === "before" ? 0 : 1];
  if (step.path === null) {
    if (step[side] === undefined) return !document && actorAt(step.actor) !== null;
    return Boolean(document) && countNow(step) === count;
  }
  return Boolean(document && isSameStoredValue(storedAt(document, step.path), step[side]));
}

function submit(write: Write, actor: Actor.Implementation): Promise<unknown> {
  const options = markedOptions(MOVE_MARK);
  const [first] = write;
  if (first?.path === null) {
    const ids = write.map(({ id }) => id ?? "");
    if (first.after === undefined) return actor.deleteEmbeddedDocuments("Item", ids, options);
    const sources = write.map(({ after }) => foundry.utils.deepClone(Object(after)));
    return createItems(actor, sources, { ...options, keepId: true });
  }
  const changes = new Map<string | null, Record<string, unknown>>();
  for (const { id, path, after } of write)
    changes.set(id, {
      ...changes.get(id),
      ...(after === undefined ? keyDeletion(path ?? "") : { [path ?? ""]: after }),
    });
  const own = changes.get(null);
  if (own) return actor.update(own, options);
  const updates = [...changes].map(([_id, values]) => ({ _id, ...values }));
  return actor.updateEmbeddedDocuments("Item", updates, options);
}

/** The counts that the write in flight will land on, as far as this tab has seen. */
let inFlight: { readonly write: Write; counts: number[]; landed: boolean } | null = null;

/** Call at each change to an actor or an item. */
export function recordEdit(options: unknown): void {
  if (!inFlight || inFlight.landed) return;
  const mark = markOf<typeof MOVE_MARK>(options);
  if (mark?.move && mark.thisTab) inFlight.landed = true;
  else inFlight.counts = inFlight.write.map(countNow);
}

/** Returns the hand edits that arrived while the write was in flight, and which it overwrote. */
export async function sendWrite(write: Write): Promise<Difference[]> {
  const actor = actorAt(write[0]?.actor ?? "");
  if (!actor) return [];
  const seen = { write, counts: write.map(countNow), landed: false };
  inFlight = seen;
  try {
    await submit(write, actor);
  } finally {
    inFlight = null;
  }
  return write.flatMap((step, index) => {
    const [expected, found] = [step.counts?.[0], seen.counts[index]];
    if (expected === undefined || found === undefined || found === expected || !matchesWorld(step, "after")) return [];
    return { kind: "overwritten", actor: step.actor, name: step.name, expected, found };
  });
}
