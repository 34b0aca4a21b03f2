import { ENTRIES, type Entry, entryById } from "./entries";
import type { Sort } from "./host-item";
import { type Label, readLabel } from "./label";
import { spoken } from "./names";
import {
  BUNDLES,
  FALSE_FRIENDS,
  KINDS_OF,
  PLAIN,
  PORTIONS,
  PREPOSITIONS,
  SHAMS,
  SHORT_NAMES,
  TAKES_EPITHET,
  VAGUE,
} from "./vocabulary";
import { wordSet } from "./words";

/** What is known of an item apart from its name. */
export interface Hints {
  readonly sort: Sort | undefined;
  readonly magic: boolean;
}

type Words = readonly string[];

/** Keyed by a name's words run together; the short names with their class in front. */
const INDEX = new Map<string, Entry | undefined>([
  ...ENTRIES.flatMap((entry) => [entry.name, ...entry.names].map((name) => [spoken(readLabel(name)), entry] as const)),
  ...Object.entries(SHORT_NAMES).flatMap(([sort, table]) =>
    Object.entries(table).flatMap(([id, names]) =>
      [...wordSet(names)].map((name) => [`${sort} ${name}`, entryById(id)] as const),
    ),
  ),
]);

function fits(entry: Entry, sort: Sort | undefined): boolean {
  // A net is a weapon on some hosts and gear on others, and must cost the same on both.
  if (sort === "weapon" && entry.id === "net") return true;
  return (sort && KINDS_OF[sort]?.includes(entry.kind)) ?? true;
}

function lookUp(key: string, { sort }: Hints): Entry | undefined {
  const entry = INDEX.get(`${sort} ${key}`) ?? INDEX.get(key);
  return entry && fits(entry, sort) ? entry : undefined;
}

/** Whether a noun keeps its meaning among these describing words. */
function believable(entry: Entry, noun: string, describing: Words, hasEpithet: boolean, hints: Hints): boolean {
  const plain = describing.every((word) => PLAIN.has(word));
  if (entry.kind === "gear") return plain && !hasEpithet && !hints.magic;
  if (entry.kind === "natural" || entry.kind === "coin") return !hasEpithet && (plain || noun === "coin");
  if (!INDEX.has(noun) && hints.sort === "container") return plain && !hasEpithet;
  if (!VAGUE.has(noun) || hints.sort === "weapon" || hints.sort === "flask") return true;
  return TAKES_EPITHET.has(noun) ? plain || hints.magic : plain && !hasEpithet;
}

/** English puts the noun last, or last before a preposition: a scroll case is a case, a ring of fire a ring. */
function byNoun(phrase: Words, qualifiers: Words, hints: Hints): Entry | undefined {
  const split = phrase.findIndex((word, at) => at > 0 && PREPOSITIONS.has(word));
  const before = split < 0 ? phrase : phrase.slice(0, split);
  if (before.includes("and") || FALSE_FRIENDS.has(phrase.join(""))) return undefined;
  const head = before.slice(before.lastIndexOf("or") + 1);
  for (let start = 0; start < head.length; start++) {
    const noun = head.slice(start).join("");
    const entry = lookUp(noun, hints);
    if (!entry) continue;
    return believable(entry, noun, [...head.slice(0, start), ...qualifiers], split >= 0, hints) ? entry : undefined;
  }
  return undefined;
}

/** "Flask of oil", "Case of 30 quarrels". */
function byContents({ noun, count }: Label, hints: Hints): Entry | undefined {
  const split = noun.findIndex((word) => word === "of" || word === "with");
  const holder = noun[split - 1] ?? "";
  if (!(PORTIONS.has(holder) || BUNDLES.has(holder)) || FALSE_FRIENDS.has(noun.join(""))) return undefined;
  const entry = byNoun(noun.slice(split + 1), [], hints);
  if (!entry || entry.kind === "gear") return entry;
  if (BUNDLES.has(holder)) return count === null ? undefined : entry;
  return entry.kind === "gem" || entry.kind === "coin" ? undefined : entry;
}

/** The catalog entry that a name means, if it surely means one. */
export function matchLabel(label: Label, hints: Hints): Entry | undefined {
  const { noun, qualifiers, asides } = label;
  const extras = [...qualifiers, ...asides];
  const all = [...noun, ...extras.flat()];
  const epithetAt = noun.findIndex((word) => PREPOSITIONS.has(word));
  if ((epithetAt < 0 ? all : noun.slice(0, epithetAt)).some((word) => SHAMS.has(word))) return undefined;

  const exactly = (...parts: Words[]): Entry | undefined => lookUp(parts.flat().join(""), hints);
  const entry =
    lookUp(spoken(label), hints) ??
    extras.map((extra) => exactly(extra, noun) ?? exactly(noun, extra)).find(Boolean) ??
    byContents(label, hints) ??
    byNoun(noun, qualifiers.flat(), hints) ??
    // "Rations iron": the comma was left out.
    exactly(noun.slice(1), noun.slice(0, 1));
  const emptied = all.includes("empty") && (entry?.kind === "potion" || entry?.kind === "oil");
  return emptied ? undefined : entry;
}
