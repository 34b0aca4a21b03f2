import { nameKey } from "../../catalog/names";
import type { Entry } from "../../catalog/source";
import { showAmount } from "../../foundry/amount";
import { asPrinted, listedCost } from "./listed-cost";

function* repeatedIds(entries: readonly Entry[]): Generator<string> {
  const seen = new Set<string>();
  for (const { id } of entries) {
    if (seen.has(id)) yield `The id "${id}" is used twice.`;
    seen.add(id);
  }
}

function* sharedNames(entries: readonly Entry[]): Generator<string> {
  const owners = new Map<string, string>();
  for (const { id, name, names } of entries) {
    for (const claim of [name, ...names]) {
      const owner = owners.get(nameKey(claim)) ?? id;
      if (owner !== id) yield `The name "${claim}" is claimed by both "${owner}" and "${id}".`;
      owners.set(nameKey(claim), owner);
    }
  }
}

/** A description states the entry's values, but an item is priced by its kind. */
function* wrongValues({ id, kind, burthen, cn }: Entry): Generator<string> {
  const [cost, weight] = [listedCost(asPrinted("onus"), kind), listedCost(asPrinted("bez"), kind)];
  const due = cost ? showAmount(cost) : "weight";
  const stated = burthen === "weight" ? burthen : showAmount(burthen);
  if (stated !== due) yield `"${id}" gives its Burthen as ${stated}, but the kind ${kind} gives ${due}.`;
  if (weight && !weight.equals(cn)) yield `"${id}" weighs ${showAmount(cn)} cn, but any ${kind} weighs ${weight}.`;
}

/** What is wrong with entries that are each of the right shape. */
export const catalogFaults = (entries: readonly Entry[]): string[] => [
  ...repeatedIds(entries),
  ...sharedNames(entries),
  ...entries.flatMap((entry) => [...wrongValues(entry)]),
];
