import bundled from "virtual:catalog";
import { exact, type Fraction } from "../rules/exact";
import type { Kind } from "../rules/gear/kinds";
import { SUNDRIES } from "./sundries";
import { listed } from "./words";

/** What the script knows of a catalog entry. */
export interface Entry {
  readonly id: string;
  readonly name: string;
  /** The other names that it goes by. */
  readonly names: readonly string[];
  readonly kind: Kind;
  /** The weight of one piece. */
  readonly cn: Fraction;
  /** The cn that it holds. */
  readonly holds: Fraction | null;
  /** What is inside it weighs nothing; or, with `heaviest`, no more than brings it to that many cn. */
  readonly weightless?: boolean;
  readonly heaviest: Fraction | null;
  /** It stands for many things, and is no item of the catalog. */
  readonly sundry?: true;
}

export const ENTRIES: readonly Entry[] = bundled.map((entry) => ({
  ...entry,
  cn: exact(entry.cn),
  holds: entry.holds ? exact(entry.holds) : null,
  heaviest: entry.heaviest ? exact(entry.heaviest) : null,
}));

export const SUNDRY_ENTRIES: readonly Entry[] = Object.entries(SUNDRIES).map(([id, [kind, cn, list]]) => {
  const [name = id, ...names] = listed(list);
  return { id, name, names, kind, cn: exact(cn), holds: null, heaviest: null, sundry: true };
});

const BY_ID = new Map<unknown, Entry>([...SUNDRY_ENTRIES, ...ENTRIES].map((entry) => [entry.id, entry]));

export const entryById = (id: unknown): Entry | undefined => BY_ID.get(id);

/** The entry of middling weight among those of a kind. Unlisted gear has none: it could be anything. */
export function typicalEntry(kind: Kind): Entry | undefined {
  if (kind === "gear") return undefined;
  const entries = ENTRIES.filter((entry) => entry.kind === kind).sort((a, b) => a.cn.compare(b.cn));
  return entries[Math.floor(entries.length / 2)];
}
