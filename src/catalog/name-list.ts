import type { Fraction } from "../rules/exact";
import type { Kind } from "../rules/gear/kinds";
import { nameKey, nameKeys } from "./names";
import { amountOf } from "./stored-numbers";

/** The GM's "always rate things with this name as…". `cn` and `burthen` are typed amounts for one piece. */
export interface NameRule {
  name: string;
  kind: Kind;
  cn?: string;
  burthen?: string;
}

export interface Listing {
  readonly kind: Kind;
  readonly cn: Fraction | null;
  readonly burthen: Fraction | null;
}

/** Things are remembered for as long as the list is the same object, so compile it only when it changes. */
export type NameList = ReadonlyMap<string, Listing>;

/** Of two rules for the same name, the later holds. */
export function compileNames(rules: readonly NameRule[]): NameList {
  const list = new Map<string, Listing>();
  for (const { name, kind, cn, burthen } of rules) {
    list.set(nameKey(name), { kind, cn: amountOf(cn), burthen: amountOf(burthen) });
  }
  list.delete("");
  return list;
}

/** A rule for "Sword" covers "Sword +1" too, unless that has a rule of its own. */
export function listingFor(name: string, list: NameList): Listing | undefined {
  if (list.size === 0) return undefined;
  return nameKeys(name)
    .map((key) => list.get(key))
    .find(Boolean);
}
