/** What every tab reads of stored gear, whether or not it has loaded the planner. */
import { countOf, isBlank } from "../../catalog/stored-values";
import { storedAt } from "../../foundry/data";
import { host } from "../../hosts";
import type { Possessions } from "../rating/forecast";

/** The rules cap counts here, so a move would corrupt a larger one. */
const MAX_COUNT = 1e12;

/** Null where it cannot be read. */
export function countAt(document: { _source: object }, path: string): number | null {
  const stored = storedAt(document, path);
  const count = isBlank(stored) ? 0 : countOf(stored)?.valueOf();
  return count === undefined || count > MAX_COUNT ? null : count;
}

/** A host with containers hides whatever is put into an item that is not one. */
export function canHold({ items }: Pick<Possessions, "items">, { id }: { id: string }): boolean {
  const { paths, isContainer } = host().inventory;
  const item = items.get(id);
  return item !== undefined && (paths.container === null || isContainer(item));
}
