/** Puts right the counts that a late write or a crossing edit has left wrong, by a journalled move of the difference. */
import { Refusal, requireGM } from "../../foundry/notify";
import { host } from "../../hosts";
import { setPath } from "../../rules/moves/paths";
import type { Difference, Stack, Step } from "../../rules/moves/steps";
import { differencesFlag } from "../../storage/message-flags";
import { makeJournalled } from "./attempts";
import { PATIENCE_MS } from "./locks";
import { PARTY_LOCK } from "./notes";
import { countNow, documentOf, isQuantity } from "./proof";
import { type Incident, watchedJournals } from "./watch";

/** Null if the stack is gone and cannot be made again, or has no count to raise. */
function stepChanging(stack: Stack, by: number, source: string | undefined): Step | null {
  const [document, present] = [documentOf(stack), countNow(stack)];
  const counts = [present, present + by] as const;
  const path = stack.path ?? host().inventory.paths.quantity;
  if (document && isQuantity(stack) && counts[1] === 0)
    return { ...stack, path: null, before: document.toObject(), counts };
  if (document) return path ? { ...stack, path, before: present, after: counts[1], counts } : null;
  if (!source || !isQuantity(stack)) return null;
  const after = JSON.parse(source);
  if (path) setPath(after, path, by);
  return { ...stack, path: null, after, counts };
}

/** Refuses unless all of it can be mended. */
function mendingSteps(differences: readonly Difference[]): Step[] {
  const changes = new Map<string, { stack: Stack; by: number; source: string | undefined }>();
  for (const { stacks, surplus, source } of differences) {
    let left = surplus;
    for (const stack of stacks) {
      const key = [stack.actor, stack.id, isQuantity(stack) || stack.path].join();
      const known = changes.get(key) ?? { stack, by: 0, source: stack === stacks[0] ? source : undefined };
      const canGain = stepChanging(stack, 1, known.source) !== null;
      const taken = left > 0 ? Math.min(left, Math.max(0, countNow(stack) + known.by)) : canGain ? left : 0;
      changes.set(key, { ...known, by: known.by - taken });
      left -= taken;
    }
    if (left !== 0) throw new Refusal("move.cannotMend", { name: stacks[0]?.name ?? "" });
  }
  return [...changes.values()].flatMap(({ stack, by, source }) => (by !== 0 && stepChanging(stack, by, source)) || []);
}

async function mend(id: string, plan: () => Step[], locks: readonly string[]): Promise<void> {
  const outcome = await makeJournalled(locks, () => {
    const steps = plan();
    return steps.length > 0 ? { move: { transfers: [] }, steps, by: game.user.id, mends: id } : null;
  });
  if (outcome?.isVoid) return mend(id, plan, locks);
  if (outcome?.fault) throw new Refusal("move.fault", { fault: outcome.fault });
}

/** A repair that the server refuses is tried again, by when another tab may have made it. */
const MAX_REPAIR_TRIES = 5;

/** Every tab that saw the late write also sees its repair, so only the first makes one. */
export async function undoLateWrite({ id, differences, fields }: Incident): Promise<void> {
  const isMended = () =>
    [...watchedJournals.values()].some(
      ({ journal, outcome }) => journal.mends === id && outcome && !outcome.isVoid && !outcome.fault,
    );
  const inPlace = differences.map((difference) => ({ ...difference, stacks: difference.stacks.slice(0, 1) }));
  const plan = () => (isMended() ? [] : [...mendingSteps(inPlace), ...fields.filter((step) => documentOf(step))]);
  const actors = [...inPlace.flatMap(({ stacks }) => stacks), ...fields].map(({ actor }) => actor);
  for (let tries = 1; ; tries++) {
    try {
      return await mend(id, plan, actors);
    } catch (error) {
      if (tries === MAX_REPAIR_TRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    }
  }
}

/** The button on a card of differences. The card is marked as the move's receipt would be posted. */
export async function putRight(card: ChatMessage.Implementation): Promise<void> {
  requireGM();
  function plan(): Step[] {
    const { list = [], mended = true } = differencesFlag.get(card) ?? {};
    return mended ? [] : mendingSteps(list);
  }
  await mend(card.id ?? "", plan, [PARTY_LOCK]);
}
