/** Takes up a journal that release 1.1.0 left open. It has no stamps, so its progress note is turned into witnesses. */

import { storedAt } from "../../foundry/data";
import { addToGroup } from "../../rules/grouping";
import { countChange, isSameStoredValue, reverseStep, type Step } from "../../rules/moves/steps";
import type { Journal, MoveNote } from "../../storage/moves";
import { notesAbout } from "./notes";
import { countNow, documentOf } from "./proof";

function stageOf(step: Step): number {
  if (step.path === null) return step.after === undefined ? 3 : 0;
  return countChange(step) > 0 ? 1 : 2;
}

/** The indexes of the steps in each of 1.1.0's writes, which is what its progress counts. */
function writesOf(steps: readonly (readonly [number, Step])[]): number[][] {
  const order = (step: Step) => stageOf(step) * 2 + Number(!step.actor.startsWith("Scene."));
  const writes = new Map<string, number[]>();
  for (const [index, step] of steps.toSorted(([, a], [, b]) => order(a) - order(b))) {
    const key = [stageOf(step), step.actor, step.id === null].join();
    addToGroup(writes, key, index);
  }
  return [...writes.values()];
}

/** For the one write that may or may not have been made, only the values can tell. */
function looksMade(step: Step): boolean {
  const document = documentOf(step);
  if (step.path === null) return Boolean(document) === (step.after !== undefined);
  if (step.counts) return Math.abs(countNow(step) - step.counts[1]) < Math.abs(countNow(step) - step.counts[0]);
  return Boolean(document && isSameStoredValue(storedAt(document, step.path), step.after));
}

export function proofsFor(journal: Journal): MoveNote[] {
  const { id } = journal;
  const [latest] = notesAbout(journal, "progress").sort((a, b) => b.note.edition - a.note.edition);
  const { done = 0, fault = null, landed = [] } = latest?.note ?? {};
  const all = [...journal.steps.entries()];
  const steps = new Map(
    fault === null
      ? all
      : all.flatMap(([index, step]) => (landed.includes(index) ? [[index, reverseStep(step)] as const] : [])),
  );
  const writes = writesOf([...steps]);
  const doubtful = [...steps].flatMap(([index, step]) =>
    writes[done]?.includes(index) && looksMade(step) ? index : [],
  );
  const made = [...writes.slice(0, done).flat(), ...doubtful];
  if (fault === null) return made.map((index) => ({ kind: "witness", id, index, saw: "landed" }));
  return [
    { kind: "abort", id, fault },
    ...landed.map(
      (index): MoveNote => ({ kind: "witness", id, index, saw: made.includes(index) ? "reversed" : "landed" }),
    ),
  ];
}
