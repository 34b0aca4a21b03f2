import { quantityIn } from "./draft";
import type { Made } from "./move";
import type { Shelf, Stack } from "./shelf";

/** Returns what was used up to its stack, or makes the same item again where none of that is left. */
export function putBack(shelf: Shelf, { name, units }: Made, { id, source }: NonNullable<Made["was"]>): void {
  const { quantity, container } = shelf.layout;
  const remains = shelf.stacks.get(id);
  if (remains) return void (quantity && shelf.add(remains, quantity, units));
  const data = JSON.parse(source);
  const stack: Stack = {
    id,
    name,
    container: null,
    down: false,
    equipped: false,
    plural: units > 1,
    origin: id,
    mergeKey: () => null,
  };
  shelf.make(id, name, data);
  if (quantity && quantityIn(data, quantity) > 1) shelf.set(stack, quantity, units);
  shelf.put(stack, shelf.stacks.get(String(shelf.get(id, container)))?.id ?? null);
}
