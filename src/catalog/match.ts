import { fits, SHOOTERS, WIELDED } from "./categories";
import type { Entry } from "./entries";
import type { Grammar, Words } from "./grammar";
import type { Category } from "./host-item";
import { epithetAt, type Label } from "./label";
import { entryNamed } from "./name-index";
import { spoken } from "./names";

/** What is known of an item apart from its name. */
export interface Hints {
  readonly category: Category | undefined;
  readonly magic: boolean;
  /** It is a weapon, and weighs what a small one does. */
  readonly lightWeapon: boolean;
}

interface Context extends Hints {
  readonly grammar: Grammar;
}

/** One way to take a phrase: the key of its noun, the words that describe it, and whether "of something" follows. */
interface Reading {
  readonly noun: string;
  readonly describing: Words;
  readonly hasEpithet: boolean;
}

function lookUp(key: string, { grammar, category, magic, lightWeapon }: Context): Entry | undefined {
  const entry =
    (lightWeapon ? entryNamed(key, grammar, "light-weapon") : undefined) ??
    (category && entryNamed(key, grammar, category)) ??
    (magic ? entryNamed(key, grammar, "magic") : undefined) ??
    entryNamed(key, grammar);
  return entry && fits(entry, category) ? entry : undefined;
}

/** The noun is last, or last before a preposition: a scroll case is a case, and a ring of fire a ring. */
function* nounLast(phrase: Words, qualifiers: Words, grammar: Grammar): Generator<Reading> {
  const split = epithetAt(phrase, grammar);
  for (const end of new Set([phrase.length, split])) {
    for (let start = 0; start < split; start++) {
      const noun = grammar.key(phrase.slice(start, end));
      const hasEpithet = end < phrase.length;
      const beside = [...phrase.slice(0, start), ...qualifiers];
      // In "Ring of Wishes, 1-2" the qualifier belongs to the epithet.
      const describing = hasEpithet ? phrase.slice(0, start) : beside;
      const size = beside.find((word) => grammar.lists.sizes.has(word));
      if (size) yield { noun: size + noun, describing, hasEpithet };
      yield { noun, describing, hasEpithet };
    }
  }
}

/** The noun is first, but for adjectives: an "étui à parchemins" is a case, and a "petit couteau" a knife. */
function* nounFirst(phrase: Words, qualifiers: Words, grammar: Grammar): Generator<Reading> {
  const { lists, language, key } = grammar;
  const isPlain = (word: string): boolean => lists.plain.has(word);
  for (const [start, first] of phrase.entries()) {
    for (let end = phrase.length; end > start; end--) {
      if (end - 1 > start && lists.prepositions.has(phrase[end - 1] ?? "")) continue;
      const noun = key(phrase.slice(start, end));
      const after = phrase.slice(end).filter((word) => !lists.prepositions.has(word));
      const beside = [...phrase.slice(0, start), ...qualifiers];
      const describing = [...beside, ...after];
      // What is not a material or the like may be an epithet with no preposition, as in Polish.
      const hasEpithet = !after.every(isPlain);
      for (const word of [...beside, ...after.filter(isPlain)]) {
        yield { noun: noun + word, describing: describing.filter((other) => other !== word), hasEpithet };
      }
      yield { noun, describing, hasEpithet };
    }
    if (!isPlain(first) && !language.adjective?.test(first)) return;
  }
}

export const isHolder = (word: string, { lists }: Grammar): boolean =>
  lists.portions.has(word) || lists.bundles.has(word);

/** Whether a noun keeps its meaning among these describing words. */
function believable(entry: Entry, { noun, describing, hasEpithet }: Reading, context: Context): boolean {
  const { grammar, category, magic } = context;
  const { lists, language } = grammar;
  const plain = describing.every((word) => lists.plain.has(word));
  if (entry.kind === "transport") return !hasEpithet && !magic && describing.every((word) => lists.breeds.has(word));
  if (entry.kind === "gear") {
    const isUnmistakable = entry.sundry === true && !isHolder(noun, grammar) && !lists.vague.has(noun);
    return (plain || isUnmistakable) && !hasEpithet && !magic;
  }
  // Without its accent, the "pó" of "Pó azul" is a gold piece.
  const isShortCoin = entry.kind === "coin" && lists.vague.has(noun);
  if (isShortCoin && language.nounComes === "first") return describing.length === 0;
  if (entry.kind === "natural" || entry.kind === "coin") return !hasEpithet && (plain || entry.id === "coins");
  if (category === "container" && !entryNamed(noun, grammar)) return plain && !hasEpithet;
  if (category === "weapon" || category === "flask") return true;
  if (lists.vagueUnlessNamed.has(noun)) return plain || magic || (hasEpithet && language.nounComes === "first");
  return !lists.vague.has(noun) || (plain && !hasEpithet);
}

/** The longest catalog name that can be the phrase's noun. */
function byHead(phrase: Words, qualifiers: Words, context: Context): Entry | undefined {
  const { grammar } = context;
  for (const reading of (grammar.language.nounComes === "last" ? nounLast : nounFirst)(phrase, qualifiers, grammar)) {
    if (grammar.lists.falseFriends.has(reading.noun)) return undefined;
    const entry = lookUp(reading.noun, context);
    if (entry) return believable(entry, reading, context) ? entry : undefined;
  }
  return undefined;
}

/**
 * "Sword and shield" is neither, "Longbow and 20 arrows" a bow, "Saddle and bridle" the heavier, and "Wineskin or
 * waterskin" what both are.
 */
function byNoun(phrase: Words, qualifiers: Words, context: Context): Entry | undefined {
  const { lists, language } = context.grammar;
  const split = epithetAt(phrase, context.grammar);
  const at = phrase.slice(0, split).findLastIndex((word) => lists.and.has(word) || lists.or.has(word));
  if (at < 0) return byHead(phrase, qualifiers, context);
  const first = byNoun(phrase.slice(0, at), qualifiers, context);
  const rest = phrase.slice(at + 1).filter((word) => !/^\d+$/.test(word));
  const last = byHead(rest, qualifiers, context);
  if (lists.and.has(phrase[at] ?? "")) {
    if (first?.kind === "gear" && last?.kind === "gear") return first.cn.gte(last.cn) ? first : last;
    const shot = byHead(rest, [], { ...context, category: undefined })?.kind ?? "missile";
    return first && SHOOTERS.includes(first.kind) && (shot === "missile" || shot === "quiver") ? first : undefined;
  }
  // One of the two may be only a describing word: "Iron or steel dagger".
  const [noun, other] = language.nounComes === "last" ? [last, first] : [first, last];
  return !other || other.kind === noun?.kind ? noun : undefined;
}

/** "Shield of faith scroll" is no shield, "Spell scroll 1st level" is a scroll, and "Case of spell scrolls" is none. */
function spellScroll(noun: Words, context: Context): Entry | undefined {
  const { lists, language } = context.grammar;
  const split = epithetAt(noun, context.grammar);
  if (language.nounComes === "first") return undefined;
  const level = noun.findIndex((word) => /^(?:\d|level$|cantrip$)/.test(word));
  const levelled = level > 0 ? lookUp(noun.slice(0, level).join(""), context) : undefined;
  if (levelled?.id === "scroll") return levelled;
  const entry = split < noun.length - 2 ? lookUp(noun.at(-1) ?? "", context) : undefined;
  return entry?.id === "scroll" && noun[split] !== "for" && !lists.bundles.has(noun[split - 1] ?? "")
    ? entry
    : undefined;
}

/** In cn. */
const HANDFUL = 20;

/** "Flask of oil", "Case of 30 quarrels". Where the noun comes first, the link may be left out: "Butelka oleju". */
function byContents({ noun, count }: Label, context: Context): Entry | undefined {
  const { lists, language, key } = context.grammar;
  const at = noun.findIndex((word, index) => {
    const linked = lists.links.has(noun[index + 1] ?? "") || language.nounComes === "first";
    return linked && isHolder(word, context.grammar);
  });
  const leads = language.nounComes === "last" || noun.slice(0, at).every((word) => lists.plain.has(word));
  if (at < 0 || at >= epithetAt(noun, context.grammar) || !leads || lists.falseFriends.has(key(noun))) return undefined;
  const entry = byNoun(noun.slice(at + (lists.links.has(noun[at + 1] ?? "") ? 2 : 1)), [], context);
  const isBundle = lists.bundles.has(noun[at] ?? "");
  // A rough weight for one potato is no weight for a sack of them, nor that of a load of coal for a lump.
  const isOutOfScale = entry?.sundry && (isBundle ? entry.cn.lt(HANDFUL) : entry.cn.gt(HANDFUL));
  if (isOutOfScale || entry?.kind === "transport") return undefined;
  if (!entry || entry.kind === "gear") return entry;
  if (isBundle) return count === null ? undefined : entry;
  return entry.kind === "gem" || entry.kind === "coin" ? undefined : entry;
}

/** "Candle, tallow": what follows a comma leaves plain gear what it is, unless it may be the contents. */
function qualifiedGear(noun: Words, context: Context): Entry | undefined {
  const entry = noun.some((word) => isHolder(word, context.grammar)) ? undefined : byNoun(noun, [], context);
  return entry?.kind === "gear" ? entry : undefined;
}

export const isFalseFriend = (label: Label): boolean => label.grammar.lists.falseFriends.has(spoken(label));

/** The entry that goes by all of this name, with no word to spare. */
export function matchWhole(label: Label, hints: Hints): Entry | undefined {
  const { grammar } = label;
  const alone = hints.magic ? undefined : entryNamed(spoken(label), grammar, "alone");
  return alone && fits(alone, hints.category) ? alone : lookUp(spoken(label), { ...hints, grammar });
}

/** The weapon that another says it counts as. With `unsaid`, brackets alone say so: "Ladle (club)". */
export function matchCountsAs(label: Label, hints: Hints, unsaid = false): Entry | undefined {
  const { grammar, noun, qualifiers, asides } = label;
  const context = { ...hints, grammar, category: "weapon" } as const;
  const said = [noun, ...qualifiers, ...asides].flatMap((words) => {
    const at = words.findIndex((word) => grammar.lists.countsAs.has(word));
    return at < 0 ? [] : [words.slice(at + 1)];
  });
  return (unsaid ? asides : said)
    .map((words) => byNoun(words, [], context))
    .find((entry) => entry && WIELDED.includes(entry.kind));
}

/** The catalog entry that a name means, if it surely means one. */
export function matchLabel(label: Label, hints: Hints): Entry | undefined {
  if (isFalseFriend(label)) return undefined;
  const { grammar, qualifiers, asides } = label;
  const { lists, key } = grammar;
  const context = { ...hints, grammar };
  const head = (phrase: Words): Words => phrase.slice(0, epithetAt(phrase, grammar));
  // "Dagger 2" is the second dagger, and "Dagger 1d4" its damage.
  const noun = /^(?:\d*d)?\d+$/.test(label.noun.at(-1) ?? "") ? label.noun.slice(0, -1) : label.noun;
  const extras = [...qualifiers, ...asides];
  const all = [...noun, ...extras.flat()];
  if ((head(noun).length < noun.length ? head(noun) : all).some((word) => lists.shams.has(word))) return undefined;

  const exactly = (...parts: Words[]): Entry | undefined => lookUp(key(parts.flat()), context);
  const entry =
    matchWhole(label, hints) ??
    // In "Axe, Hand of Returning" the epithet has been put after the qualifier.
    [...extras, ...qualifiers.map(head)].map((extra) => exactly(extra, noun) ?? exactly(noun, extra)).find(Boolean) ??
    (lists.headings.has(key(noun)) ? byNoun(extras[0] ?? [], [], context) : undefined) ??
    // "150 gold".
    (label.count !== null && !hints.category ? entryNamed(key(noun), grammar, "small-treasure") : undefined) ??
    spellScroll(noun, context) ??
    byContents(label, context) ??
    byNoun(noun, qualifiers.flat(), context) ??
    qualifiedGear(noun, context) ??
    // "Rations iron": the comma was left out.
    (noun.length > 1 && grammar.language.nounComes === "last" ? exactly(noun.slice(1), noun.slice(0, 1)) : undefined);
  const emptied = all.some((word) => lists.empty.has(word)) && (entry?.kind === "potion" || entry?.kind === "oil");
  return emptied ? undefined : entry;
}
