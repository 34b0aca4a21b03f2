import { quantityIn } from "./draft";
import type { Made } from "./move";
import { Refused } from "./refused";
import type { Shelf, Stack } from "./shelf";
import { markPath } from "./snapshot";

/** Where an actor keeps the occasion of its last refund. */
export const REFUND_PATH = markPath("refund");

/** The note is a step of the move, so it is made, or taken back, with the refund itself. */
export function noteRefund(shelf: Shelf, { name, refund }: Made): void {
  if (shelf.holding.storedAt(null, REFUND_PATH) === refund) throw new Refused("refusal.stale", { name });
  shelf.set({ id: null, name }, REFUND_PATH, refund);
}

/** Returns what was used up to its stack, or makes the same item again where none of that is left. */
export function putBack(shelf: Shelf, { name, kind, units }: Made, { id, source }: NonNullable<Made["was"]>): void {
  const { quantity, container } = shelf.layout;
  const remains = shelf.stacks.get(id);
  if (remains) return void (quantity && shelf.add(remains, quantity, units));
  const data = JSON.parse(source);
  const stack: Stack = {
    id,
    name,
    kind,
    container: null,
    down: false,
    equipped: false,
    plural: units > 1,
    origin: id,
    mergeKey: () => null,
    wearing: () => null,
  };
  shelf.make(id, name, data);
  if (quantity && quantityIn(data, quantity) > 1) shelf.set(stack, quantity, units);
  shelf.put(stack, shelf.stacks.get(String(shelf.get(id, container)))?.id ?? null);
}
