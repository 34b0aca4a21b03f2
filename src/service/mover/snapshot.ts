import { countOf, isBlank } from "../../catalog/stored-values";
import { actorAt, nameOf } from "../../foundry/actors";
import { flagPath, storedAt } from "../../foundry/data";
import { Refusal } from "../../foundry/notify";
import { host } from "../../hosts";
import { memoize } from "../../rules/memoize";
import { actorsIn, type Move } from "../../rules/moves/move";
import { planMove } from "../../rules/moves/plan";
import type { Holding, Layout, Wearing } from "../../rules/moves/snapshot";
import type { Step } from "../../rules/moves/steps";
import { mergeKeyOf } from "../gear/merge-key";
import { madeItem } from "../gear/new-items";
import { belongingsOf } from "../rating";
import type { Possessions } from "../rating/forecast";

/** The rules count no further, so a larger number would come back from a move as another. */
const MOST_COUNTED = 1e12;

/** Null where it cannot be read. */
export function countAt(document: { _source: object }, path: string): number | null {
  const stored = storedAt(document, path);
  const count = isBlank(stored) ? 0 : countOf(stored)?.valueOf();
  return count === undefined || count > MOST_COUNTED ? null : count;
}

/** A host with containers hides whatever is put into an item that is not one. */
export function canHold({ items }: Pick<Possessions, "items">, { id }: { id: string }): boolean {
  const { paths, isContainer } = host().inventory;
  const item = items.get(id);
  return item !== undefined && (paths.container === null || isContainer(item));
}

/** Null where the host does not let this item be equipped. */
export function wearingOf(item: Item.Implementation | undefined): Wearing | null {
  const { paths, wearing } = host().inventory;
  if (!item || !paths.equipped) return null;
  return wearing ? wearing(item) : {};
}

function holdingOf(actor: Actor.Implementation, { holder, items, things }: Possessions): Holding {
  const { inventory } = host();
  const documentAt = (id: string | null) => (id === null ? holder : items.get(id));
  return {
    name: nameOf(actor),
    things,
    sourceOf: (id) => ({ ...items.get(id)?.toObject() }),
    storedAt: (id, path) => foundry.utils.deepClone(storedAt(documentAt(id) ?? { _source: {} }, path)),
    countAt(id, path) {
      const document = documentAt(id);
      // An item without a quantity is one, and an empty purse is often left blank.
      const isOne = document && id !== null && path === inventory.paths.quantity && isBlank(storedAt(document, path));
      return isOne ? 1 : ((document && countAt(document, path)) ?? null);
    },
    pursesOf(id) {
      const document = documentAt(id);
      return document ? inventory.purses(document) : [];
    },
    canHold: (id) => canHold({ items }, { id }),
    wearingOf: (id) => wearingOf(items.get(id)),
    mergeKeyOf: memoize((thing) => mergeKeyOf(thing, items.get(thing.id))),
  };
}

function layoutOf({ paths, loose, attuned, contents } = host().inventory): Layout {
  return {
    ...paths,
    attuned: attuned ?? null,
    contents: contents ?? null,
    container: paths.container ?? flagPath("packed"),
    loose: paths.container ? loose : undefined,
    dropped: paths.dropped ?? flagPath("dropped"),
    carried: paths.dropped ? false : undefined,
  };
}

const possessionsNow = (actor: Actor.Implementation): Possessions => ({
  holder: actor,
  items: actor.items,
  things: belongingsOf(actor).things,
});

/** The steps of a move, as this client's copy of the world stands, or as a forecast has it. */
export function stepsOf(move: Move, possessionsOf = possessionsNow): Step[] {
  const holdings = new Map<string, Holding>();
  for (const uuid of actorsIn(move)) {
    const actor = actorAt(uuid);
    if (actor) holdings.set(uuid, holdingOf(actor, possessionsOf(actor)));
  }
  const plan = planMove(move, { holdings, layout: layoutOf(), make: madeItem, newId: () => foundry.utils.randomID() });
  if ("refused" in plan) throw new Refusal(plan.refused.key, plan.refused.data);
  return plan.steps;
}
