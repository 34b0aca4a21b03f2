import type { Phrase } from "../phrase";
import { arrive } from "./arrive";
import { type DraftStack, InventoryDraft, quantityIn } from "./draft";
import {
  flagKeyPath,
  isExisting,
  type Move,
  type NewStack,
  type PlanContext,
  PlanRefusal,
  type Transfer,
} from "./move";
import type { Step } from "./steps";
import { newParcel, type Parcel, requireUnchanged, take } from "./take";

/** Where an actor keeps the occasion of its last refund. */
export const REFUND_PATH = flagKeyPath("refund");

/** The note is a step of the move, so it is made, or taken back, with the refund itself. */
function recordRefund(shelf: InventoryDraft, { name, refund }: NewStack): void {
  if (shelf.holding.storedAt(null, REFUND_PATH) === refund) throw new PlanRefusal("refusal.stale", { name });
  shelf.set({ id: null, name }, REFUND_PATH, refund);
}

/** Returns what was used up to its stack, or makes the same item again where none of that is left. */
function restoreUsedUp(
  shelf: InventoryDraft,
  { name, kind, units }: NewStack,
  { id, source }: NonNullable<NewStack["was"]>,
): void {
  const { quantity, container } = shelf.layout;
  const remains = shelf.stacks.get(id);
  if (remains) return void (quantity && shelf.add(remains, quantity, units));
  const data = JSON.parse(source);
  const stack: DraftStack = {
    id,
    name,
    kind,
    container: null,
    isSetDown: false,
    equipped: false,
    hasSeveral: units > 1,
    originId: id,
    mergeKey: () => null,
    equipRule: () => null,
  };
  shelf.create(id, name, data);
  if (quantity && quantityIn(data, quantity) > 1) shelf.set(stack, quantity, units);
  shelf.putIn(stack, shelf.stacks.get(String(shelf.get(id, container)))?.id ?? null);
}

function stepsFor({ transfers }: Move, snapshot: PlanContext): Step[] {
  const shelves = new Map(
    [...snapshot.inventories].map(([actor, holding]) => [actor, new InventoryDraft(actor, holding, snapshot.layout)]),
  );

  function shelfOf(actor: string, { from }: Transfer, fault: "move.giverGone" | "move.takerGone"): InventoryDraft {
    const shelf = shelves.get(actor);
    if (!shelf) throw new PlanRefusal(fault, { name: from.name });
    return shelf;
  }

  function parcelOf(transfer: Transfer): Parcel {
    const { from, to } = transfer;
    if (isExisting(from)) {
      const fate = to ? (to.actor === from.actor ? "stays" : "goes") : "ends";
      return take(shelfOf(from.actor, transfer, "move.giverGone"), from, fate, snapshot);
    }
    if (!Number.isSafeInteger(from.units) || from.units < 1)
      throw new PlanRefusal("move.uncountable", { name: from.name });
    return newParcel(from, snapshot);
  }

  const depthOf = (transfer: Transfer): number =>
    isExisting(transfer.from)
      ? requireUnchanged(shelfOf(transfer.from.actor, transfer, "move.giverGone"), transfer.from).depth
      : 0;

  // The innermost first, so that a container goes with whatever the move has left in it.
  const parcels = transfers
    .toSorted((a, b) => depthOf(b) - depthOf(a))
    .map((transfer) => ({ transfer, parcel: parcelOf(transfer) }));
  // Things are picked up last and the outermost first, so that each finds its container carried again.
  const pickUps = parcels.filter(({ transfer }) => transfer.to?.ground === null);
  const arrivals = [
    ...parcels.filter(({ transfer }) => transfer.to?.ground !== null),
    ...pickUps.toSorted((a, b) => depthOf(a.transfer) - depthOf(b.transfer)),
  ];
  for (const { transfer, parcel } of arrivals) {
    const { from, to } = transfer;
    if (!to) continue;
    if (!isExisting(from) && from.refund) recordRefund(shelfOf(to.actor, transfer, "move.takerGone"), from);
    if (!isExisting(from) && from.was) {
      restoreUsedUp(shelfOf(to.actor, transfer, "move.takerGone"), from, from.was);
      continue;
    }
    const stays = isExisting(from) && from.actor === to.actor;
    arrive(shelfOf(to.actor, transfer, "move.takerGone"), { ...to, parcel, stays }, snapshot);
  }
  for (const shelf of shelves.values()) shelf.updateContentsLists();
  return [...shelves.values()].flatMap((shelf) => shelf.steps());
}

/** The steps that make a move, or the reason that it cannot be made. There are none if all is as it asks. */
export function planMove(move: Move, snapshot: PlanContext): { readonly steps: Step[] } | { readonly refused: Phrase } {
  try {
    return { steps: stepsFor(move, snapshot) };
  } catch (error) {
    if (error instanceof PlanRefusal) return { refused: error.reason };
    throw error;
  }
}
