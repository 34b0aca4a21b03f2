import { ENTRIES, type Entry, entryById } from "./entries";
import type { Category } from "./host-item";
import { type Label, readLabel } from "./label";
import { spoken } from "./names";
import {
  BUNDLES,
  FALSE_FRIENDS,
  HEADINGS,
  KINDS_OF,
  PLAIN,
  PORTIONS,
  PREPOSITIONS,
  SHAMS,
  SHOOTERS,
  SHORT_NAMES,
  SHOT,
  SIZES,
  TAKES_EPITHET,
  VAGUE,
} from "./vocabulary";
import { wordSet } from "./words";

/** What is known of an item apart from its name. */
export interface Hints {
  readonly category: Category | undefined;
  readonly magic: boolean;
}

type Words = readonly string[];

/** Keyed by a name's words run together; the short names with their class in front. */
const INDEX = new Map<string, Entry | undefined>([
  ...ENTRIES.flatMap((entry) => [entry.name, ...entry.names].map((name) => [spoken(readLabel(name)), entry] as const)),
  ...Object.entries(SHORT_NAMES).flatMap(([category, table]) =>
    Object.entries(table).flatMap(([id, names]) =>
      [...wordSet(names)].map((name) => [`${category} ${name}`, entryById(id)] as const),
    ),
  ),
]);

function fits(entry: Entry, category: Category | undefined): boolean {
  // A net is a weapon on some hosts and gear on others, and must cost the same on both.
  if (category === "weapon" && entry.id === "net") return true;
  return (category && KINDS_OF[category]?.includes(entry.kind)) ?? true;
}

function lookUp(key: string, { category }: Hints): Entry | undefined {
  const entry = INDEX.get(`${category} ${key}`) ?? INDEX.get(key);
  return entry && fits(entry, category) ? entry : undefined;
}

/** Whether a noun keeps its meaning among these describing words. */
function believable(entry: Entry, noun: string, describing: Words, hasEpithet: boolean, hints: Hints): boolean {
  const plain = describing.every((word) => PLAIN.has(word));
  if (entry.kind === "gear") return plain && !hasEpithet && !hints.magic;
  if (entry.kind === "natural" || entry.kind === "coin") return !hasEpithet && (plain || noun === "coin");
  if (!INDEX.has(noun) && hints.category === "container") return plain && !hasEpithet;
  if (!VAGUE.has(noun) || hints.category === "weapon" || hints.category === "flask") return true;
  return TAKES_EPITHET.has(noun) ? plain || hints.magic : plain && !hasEpithet;
}

/** The longest catalog name that these words end in. */
function byHead(head: Words, qualifiers: Words, hasEpithet: boolean, hints: Hints): Entry | undefined {
  for (let start = 0; start < head.length; start++) {
    const noun = head.slice(start).join("");
    const entry = lookUp(noun, hints);
    if (!entry) continue;
    const describing = [...head.slice(0, start), ...qualifiers];
    if (!believable(entry, noun, describing, hasEpithet, hints)) return undefined;
    return lookUp((describing.find((word) => SIZES.has(word)) ?? "") + noun, hints) ?? entry;
  }
  return undefined;
}

/** English puts the noun last, or last before a preposition: a scroll case is a case, a ring of fire a ring. */
function byNoun(phrase: Words, qualifiers: Words, hints: Hints): Entry | undefined {
  const split = phrase.findIndex((word, at) => at > 0 && PREPOSITIONS.has(word));
  const before = split < 0 ? phrase : phrase.slice(0, split);
  if (before.includes("and") || FALSE_FRIENDS.has(phrase.join(""))) return undefined;
  const or = before.lastIndexOf("or");
  if (or < 0) return byHead(before, qualifiers, split >= 0, hints);
  const [first, last] = [before.slice(0, or), before.slice(or + 1)].map((head) =>
    byHead(head, qualifiers, split >= 0, hints),
  );
  return !first || first.kind === last?.kind ? last : undefined;
}

/** "Shield of faith scroll" is no shield, and "Case of spell scrolls" no scroll. */
function spellScroll(noun: Words, hints: Hints): Entry | undefined {
  const split = noun.findIndex((word) => PREPOSITIONS.has(word));
  const named = split > 0 && split < noun.length - 2 && noun.at(-1) === "scroll";
  return named && noun[split] !== "for" && !BUNDLES.has(noun[split - 1] ?? "") ? lookUp("scroll", hints) : undefined;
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

/** "Longbow and 20 arrows". */
function withShot(noun: Words, hints: Hints): Entry | undefined {
  const split = noun.indexOf("and");
  const entry = split > 0 && SHOT.has(noun.at(-1) ?? "") ? byNoun(noun.slice(0, split), [], hints) : undefined;
  return entry && SHOOTERS.includes(entry.kind) ? entry : undefined;
}

/** The catalog entry that a name means, if it surely means one. */
export function matchLabel(label: Label, hints: Hints): Entry | undefined {
  if (FALSE_FRIENDS.has(spoken(label))) return undefined;
  const { qualifiers, asides } = label;
  // "Dagger 2" is the second dagger, and "Dagger 1d4" its damage.
  const noun = /^(?:\d*d)?\d+$/.test(label.noun.at(-1) ?? "") ? label.noun.slice(0, -1) : label.noun;
  const extras = [...qualifiers, ...asides];
  const all = [...noun, ...extras.flat()];
  const epithetAt = noun.findIndex((word) => PREPOSITIONS.has(word));
  if ((epithetAt < 0 ? all : noun.slice(0, epithetAt)).some((word) => SHAMS.has(word))) return undefined;

  const exactly = (...parts: Words[]): Entry | undefined => lookUp(parts.flat().join(""), hints);
  const entry =
    lookUp(spoken(label), hints) ??
    extras.map((extra) => exactly(extra, noun) ?? exactly(noun, extra)).find(Boolean) ??
    (HEADINGS.has(noun.join("")) ? byNoun(extras[0] ?? [], [], hints) : undefined) ??
    // "150 gold".
    (label.count !== null && !hints.category ? INDEX.get(`small-treasure ${noun.join("")}`) : undefined) ??
    spellScroll(noun, hints) ??
    byContents(label, hints) ??
    byNoun(noun, qualifiers.flat(), hints) ??
    withShot(noun, hints) ??
    // "Rations iron": the comma was left out.
    (noun.length > 1 ? exactly(noun.slice(1), noun.slice(0, 1)) : undefined);
  const emptied = all.includes("empty") && (entry?.kind === "potion" || entry?.kind === "oil");
  return emptied ? undefined : entry;
}
